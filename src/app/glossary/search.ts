import type { Entry } from './entry.ts';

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
function rankOf({ name, also = '', en, zh, points = [] }: Entry, query: string): number | null {
  const holdsAll = (texts: readonly string[]): boolean => {
    const all = folded(texts.join(' '));
    return query.split(' ').every((word) => all.includes(word));
  };
  if (name.some((one) => folded(one) === query) || folded(also).split(' ').includes(query)) return 0;
  if (holdsAll([...name, also])) return 1;
  return holdsAll([...name, also, en, zh, ...points.flatMap((point) => [...point.en, ...point.zh])])
    ? 2
    : null;
}

/** The entries that hold every word, in either language. Those named by it come first. */
export function search(entries: Iterable<Entry>, query: string): Entry[] {
  return [...entries]
    .flatMap((entry) => {
      const rank = rankOf(entry, folded(query));
      return rank === null ? [] : [{ entry, rank }];
    })
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
