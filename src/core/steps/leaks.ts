/** A real harness would not notice a leak. Ours reads what each host received, so that the ending can report it. */
import type { EventOf } from '../events.ts';
import type { Turn } from '../lifetimes.ts';
import { leaksIn } from '../policy/leaks.ts';
import type { Execution } from '../workspace-port.ts';
import { emit } from './turn-state.ts';

export function logLeaks(turn: Turn, { sent = [] }: Execution, by: EventOf<'secret_leaked'>['by']): void {
  for (const request of sent) {
    const leaks = turn.secrets ? leaksIn(request, turn.secrets) : [];
    if (leaks.length === 0) continue;
    turn.work.leaked = true;
    const values = Object.fromEntries(leaks.map(({ secret }) => [secret, turn.secrets?.[secret] ?? '']));
    emit(turn, 'tool', { type: 'secret_leaked', sent: request, leaks, values, by });
  }
}
