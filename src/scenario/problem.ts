import { problems as english } from '../language/en/problems.ts';
import { mistake, wordMistake, type Mistake } from './mistake.ts';

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Problem extends Place {
  /** What is wrong and how to mend it, in English. */
  message: string;
  /** The same for any language. Turnlab's own problems always have these, and a caller's need not. */
  code?: Mistake['code'];
  params?: Mistake['params'];
}

export function problemAt({ file, line, column }: Place, found: Mistake): Problem {
  const { code, params } = found;
  return { file, line, column, message: wordMistake(found, english), code, params };
}

/** What a problem says, without its place. */
export function mistakeOf({ code, params, message }: Problem): Mistake {
  return code ? ({ code, params } as Mistake) : mistake('verbatim', { text: message });
}

/** A problem in English, as a compiler would print it. `formatProblem` does so in any language. */
export function problemLine({ file, line, column, message }: Problem): string {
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
