import { handoffOf } from '../../../analysis/handoff.ts';
import { viewAt } from '../../../analysis/view.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { piecesOf, withBackticks } from '../../rich.ts';
import type { Words } from '../../words.ts';
import { narrateInFull } from '../details.ts';
import { handoffFacts } from '../handoff.ts';
import { narrate } from '../narrate.ts';
import { narrateAlone } from '../standalone.ts';

/** Less its code and quotations, which are someone else's words. */
const ownWords = (sentence: string) =>
  piecesOf(sentence)
    .filter((_, at) => at % 2 === 0)
    .join('·')
    .replace(/“.*”/gs, '');

const isBroken = (sentence: string) =>
  withBackticks(sentence).trim() === '' ||
  /\bundefined\b|\bNaN\b|\[object |\$\{/.test(ownWords(sentence)) ||
  // Code marks come in pairs, and never one pair inside another.
  /[\uE000\uE001]/.test(sentence.replace(/\uE000[^\uE000\uE001]*\uE001/g, ''));

const isEnglish = (sentence: string) =>
  /[a-z]{2,} [a-z]{2,}/i.test(ownWords(sentence)) || !/\p{Script=Han}/u.test(sentence);

function handoffLines(events: readonly TurnEvent[], end: TurnEvent, w: Words): string[] {
  const handoff = end.type === 'turn_ended' && handoffOf(events, end);
  if (!handoff) return [];
  // A failing test may really have printed `undefined`.
  const failing = handoff.failing.map((test) => ({ ...test, message: '' }));
  return handoffFacts({ ...handoff, failing }, w)
    .flat(2)
    .filter(Boolean);
}

/** Every sentence about these events that is empty, broken, or English where it should be Chinese. */
export function narrationFlaws(events: readonly TurnEvent[], w: Words): string[] {
  return events.flatMap((event, at) => {
    const log = viewAt(events, at);
    const full = narrateInFull(event, log, w);
    const sentences = [...Object.values(narrate(event, log, w)), narrateAlone(event, log, w).line, full.line];
    // These hold test names and messages, which may be in any language.
    const facts = [...full.details, ...handoffLines(events, event, w)];
    return [
      ...[...sentences, ...facts].filter(isBroken),
      ...(w.language === 'zh' ? sentences.filter(isEnglish) : []),
    ].map((sentence) => `${event.type}: ${sentence}`);
  });
}
