import type { BoxId } from '../../../analysis/diagrams.ts';
import { countWhile } from '../../../analysis/view.ts';
import type { TurnEvent } from '../../../core/events.ts';

/** Where a turn has been on a diagram. */
export interface Trace {
  visits: ReadonlyMap<BoxId, number>;
  taken: ReadonlySet<string>;
  node: BoxId | null;
  /** The last edge taken, and the event that took it. */
  arrival: { edge: string; seq: number } | null;
}

export const edgeId = (from: BoxId, to: BoxId): string => `${from}-${to}`;

/** `lit` holds the box of each event of `past`. */
export function traceOf(past: readonly Pick<TurnEvent, 'turn' | 'seq'>[], lit: readonly BoxId[]): Trace {
  const visits = new Map<BoxId, number>();
  const taken = new Set<string>();
  let node: BoxId | null = null;
  let arrival: Trace['arrival'] = null;
  // Only the last turn is drawn, and the edge that led into it.
  const start = countWhile(past, ({ turn }) => turn !== past.at(-1)?.turn);
  const first = Math.max(0, start - 1);
  for (const [at, { turn, seq }] of past.slice(first).entries()) {
    const next = lit[first + at];
    if (!next || next === node) continue;
    if (node !== null) arrival = { edge: edgeId(node, next), seq };
    node = next;
    if (turn !== past.at(-1)?.turn) continue;
    visits.set(next, (visits.get(next) ?? 0) + 1);
    if (arrival) taken.add(arrival.edge);
  }
  return { visits, taken, node, arrival };
}
