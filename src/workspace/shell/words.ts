import type { WordNode } from './internals.ts';

type Part = WordNode['parts'][number];

/** The word's text, or `null` if the shell would have to expand something in it. */
export function literalText(word: { parts: Part[] }): string | null {
  const texts = word.parts.map((part) => {
    if (part.type === 'DoubleQuoted') return literalText(part);
    return part.type === 'Literal' || part.type === 'SingleQuoted' || part.type === 'Escaped'
      ? part.value
      : null;
  });
  return texts.includes(null) ? null : texts.join('');
}
