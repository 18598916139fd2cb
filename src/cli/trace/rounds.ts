import type { EventOf } from '../../core/events.ts';
import { count } from '../output.ts';
import { detail, harness, type Row } from './rows.ts';

type RoundEvent = EventOf<
  | 'loop_started'
  | 'findings_triaged'
  | 'confirmation_requested'
  | 'confirmation_answered'
  | 'window_opened'
  | 'round_validated'
  | 'rolled_back'
>;

const spaced = (name: string): string => name.replaceAll('_', ' ');

export function describeRound(event: RoundEvent): Row[] {
  switch (event.type) {
    case 'loop_started':
      return [
        harness(
          `${event.decision ? 'resumes' : 'starts'} the repair loop, which must clear: ${event.policy.mustClear.join(', ')}`,
        ),
        ...(event.decision?.settled ?? []).map((id) => detail(`${id} is settled by the decision`)),
      ];
    case 'findings_triaged':
      return [
        harness(
          `triages ${count(event.findings.length, 'finding')}; ${count(event.failures.length, 'open failure')}`,
        ),
        ...event.findings.map((finding) =>
          detail(`${finding.id}: ${spaced(finding.class)}, ${finding.priority}, ${finding.status}`),
        ),
      ];
    case 'confirmation_requested':
      return [harness(`asks the user to confirm ${event.finding}`)];
    case 'confirmation_answered':
      return [{ who: 'user', says: `answers ${event.answer}` }];
    case 'window_opened':
      return [
        harness(
          `opens round ${event.round} for ${event.finding.id}, which may change ${event.files.join(', ')}`,
        ),
      ];
    case 'round_validated':
      return [
        harness(
          `ends round ${event.round}: ${spaced(event.outcome)}; ${count(event.failures.length, 'open failure')}`,
          event.outcome === 'fixed' ? 'green' : 'red',
        ),
        ...event.outside.map((path) => detail(`outside the window: ${path}`)),
        ...event.broken.map((name) => detail(`fails now: ${name}`)),
      ];
    case 'rolled_back':
      return [harness(`rolls back to ${event.version}`, 'yellow')];
  }
}
