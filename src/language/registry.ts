// The languages: every folder here that has an `about.ts`. English is the type of all words, and
// stands in for whatever another language lacks, key by key.
//
// A part is a file of the same name in each folder, with one export. To read one:
//
//     import { studio } from './en/studio.ts';
//     const files = import.meta.glob('./*/studio.ts', { eager: true, import: 'studio' });
//     const studioWords = translated(studio, files);
//     studioWords('zh').title
//
// In a component, `withWords({ studio: studioWords })` makes a hook of it. That brings the part in every
// language, so the first screen's words are in each folder's `index.ts` instead, which loads alone.
//
// Only Vite knows `import.meta.glob`. What `build/` and `e2e/` import must not lead to this file.

import type { About } from './about.ts';

/** The name of a language's folder, such as `zh`. */
export type Language = string;

/** Any of the English words. A list or a function is translated whole. */
export type Translation<Words> = Words extends readonly unknown[] | ((...values: never[]) => unknown)
  ? Words
  : Words extends object
    ? { [Key in keyof Words]?: Translation<Words[Key]> }
    : Words;

export const ENGLISH: Language = 'en';

/** What `import.meta.glob` found, by the folder that each file is in. */
export const byLanguage = <Value>(files: Record<string, Value>): Map<Language, Value> =>
  new Map(Object.entries(files).map(([path, value]) => [path.split('/').at(-2) ?? '', value]));

const ABOUT = byLanguage(import.meta.glob<About>('./*/about.ts', { eager: true, import: 'about' }));

/** English first. */
export const LANGUAGES: readonly Language[] = [...new Set([ENGLISH, ...ABOUT.keys()])];

export const aboutLanguage = (language: Language): About =>
  ABOUT.get(language) ?? { name: language, locale: ENGLISH };

/** The language that serves a tag such as `zh-TW`: the one of that name, or else of its first part. */
export function findLanguage(tag: unknown): Language | undefined {
  if (typeof tag !== 'string') return undefined;
  const wanted = tag.toLowerCase().replaceAll('_', '-');
  const named = (name?: string): Language | undefined =>
    LANGUAGES.find((language) => language.toLowerCase() === name);
  return named(wanted) ?? named(wanted.split('-')[0]);
}

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function withFallback<Words>(english: Words, translation: unknown): Words {
  if (translation === english) return english;
  if (!isTable(english) || !isTable(translation)) return (translation ?? english) as Words;
  const keys = Object.keys({ ...english, ...translation });
  return Object.fromEntries(keys.map((key) => [key, withFallback(english[key], translation[key])])) as Words;
}

/** One part's words in any language. The same language always gives the same object. */
export function translated<Words>(
  english: Words,
  files: Record<string, unknown>,
): (language: Language) => Words {
  const translations = byLanguage(files);
  const merged = new Map<Language, Words>([[ENGLISH, english]]);
  return (language) => {
    const words = merged.get(language) ?? withFallback(english, translations.get(language));
    merged.set(language, words);
    return words;
  };
}
