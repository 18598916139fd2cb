import { countWhile } from '../../../analysis/view.ts';
import type { TurnEvent } from '../../../core/events.ts';
import type { Layout, NodeId } from './layout.ts';

/** Where a turn has been on a diagram. */
export interface Trace {
  visits: ReadonlyMap<NodeId, number>;
  taken: ReadonlySet<string>;
  node: NodeId | null;
  /** The last edge taken, and the event that took it. */
  arrival: { edge: string; seq: number } | null;
}

export const edgeId = (from: NodeId, to: NodeId): string => `${from}-${to}`;

export function traceOf(past: readonly Pick<TurnEvent, 'state' | 'turn' | 'seq'>[], layout: Layout): Trace {
  const visits = new Map<NodeId, number>();
  const taken = new Set<string>();
  let node: NodeId | null = null;
  let arrival: Trace['arrival'] = null;
  // Only the last turn is drawn, and the edge that led into it.
  const start = countWhile(past, ({ turn }) => turn !== past.at(-1)?.turn);
  for (const { state, turn, seq } of past.slice(Math.max(0, start - 1))) {
    const next = layout.nodeOf(state);
    if (next === node) continue;
    if (node !== null) arrival = { edge: edgeId(node, next), seq };
    node = next;
    if (turn !== past.at(-1)?.turn) continue;
    visits.set(next, (visits.get(next) ?? 0) + 1);
    if (arrival) taken.add(arrival.edge);
  }
  return { visits, taken, node, arrival };
}
