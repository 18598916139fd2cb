/** The first screen downloads one language. The others come behind it. */
import type { Language } from '../../language/registry.ts';
import { fetchWords, type Words } from '../../language/words.ts';

export type { Words };

export const loaded: Partial<Record<Language, Words>> = {};

export async function loadWords(language: Language): Promise<Words> {
  const words = await fetchWords(language);
  return (loaded[language] ??= words);
}
