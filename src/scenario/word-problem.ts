/** Problems in any language. Importing this file brings the problem words of every language. */
import { problems } from '../language/en/problems.ts';
import { ENGLISH, translated, type Language } from '../language/registry.ts';
import { wordMistake, type Mistake } from './mistake.ts';
import { problemLine, type Place, type Problem } from './problem.ts';

const files = import.meta.glob('../language/*/problems.ts', { eager: true, import: 'problems' });
const problemWords = translated(problems, files);

/** What is wrong and how to mend it, without the place. */
export function wordProblem(problem: Mistake, language: Language): string {
  return wordMistake(problem, problemWords(language));
}

/** A caller may make a problem of their own, with a message and no code. */
export type AnyProblem = Problem | (Place & { message: string; code?: undefined; params?: undefined });

/** `file:line:column: message`. The first signature lets it be passed to `map`, which adds an index. */
export function formatProblem(problem: AnyProblem): string;
export function formatProblem(problem: AnyProblem, language: Language | undefined): string;
export function formatProblem(problem: AnyProblem, language?: Language): string {
  const translates = typeof language === 'string' && language !== ENGLISH && problem.code !== undefined;
  return problemLine(translates ? { ...problem, message: wordProblem(problem, language) } : problem);
}
