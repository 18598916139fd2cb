import type { ReactNode } from 'react';
import type { Problem } from '../../scenario/problem.ts';
import { formatProblem } from '../../scenario/word-problem.ts';
import { useLanguage } from '../storage/preferences.ts';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { useWords } from '../words/words.ts';

/** Why a scenario from a link or from `turnlab serve` does not load. */
export function InvalidScenario({
  problems,
  onRetry,
}: {
  problems: readonly Problem[];
  onRetry(): void;
}): ReactNode {
  const { page } = useWords();
  const language = useLanguage();
  const detail = problems.map((problem) => formatProblem(problem, language)).join('\n');
  return <ErrorPage message={page.problems.invalid} detail={detail} onRetry={onRetry} />;
}
