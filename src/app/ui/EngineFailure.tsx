import type { ReactNode } from 'react';
import { STOPPED_WAITING } from '../engine/download.ts';
import { useWords } from '../words/words.ts';
import { ErrorPage } from './ErrorPage.tsx';

/** A run could not be computed. If the learner chose to stop waiting for Python, nothing is broken. */
export function EngineFailure({ failure, onRetry }: { failure: string; onRetry(): void }): ReactNode {
  const { problems } = useWords().page;
  if (failure.endsWith(STOPPED_WAITING)) return <ErrorPage message={problems.noPython} onRetry={onRetry} />;
  return (
    <ErrorPage message={problems.engine} detail={failure.replace(/^(?:Error: )+/, '')} onRetry={onRetry} />
  );
}
