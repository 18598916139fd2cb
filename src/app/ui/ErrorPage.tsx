import type { ReactNode } from 'react';
import { HOME, playLink } from '../routing/route.ts';
import { useWords } from '../words/words.ts';
import { Output } from './Output.tsx';
import { Rich } from './Rich.tsx';

interface ErrorPageProps {
  /** What is wrong, and what to do about it. */
  message: readonly string[];
  detail?: string | null;
  /** The scenario whose start to offer. */
  scenario?: string;
  onRetry?(): void;
}

export function ErrorPage({
  message: [title, remedy = ''],
  detail,
  scenario,
  onRetry,
}: ErrorPageProps): ReactNode {
  const { problems } = useWords().page;
  return (
    <section className="problem card" role="alert">
      <h1>{title}</h1>
      <p>
        <Rich>{remedy}</Rich>
      </p>
      {detail && <Output text={detail} />}
      <div className="row">
        {onRetry && (
          <button className="button primary" onClick={onRetry}>
            {problems.retry}
          </button>
        )}
        {scenario !== undefined && (
          <a className="button primary" href={playLink({ scenario })}>
            {problems.toStart}
          </a>
        )}
        <a className="button" href={HOME}>
          {problems.toCourse}
        </a>
      </div>
    </section>
  );
}
