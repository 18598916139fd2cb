import type { TurnEvent } from '../../core/events.ts';
import { brief } from '../rich.ts';
import type { Words } from '../words.ts';
import type { Log } from './log.ts';
import { narrate } from './narrate.ts';
import { wholeCallCode } from './phrases.ts';

/** An event out of its log, as a question shows it: the line names its call, and `said` holds its message. */
export function narrateAlone(
  event: TurnEvent,
  log: Log,
  w: Words,
  clip: (text: string) => string = brief,
): { line: string; said: string | null } {
  const recorded = event.type === 'result_recorded' && log.calls.get(event.callId);
  if (recorded) return { line: w.course.quiz.resultOf(wholeCallCode(recorded.call, clip)), said: null };
  if (event.type === 'calls_requested' && event.calls.every(({ repairs }) => repairs.length === 0)) {
    const calls = w.outcomes.list(event.calls.map((call) => wholeCallCode(call, clip)));
    return { line: w.events.askedToRun(calls), said: null };
  }
  const { line } = narrate(event, log, w);
  if (event.type === 'final_proposed') return { line, said: w.text(event.message.text) };
  return { line, said: event.type === 'input_submitted' ? w.text(event.text) : null };
}
