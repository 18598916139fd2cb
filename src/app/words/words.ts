import { inLanguage, type Text } from '../../core/text.ts';
import { usePreferences, type Language } from '../preferences.ts';
import * as en from './en/index.ts';
import * as zh from './zh/index.ts';

/** Everything that the page says, in one language. `text` picks that language from a scenario's words. */
export type Words = typeof en & { text(text: Text): string };

export const WORDS: Record<Language, Words> = {
  en: { ...en, text: (text) => inLanguage(text, 'en') },
  zh: { ...zh, text: (text) => inLanguage(text, 'zh') },
};

export function useWords(): Words {
  return WORDS[usePreferences(({ language }) => language)];
}
