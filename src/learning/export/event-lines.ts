import { viewAt } from '../../analysis/view.ts';
import type { TurnEvent } from '../../core/events.ts';
import { resultPhrase } from '../../language/narrator/phrases.ts';
import { narrateAlone } from '../../language/narrator/standalone.ts';
import { oneLine, withBackticks } from '../../language/rich.ts';
import type { Words } from '../../language/words.ts';
import { paperWords } from './paper-words.ts';

const LONGEST_CALL = 90;
const LONGEST_MESSAGE = 160;

/** Lays out the events of one run for paper, each on a line that stands alone. */
export function eventLines(events: readonly TurnEvent[], w: Words): (event: TurnEvent) => string {
  const view = viewAt(events, events.length - 1);
  const { labelled } = w.outcomes;
  return (event) => {
    const { line, said } = narrateAlone(event, view, w, (call) => oneLine(call, LONGEST_CALL));
    const rest = said === null ? '' : ` “${oneLine(said, LONGEST_MESSAGE)}”`;
    const result = event.type === 'result_recorded' ? ` → ${resultPhrase(event.result, w)}` : '';
    return labelled(w.terms.actors[event.actor], withBackticks(line) + rest + result);
  };
}

export function numbered(line: string, { turn, request }: TurnEvent, w: Words): string {
  const say = paperWords(w.language);
  const inTurn = request > 0 ? say.step(request, line) : line;
  return turn > 1 ? say.turn(turn, inTurn) : inTurn;
}
