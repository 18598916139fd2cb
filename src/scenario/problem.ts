import { problems as english } from '../language/en/problems.ts';
import { mistake, wordMistake, type Mistake } from './mistake.ts';

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** `message` says in English what is wrong and how to mend it. `code` and `params` say the same to any language. */
export type Problem = Place & Mistake & { message: string };

export function problemAt({ file, line, column }: Place, found: Mistake): Problem {
  return { file, line, column, message: wordMistake(found, english), ...mistakeAlone(found) };
}

/** Drops the place and the message, if `found` is a whole problem. */
export const mistakeAlone = ({ code, params }: Mistake): Mistake => ({ code, params }) as Mistake;

/** A problem in English, as a compiler would print it. `formatProblem` does so in any language. */
export function problemLine({ file, line, column, message }: Place & { message: string }): string {
  return `${file}:${line}:${column}: ${message}`;
}

/** Thrown by code that knows what is wrong, for a caller that knows where. */
export class MistakeError extends Error {
  constructor(readonly mistake: Mistake) {
    super(wordMistake(mistake, english));
  }
}

/** A problem after which there is no point in reading on. */
export class LoadError extends MistakeError {
  readonly problem: Problem;

  constructor(place: Place, found: Mistake) {
    super(found);
    this.problem = problemAt(place, found);
  }
}

/** An error from outside Turnlab, such as from a caller's own `readFolder`, keeps its own words. */
export function mistakeIn(error: unknown): Mistake {
  if (error instanceof MistakeError) return error.mistake;
  return mistake('verbatim', { text: error instanceof Error ? error.message : String(error) });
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
