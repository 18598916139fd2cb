import { usePreferences } from '../preferences.ts';
import { compare as en } from '../words/en/compare.ts';
import { WORDS, type Words } from '../words/words.ts';
import { compare as zh } from '../words/zh/compare.ts';

/** The comparison and the map bring their own words, so that the first screen need not download them. */
export type CompareWords = Words & { compare: typeof en };

export const COMPARE_WORDS = { en: { ...WORDS.en, compare: en }, zh: { ...WORDS.zh, compare: zh } };

export function useCompareWords(): CompareWords {
  return COMPARE_WORDS[usePreferences(({ language }) => language)];
}
