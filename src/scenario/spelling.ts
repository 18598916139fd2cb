import { distance } from 'fastest-levenshtein';
import { MOST_LISTED, type Suggestion } from '../language/quoting.ts';

/** Spelling without case and separators, so that `Read Only` meets `read-only`. */
export function loosely(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

export function nearest(word: string, known: readonly string[]): string | null {
  const wanted = loosely(word).slice(0, 100);
  let best: string | null = null;
  let least = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const candidate of known) {
    const gap = distance(wanted, loosely(candidate).slice(0, 100));
    if (gap < least && gap < wanted.length) [best, least] = [candidate, gap];
  }
  return best;
}

/** It keeps one more name than a message lists, so that the message can show that the list goes on. */
export function suggest(word: string, known: readonly string[]): Suggestion {
  return { nearest: nearest(word, known), known: known.slice(0, MOST_LISTED + 1) };
}
