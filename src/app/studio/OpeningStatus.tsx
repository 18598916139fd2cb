import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Progress } from '../../learning/authoring/repository/from-repository.ts';
import { progressText, refusalAccount } from '../../learning/authoring/repository/report.ts';
import { formatProblem } from '../../scenario/word-problem.ts';
import { useLanguage } from '../storage/preferences.ts';
import { Rich } from '../ui/Rich.tsx';
import { takeFocus } from '../ui/keep-focus.ts';
import type { Opening } from './useOpening.ts';
import { useStudioWords } from './words.ts';

/** On a phone the drop zone is below the fold, and the alerts are above it. */
const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function OpeningProgress({ progress, onCancel }: { progress: Progress; onCancel(): void }): ReactNode {
  const w = useStudioWords();
  const say = w.repository.studio;
  return (
    <>
      <h2 className="opening-title">
        <LoaderCircle className="spin" />
        <span role="status">{say.working}</span>
      </h2>
      <p className="muted opening-step">
        <Rich>{progressText(progress, w)}</Rich>
      </p>
      <div className="row">
        <span className="hint">{say.local}</span>
        <button ref={takeFocus} className="button small" onClick={onCancel}>
          {say.cancel}
        </button>
      </div>
    </>
  );
}

/** Why the files gave no draft, or why some of them did not. */
export function OpeningAlerts({ opening }: { opening: Opening }): ReactNode {
  const w = useStudioWords();
  const language = useLanguage();
  if (opening.kind === 'refused') {
    const { text, items, remedy } = refusalAccount(opening.refusal, w);
    return (
      <div ref={bringIntoView} className="callout tone-bad refusal" role="alert">
        <p>
          <Rich>{text}</Rich>
        </p>
        <ul>
          {items.map((item) => (
            <li key={item}>
              <Rich>{item}</Rich>
            </li>
          ))}
        </ul>
        {remedy && <p>{remedy}</p>}
      </div>
    );
  }
  const alerts = [
    ...(opening.kind === 'problems' ? opening.problems.map((each) => formatProblem(each, language)) : []),
    ...(opening.kind === 'nothingFound' ? [w.studio.nothingFound] : []),
    ...(opening.kind === 'failed' ? [w.repository.studio.failed] : []),
  ];
  return alerts.map((alert) => (
    <p key={alert} ref={bringIntoView} className="callout tone-bad" role="alert">
      {alert}
    </p>
  ));
}
