/** The finished runs, side by side. */
import { endsTask } from '../../analysis/children.ts';
import { summarize } from '../../analysis/summary.ts';
import type { TurnEvent } from '../../core/events.ts';
import { column, paint, print } from '../output.ts';
import type { RecordWords } from './words.ts';

export interface SavedRun {
  id: string;
  events: readonly TurnEvent[];
  /** The service's own count of tokens for each reply, or `null` where it gave none. */
  counted: readonly (number | null)[];
}

export const endingOf = (events: readonly TurnEvent[]): string => {
  const { ending, reason } = summarize(events);
  return `${ending} (${reason})`;
};

export function printRuns(runs: readonly SavedRun[], { table: say }: RecordWords): void {
  const headings = [say.run, say.ending, say.calls, say.tokens, say.counted, say.warnings];
  const rows = runs.map(({ id, events, counted }) => {
    const { calls, warnings } = summarize(events);
    const tokens = events.filter(endsTask).reduce((sum, { usage }) => sum + usage.tokens, 0);
    return [
      id,
      endingOf(events),
      `${calls.length}`,
      `${tokens}`,
      countedIn(counted, say),
      warnings.join(', ') || say.none,
    ];
  });
  const columns = headings.map((heading, at) => column([heading, ...rows.map((row) => row[at] ?? '')]));
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, at) => columns[at]?.(cell))
      .join('')
      .trimEnd();
  print(`\n${paint('bold', line(headings))}`);
  for (const row of rows) print(line(row));
}

function countedIn(counts: SavedRun['counted'], say: RecordWords['table']): string {
  const given = counts.filter((count) => count !== null);
  const sum = given.reduce((all, count) => all + count, 0);
  if (given.length === 0) return say.notGiven;
  return given.length < counts.length ? say.atLeast(sum) : `${sum}`;
}
