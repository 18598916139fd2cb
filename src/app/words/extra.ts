import { usePreferences, type Language } from '../preferences.ts';
import { WORDS, type Words } from './words.ts';

/** A screen that loads later brings its own words, so that the first screen need not download them. */
export function withWords<Extra extends object>(
  extra: Record<Language, Extra>,
): {
  words: Record<Language, Words & Extra>;
  useWords(): Words & Extra;
} {
  const words = { en: { ...WORDS.en, ...extra.en }, zh: { ...WORDS.zh, ...extra.zh } };
  return { words, useWords: () => words[usePreferences(({ language }) => language)] };
}
