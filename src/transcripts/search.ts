/** Filters and searches the entries of a transcript's overview. */
import { literalPattern } from '../core/quoting.ts';
import type { TurnEvent } from '../core/events.ts';
import { allLanguages, type Text } from '../core/text.ts';
import { hasFailed, wordsOf, type Entry } from './overview.ts';

export const FILTERS = {
  all: () => true,
  messages: ({ kind }) => kind !== 'call',
  calls: ({ kind }) => kind === 'call',
  failures: (entry) => hasFailed(entry) || entry.tests === 'failed',
  tests: ({ tests }) => tests !== undefined,
  edits: ({ edits }) => edits === true,
  warnings: ({ warned }) => warned === true,
} satisfies Record<string, (entry: Entry) => boolean>;
export type Filter = keyof typeof FILTERS;

const inEveryLanguage = (text: Text): string => allLanguages(text).join('\n');

/** The entries that pass the filter and hold every word of the query, in any case. */
export function search(
  entries: readonly Entry[],
  events: readonly TurnEvent[],
  filter: Filter,
  query: string,
): Entry[] {
  const patterns = query
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => new RegExp(literalPattern(word), 'i'));
  return entries.filter((entry) => {
    if (!FILTERS[filter](entry)) return false;
    const texts = patterns.length > 0 ? wordsOf(entry, events, inEveryLanguage) : [];
    return patterns.every((pattern) => texts.some((text = '') => pattern.test(text)));
  });
}
