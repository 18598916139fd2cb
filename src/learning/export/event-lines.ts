import { callLabel, callStories } from '../../analysis/calls.ts';
import type { Call } from '../../core/tools/calls.ts';
import type { EventType, TurnEvent } from '../../core/events.ts';
import { inLanguage, type Text } from '../../core/text.ts';
import { paperWords, type PaperLanguage } from './paper-words.ts';

function clipped(text: string, most: number): string {
  const characters = Array.from(text.trim().replace(/\s+/g, ' '));
  return characters.length > most ? `${characters.slice(0, most).join('')}…` : characters.join('');
}

function callCode(call: Call): string {
  const label = clipped(`${call.action.kind === 'patch' ? `${call.tool} ` : ''}${callLabel(call)}`, 90);
  return label.includes('`') ? label : `\`${label}\``;
}

/** Words the events of one run so that each stands alone, away from the player. */
export function eventLines(
  events: readonly TurnEvent[],
  language: PaperLanguage,
): (event: TurnEvent) => string {
  const say = paperWords(language);
  const stories = callStories(events);
  const quoted = (text: Text): string => clipped(inLanguage(text, language), 160);
  const happenings: Partial<Record<EventType, string>> = say.happenings;

  return (event) => {
    if ('answer' in event) return `${say.terms.layers.approval}: ${say.terms.answers[event.answer]}`;
    switch (event.type) {
      case 'input_submitted':
      case 'input_queued':
        return say.said(quoted(event.text));
      case 'interrupt_requested':
        return say.interrupted;
      case 'calls_requested':
        return say.asks(event.calls.map(callCode).join(', '));
      case 'result_recorded': {
        const { status, exitCode } = event.result;
        const call = stories.get(event.callId)?.call;
        const ran = exitCode !== null && (status === 'ok' || status === 'error');
        return say.gives(call ? callCode(call) : '', ran ? say.exit(exitCode) : say.terms.statuses[status]);
      }
      case 'final_proposed':
        return say.reports(quoted(event.message.text));
      case 'claim_judged':
        return say.judged[event.outcome];
      case 'turn_ended':
        return say.ended(say.terms.nodes[event.ending][0] ?? '');
      default:
        return happenings[event.type] ?? `${say.terms.nodes[event.state][0]} (\`${event.type}\`)`;
    }
  };
}

export function numbered(line: string, { turn, request }: TurnEvent, language: PaperLanguage): string {
  const say = paperWords(language);
  const inTurn = request > 0 ? say.step(request, line) : line;
  return turn > 1 ? say.turn(turn, inTurn) : inTurn;
}
