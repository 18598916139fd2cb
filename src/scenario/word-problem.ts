/** Problems in any language. Importing this file brings the problem words of every language. */
import { problems } from '../language/en/problems.ts';
import { ENGLISH, findLanguage, translated, type Language } from '../language/registry.ts';
import { wordMistake, type Mistake } from './mistake.ts';
import { mistakeOf, problemLine, type Problem } from './problem.ts';

const files = import.meta.glob('../language/*/problems.ts', { eager: true, import: 'problems' });
const problemWords = translated(problems, files);

/** What is wrong and how to mend it, without the place. */
export function wordProblem(problem: Problem | Mistake, language: Language): string {
  return wordMistake('message' in problem ? mistakeOf(problem) : problem, problemWords(language));
}

/** `file:line:column: message`. The first signature lets it be passed to `map`, which adds an index. */
export function formatProblem(problem: Problem): string;
export function formatProblem(problem: Problem, tag: string | undefined): string;
export function formatProblem(problem: Problem, tag?: string): string {
  const language = findLanguage(tag) ?? ENGLISH;
  return problemLine(
    language === ENGLISH ? problem : { ...problem, message: wordProblem(problem, language) },
  );
}
