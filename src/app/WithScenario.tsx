import { useCallback, useEffect, type ReactNode } from 'react';
import type { Scenario } from '../scenario/scenario.ts';
import { startEngine } from './engine/engine.ts';
import { fetchScenario } from './scenarios.ts';
import { Problem } from './ui/Problem.tsx';
import { useFetched } from './ui/useFetched.ts';
import { brief } from './words/rich.ts';
import { useWords } from './words/words.ts';

/** Fetches a scenario for a screen, or says why it cannot. */
export function WithScenario({
  id,
  children,
}: {
  id: string;
  children(scenario: Scenario): ReactNode;
}): ReactNode {
  const { problems } = useWords().page;
  const [fetched, retry] = useFetched(useCallback(() => fetchScenario(id), [id]));
  useEffect(() => void startEngine(), []);

  if (!fetched) return <p className="loading">{problems.loading}</p>;
  if (fetched.kind === 'found') return children(fetched.value);
  if (fetched.kind === 'missing') return <Problem message={problems.noScenario(brief(id))} />;
  const detail = fetched.kind === 'invalid' ? fetched.problems.join('\n') : null;
  return <Problem message={detail ? problems.invalid : problems.download} detail={detail} onRetry={retry} />;
}
