/** The finished runs, side by side. */
import { endsTask } from '../../analysis/children.ts';
import { summarize } from '../../analysis/summary.ts';
import type { TurnEvent } from '../../core/events.ts';
import { column, paint, print } from '../output.ts';
import type { RecordWords } from './words.ts';

export interface SavedRun {
  id: string;
  events: readonly TurnEvent[];
  /** The service's own count of tokens, or `null` if any reply came without one. */
  counted: number | null;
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
      `${counted ?? say.notGiven}`,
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
