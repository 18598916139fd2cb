import type { State, Status } from '../core/states.ts';
import type { terms as english } from './en/terms.ts';

export function nameOf(term: State | Status, { statuses, nodes }: typeof english): string {
  const names: Record<State | Status, string | string[]> = { ...statuses, ...nodes };
  return [names[term]].flat()[0] ?? term;
}
