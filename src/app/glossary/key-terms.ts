/** Finds the glossary's key terms in a sentence. */
import type { Words } from '../words/words.ts';

type KeyTerms = Words['keyTerms'];

const MOST_IN_A_TEXT = 3;

const patterns = new WeakMap<KeyTerms, RegExp>();

/** One group for each term. A Latin word must stand alone, and not in a path such as `ci/gate.sh`. */
function patternFor(terms: KeyTerms): RegExp {
  const known = patterns.get(terms);
  if (known) return known;
  const groups = Object.values(terms).map(([name, form = name]) =>
    /[a-z]/i.test(form) ? `(?<![\\w./-])((?:${form})s?)(?![\\w/-]|\\.\\w)` : `(${form})`,
  );
  const pattern = new RegExp(groups.join('|'), 'gi');
  patterns.set(terms, pattern);
  return pattern;
}

export interface Span {
  text: string;
  kind: 'plain' | 'code' | 'term';
  /** The entry that a term opens. */
  id?: string;
}

/** Marks the first mention of each of the first few terms. Pieces at odd positions are code. */
export function markTerms(pieces: readonly string[], terms: KeyTerms): Span[] {
  const marked = new Set<string>();
  return pieces.flatMap((piece, at): Span[] => {
    if (at % 2 === 1) return [{ kind: 'code', text: piece }];
    const spans: Span[] = [];
    let done = 0;
    for (const match of piece.matchAll(patternFor(terms))) {
      const id = Object.keys(terms)[match.slice(1).findIndex(Boolean)];
      if (id === undefined || marked.has(id) || marked.size === MOST_IN_A_TEXT) continue;
      marked.add(id);
      spans.push(
        { kind: 'plain', text: piece.slice(done, match.index) },
        { kind: 'term', text: match[0], id },
      );
      done = match.index + match[0].length;
    }
    return [...spans, { kind: 'plain', text: piece.slice(done) }];
  });
}
