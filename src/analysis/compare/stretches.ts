import { SIDES, type Alignment, type Row } from './align.ts';
import { isKeyEvent } from './content.ts';

export interface ShownRow extends Row {
  /** Its place among all the rows of the alignment. */
  index: number;
}

/** Rows in a run of agreement, or of disagreement. */
export interface Stretch {
  kind: 'common' | 'parted' | 'rejoined' | 'apart';
  rows: ShownRow[];
}

/** The rows with a key event. The events at which the runs part count as such, however routine. */
export function keyRows({ rows, parting }: Alignment): ShownRow[] {
  const isKey = (row: Row): boolean =>
    SIDES.some((side) => row[side] && (isKeyEvent(row[side]) || row[side] === parting?.[side]));
  return rows.flatMap((row, index) => (isKey(row) ? [{ ...row, index }] : []));
}

export const everyRow = ({ rows }: Alignment): ShownRow[] => rows.map((row, index) => ({ ...row, index }));

/**
 * The runs have rejoined after this many equal key events. Routine events are always equal, and one key
 * event may be by chance.
 */
const KEY_EVENTS_TO_REJOIN = 2;

export function stretchesOf(shown: readonly ShownRow[]): Stretch[] {
  const groups: ShownRow[][] = [];
  for (const row of shown) {
    const group = groups.at(-1);
    if (group?.[0]?.same === row.same) group.push(row);
    else groups.push([row]);
  }

  const stretches: Stretch[] = [];
  for (const rows of groups) {
    const last = stretches.at(-1);
    const keyEvents = rows.filter(({ a }) => a && isKeyEvent(a)).length;
    const agreed = rows[0]?.same && (!last || keyEvents >= KEY_EVENTS_TO_REJOIN);
    if (agreed) stretches.push({ kind: last ? 'rejoined' : 'common', rows });
    else if (last?.kind === 'parted' || last?.kind === 'apart') for (const row of rows) last.rows.push(row);
    else stretches.push({ kind: last?.kind === 'rejoined' ? 'apart' : 'parted', rows });
  }
  return stretches;
}
