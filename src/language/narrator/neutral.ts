import type { TurnEvent } from '../../core/events.ts';
import { questionWords } from '../names.ts';
import { brief } from '../rich.ts';
import type { Words } from '../words.ts';
import type { Log } from './log.ts';
import { wholeCallCode } from './phrases.ts';
import { narrateAlone } from './standalone.ts';

/** As `narrateAlone`, but without the verdict, so that finding an event takes more than matching words. */
export function narrateNeutrally(
  event: TurnEvent,
  log: Log,
  w: Words,
  clip: (text: string) => string = brief,
): ReturnType<typeof narrateAlone> {
  const say = questionWords(w.language).neutral;
  const story = 'callId' in event ? log.calls.get(event.callId) : undefined;
  const call = story ? wholeCallCode(story.call, clip) : '';
  const lines: Partial<Record<TurnEvent['type'], string>> = {
    final_proposed: say.final,
    call_parsed: say.parsed(call),
    permission_decided: say.permission(call),
    approval_answered: say.answered(call),
    tool_finished: say.finished(call),
    progress_checked: say.progress(call),
    claim_judged: say.judged,
    findings_triaged: say.triaged,
    round_validated: say.validated('round' in event ? event.round : 0),
    loop_ended: say.leftLoop,
    turn_closed: say.closed,
    turn_ended: say.ended,
  };
  const { line, said } = narrateAlone(event, log, w, clip);
  return { line: lines[event.type] ?? line, said };
}
