import type { EventOf } from '../../core/events.ts';
import type { Finding } from '../../core/repair-loop/findings.ts';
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

function findingLine({ id, class: kind, priority, status, mergedInto, missing }: Finding): string {
  const into = status === 'merged' ? ` into ${mergedInto}` : '';
  const lacking = missing.length > 0 ? ` (no usable ${missing.join(', ')})` : '';
  return `${id}: ${spaced(kind)}, ${priority}, ${status}${into}${lacking}`;
}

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
        ...event.findings.map((finding) => detail(findingLine(finding))),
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
