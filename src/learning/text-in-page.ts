/** How a course in one file holds a text of several megabytes. */

/** WebKit's time to read an element grows with the square of its length: 6 MB in one takes seconds. */
const LONGEST_PIECE = 200_000;

/** Elements that run nothing. The text may hold nothing that ends a script's element. */
export function elementsHolding(name: string, text: string): string {
  const elements = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + LONGEST_PIECE;
    // Half of a surrogate pair cannot be written to a file.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    elements.push(`<script type="text/plain" data-holds="${name}">${text.slice(start, end)}</script>`);
  }
  return elements.join('\n');
}

/** Finds those elements, in order. */
export const holdersOf = (name: string): string => `[data-holds="${name}"]`;
