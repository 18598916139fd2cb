import type { TurnEvent } from '../core/events.ts';
import { inLanguage, type Text } from '../core/text.ts';
import type { Log } from './narrator/log.ts';
import type { Narration } from './rich.ts';
import { aboutLanguage, byLanguage, ENGLISH, withFallback, type Language } from './registry.ts';

type CommonWords = typeof import('./en/index.ts');

/** The words of the player and the narrator, in one language. `text` picks it from a scenario's words. */
export type Words = CommonWords & {
  language: Language;
  text(text: Text): string;
  /** Those of the scenario that is being shown. `beside.ts` reads them. */
  translations?: readonly Text[];
  /** Words every event of a student's agent, of which our harness's sentences would not be true. */
  narrateAgent?(event: TurnEvent, log: Log): Narration;
};

const INDEXES = byLanguage(import.meta.glob<CommonWords>('./*/index.ts'));

/** Downloads one language, and English too only if that one is partial. */
export async function fetchWords(language: Language): Promise<Words> {
  const needed = aboutLanguage(language).complete ? language : ENGLISH;
  const [base, own] = await Promise.all([INDEXES.get(needed)?.(), INDEXES.get(language)?.()]);
  if (!base) throw new Error(`The language ${needed} has no index.ts.`);
  return { ...withFallback(base, own), language, text: (text) => inLanguage(text, language) };
}
