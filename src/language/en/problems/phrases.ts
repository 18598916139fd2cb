/** Parts that problems of several subjects share. */
import { quote, quoteList, type Suggestion } from '../../quoting.ts';

export const anyOf = (words: readonly string[]): string => quoteList(words, ', ', 'or');
export const allOf = (words: readonly string[]): string => quoteList(words, ', ', 'and');

export function suggest({ nearest, known }: Suggestion): string {
  if (nearest !== null) return `Did you mean ${quote(nearest)}?`;
  return known.length === 0 ? 'There are none to choose from.' : `Use ${anyOf(known)}.`;
}

export const IN_QUOTES = "the whole value in 'single quotes', or under `|` on lines of its own.";
