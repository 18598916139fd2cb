import type { Entry } from '../../language/glossary-entry.ts';
import { GLOSSARIES } from './glossaries.ts';

/** Case, full-width letters from a Chinese keyboard, and how words are joined make no difference. */
const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\p{Script=Han}+/gu, ' $& ')
    .replace(/[\s_`–—-]+/g, ' ')
    .trim();

/** Lower is better; `null` if a word is missing. */
function rankOf({ id }: Entry, query: string): number | null {
  const versions = GLOSSARIES.flatMap(({ entries }) => entries.get(id) ?? []);
  const names = versions.map(({ name }) => name);
  const also = versions.map((version) => version.also ?? '').join(' ');
  const holdsAll = (texts: readonly string[]): boolean => {
    const all = folded(texts.join(' '));
    return query.split(' ').every((word) => all.includes(word));
  };
  if (names.some((one) => folded(one) === query) || folded(also).split(' ').includes(query)) return 0;
  if (holdsAll([...names, also])) return 1;
  const texts = versions.flatMap(({ text, points = [] }) => [
    text,
    ...points.flatMap((point) => [point.lead, point.text]),
  ]);
  return holdsAll([...names, also, ...texts]) ? 2 : null;
}

/** The entries that hold every word, in any language. Those named by it come first. */
export function search(entries: Iterable<Entry>, query: string): Entry[] {
  return [...entries]
    .flatMap((entry) => {
      const rank = rankOf(entry, folded(query));
      return rank === null ? [] : [{ entry, rank }];
    })
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
