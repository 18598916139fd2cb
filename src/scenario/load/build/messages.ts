import { primary } from '../../../core/text.ts';
import { builtInMessageOf, isSameMessage } from '../../messages.ts';
import { mistake } from '../../mistake.ts';
import type { KnownMessage, TurnPlan } from '../../scenario.ts';
import type { WrittenMessage } from '../../schema/messages.ts';
import type { Reporter } from './reporter.ts';

export function buildMessages(
  written: Readonly<Record<string, WrittenMessage>>,
  turns: readonly TurnPlan[],
  reporter: Reporter,
): KnownMessage[] {
  const messages = Object.entries(written).map(
    ([id, { text, during = null, answer = null, goto = null }]): KnownMessage => ({
      id,
      text,
      during,
      answer,
      goto,
    }),
  );
  for (const [index, message] of messages.entries()) {
    const here = reporter.at(message.id);
    if (message.answer === null && message.goto === null) here.report(mistake('messageWithoutEffect'));
    checkSteps(message, turns, here);

    if (builtInMessageOf(message.text))
      here.at('text').report(mistake('builtInMessage', { text: primary(message.text) }));
    const twin = messages.slice(0, index).find(({ text }) => isSameMessage(text, message.text));
    if (twin) here.at('text').report(mistake('duplicateMessage', { id: twin.id }));
  }
  return messages;
}

function checkSteps({ during, goto }: KnownMessage, turns: readonly TurnPlan[], reporter: Reporter): void {
  const idsByTurn = turns.map(({ model }) => model.map(({ id }) => id));
  const known = new Set(idsByTurn.flat());
  if (goto !== null) reporter.at('goto').mustName('step', goto, known);
  if (during?.length === 0) reporter.at('during').report(mistake('tooFewItems', { key: 'during', least: 1 }));
  for (const [position, step] of (during ?? []).entries()) {
    const here = reporter.at('during', position);
    here.mustName('step', step, known);
    if (goto === null || !known.has(goto) || !known.has(step)) continue;
    if (!idsByTurn.some((ids) => ids.includes(step) && ids.includes(goto)))
      here.report(mistake('messageLeavesTurn', { step, goto }));
  }
}
