/** The first screen downloads one language. The other comes behind it. */
import { inLanguage, type Text } from '../../core/text.ts';
import type { Language } from '../storage/stored-preferences.ts';

/** Everything that the page says, in one language. `text` picks that language from a scenario's words. */
export type Words = typeof import('../../language/en/index.ts') & { text(text: Text): string };

export const loaded: Partial<Record<Language, Words>> = {};

export async function loadWords(language: Language): Promise<Words> {
  const words = await (language === 'zh'
    ? import('../../language/zh/index.ts')
    : import('../../language/en/index.ts'));
  return (loaded[language] ??= { ...words, text: (text) => inLanguage(text, language) });
}
