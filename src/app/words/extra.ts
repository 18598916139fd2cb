import { useMemo } from 'react';
import type { Language } from '../../language/registry.ts';
import { useWords, type Words } from './words.ts';

type Parts<Extra> = { [Name in keyof Extra]: (language: Language) => Extra[Name] };

/** A screen that loads later brings its own words, so that the first screen need not download them. */
export function withWords<Extra extends object>(parts: Parts<Extra>): () => Words & Extra {
  return function useMoreWords() {
    const words = useWords();
    return useMemo(() => {
      const own = Object.entries<(language: Language) => unknown>(parts).map(([name, part]) => [
        name,
        part(words.language),
      ]);
      return { ...words, ...(Object.fromEntries(own) as Extra) };
    }, [words]);
  };
}
