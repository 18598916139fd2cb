import { distance } from 'fastest-levenshtein';

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Problem extends Place {
  /** What is wrong, and how to mend it. */
  message: string;
}

export function formatProblem({ file, line, column, message }: Problem): string {
  return `${file}:${line}:${column}: ${message}`;
}

/** A problem after which there is no point in reading on. */
export class LoadError extends Error {
  readonly problem: Problem;

  constructor(place: Place, message: string) {
    super(message);
    this.problem = { ...place, message };
  }
}

/** The place reached from `start` after passing over `text`. */
export function advance(start: Place, text: string): Place {
  const lines = text.split('\n');
  const column = (lines.length === 1 ? start.column : 1) + (lines.at(-1)?.length ?? 0);
  return { file: start.file, line: start.line + lines.length - 1, column };
}

export function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}

/** An author's words inside a message, kept to one short line. */
export function quote(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return `\`${line.length > 60 ? `${line.slice(0, 59)}…` : line}\``;
}

export function listWords(words: readonly string[], conjunction = 'or'): string {
  const shown = words.slice(0, 24).map(quote);
  if (words.length > shown.length) return `${shown.join(', ')}, …`;
  return shown.length < 2
    ? shown.join('')
    : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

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

/** The remedy for a name that is not among the known ones. */
export function suggest(word: string, known: readonly string[]): string {
  const match = nearest(word, known);
  if (match !== null) return `Did you mean ${quote(match)}?`;
  return known.length === 0 ? 'There are none to choose from.' : `Use ${listWords(known)}.`;
}
