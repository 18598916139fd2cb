import { identityOf } from '../../core/tools/call-identity.ts';
import type { CallResult } from '../../core/tools/calls.ts';
import type { TurnEvent } from '../../core/events.ts';
import { NO_ANSWER } from '../../core/hooks/answer.ts';
import { withoutTimesAndIds } from '../../core/tools/test-results.ts';
import { primary } from '../../core/text.ts';
import { indexOf } from '../view.ts';

/** For each event of a run, a text that is equal for events which say the same, whenever they happened. */
export function contentsOf(events: readonly TurnEvent[]): string[] {
  const subjects = new Map<string, string>();
  for (const [id, { call }] of indexOf(events).stories) {
    // Two tasks that differ are shown where they are given, and need not part the runs again at the result.
    subjects.set(id, call.action.kind === 'delegate' ? JSON.stringify(call.action.agent) : identityOf(call));
  }
  return events.map((event) => {
    const subject = 'callId' in event ? subjects.get(event.callId) : undefined;
    return JSON.stringify([event.type, event.agent, comparableContent(event)]) + (subject ?? '');
  });
}

const outcomeOf = ({ status, exitCode, stdout, stderr }: CallResult): unknown => [
  status,
  exitCode,
  withoutTimesAndIds(stdout + stderr),
];

function comparableContent(event: TurnEvent): unknown {
  switch (event.type) {
    // Different settings are a difference of inputs. The runs part only where that has an effect.
    case 'turn_started':
    case 'loop_started':
    case 'thread_saved':
    case 'history_compacted':
    case 'call_dropped':
      return null;
    case 'state_inferred':
      return event.state;
    case 'agent_acted':
      return event.gist;
    case 'context_built':
      return event.inputs;
    case 'calls_requested':
      return [event.actor, event.calls.map(identityOf)];
    case 'final_proposed':
      return event.message;
    case 'permission_decided':
    case 'approval_requested': {
      const { verdict, because, sandboxed, rule } = event.decision;
      // Where a call would have run matters only if it does.
      return [verdict, because, rule, verdict === 'run' && sandboxed, 'reviewer' in event && event.reviewer];
    }
    case 'tool_started':
      return [event.attempt, event.sandboxed];
    case 'tool_finished':
      return [outcomeOf(event.result), event.changes.map(({ path }) => path)];
    case 'result_recorded':
      return [outcomeOf(event.result), withoutTimesAndIds(primary(event.item.text))];
    case 'hook_finished':
      // The input holds times and ids, and two commands that answer alike have not made the runs part.
      return [event.point, event.exitCode, event.effect, event.changes.map(({ path }) => path)];
    case 'call_stopped':
    case 'progress_checked':
      return ['progress' in event && event.progress, event.stop?.rule];
    case 'checks_finished':
      return [
        event.purpose,
        event.results.map(({ command, exitCode, output }) => [command, exitCode, withoutTimesAndIds(output)]),
      ];
    case 'claim_judged':
      return [event.outcome, event.shortfall, event.stop?.rule];
    case 'window_opened':
      return [event.round, event.finding.id, event.files, event.failures];
    case 'turn_closed':
      return [event.closure.turn, event.changed, event.lines];
    case 'turn_ended':
      return [event.ending, event.reason, event.shortfall];
    default:
      return Object.entries(event).filter(([name]) => !PLACE.has(name));
  }
}

/** What says when and where an event happened, and not what it was. */
const PLACE = new Set(['seq', 'at', 'turn', 'request', 'state', 'version', 'usage', 'callId', 'parentCall']);

/** The events that tell the story. The rest is the loop's routine, which every step repeats. */
export function isKeyEvent(event: TurnEvent): boolean {
  switch (event.type) {
    case 'turn_started':
    case 'context_built':
    case 'request_skipped':
    case 'stream_advanced':
    case 'calls_requested':
    case 'call_parsed':
    case 'tool_started':
    case 'turn_closed':
    case 'thread_saved':
    case 'state_inferred':
    case 'model_spoke':
      return false;
    case 'agent_acted':
      return !event.routine;
    case 'permission_decided':
      return event.decision.verdict === 'refuse';
    case 'result_recorded':
      // Any other result has been told already, by the tool or by whatever refused the call.
      return event.result.status === 'invalid' || event.state === 'finalizing';
    case 'hook_finished':
      return JSON.stringify(event.effect) !== JSON.stringify(NO_ANSWER) || event.changes.length > 0;
    case 'progress_checked':
      return event.stop !== null;
    case 'checks_finished':
      return event.purpose !== 'baseline';
    default:
      return true;
  }
}
