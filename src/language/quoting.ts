/** How a problem shows an author's own words. Backticks mark them, since a terminal prints problems too. */

/** Keeps the text to one short line. */
export function quote(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return `\`${line.length > 60 ? `${line.slice(0, 59)}…` : line}\``;
}

/** For a line that a command printed, which needs more room. */
export function quoteOutput(printed: string): string {
  return `\`${printed.trim().replace(/\.$/, '').replaceAll('`', "'").slice(0, 140)}\``;
}

export const MOST_LISTED = 24;

/** `comma` stands between the words, and `conjunction` before the last. */
export function quoteList(words: readonly string[], comma: string, conjunction: string): string {
  const shown = words.slice(0, MOST_LISTED).map(quote);
  if (words.length > shown.length) return [...shown, '…'].join(comma);
  return shown.length < 2
    ? shown.join('')
    : `${shown.slice(0, -1).join(comma)} ${conjunction} ${shown.at(-1)}`;
}

/** Keys and list positions, from the top of a scenario down to one value. */
export type ValuePath = readonly (string | number)[];

/** The keys after the last list position are enough, since a problem also has a line. */
export function quoteKeys(path: ValuePath): string {
  return quote(path.slice(path.findLastIndex((key) => typeof key === 'number') + 1).join('.'));
}

/** What to write in place of a name that is not known. */
export interface Suggestion {
  /** The known name that it may be a misspelling of. */
  nearest: string | null;
  known: readonly string[];
}
