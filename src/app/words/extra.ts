import { useMemo } from 'react';
import { usePreferences, type Language } from '../storage/preferences.ts';
import { useWords, type Words } from './words.ts';

/** A screen that loads later brings its own words, so that the first screen need not download them. */
export function withWords<Extra extends object>(extra: Record<Language, Extra>): () => Words & Extra {
  return function useMoreWords() {
    const words = useWords();
    const own = extra[usePreferences(({ language }) => language)];
    return useMemo(() => ({ ...words, ...own }), [words, own]);
  };
}
