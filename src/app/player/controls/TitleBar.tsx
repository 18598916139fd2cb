import { ArrowLeft, ChevronDown, Columns2, GitBranch, Link, SlidersHorizontal } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { addressToShare } from '../../preview/guest.ts';
import { compareLink, labLink } from '../../routing/route.ts';
import { useProgress } from '../../storage/progress.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useWords } from '../../words/words.ts';
import { PathNav } from '../guide/PathNav.tsx';
import { RunsDialog, WhatIfDialog } from '../on-demand.ts';
import { isUnanswered } from '../state/predictions.ts';
import type { Scene } from '../state/scene.ts';
import { usePlayer } from '../state/store.ts';
import { runName, variantName } from '../story/runs.ts';
import { RecordedMark } from './RecordedMark.tsx';

type TitleProps = Pick<Scene, 'scenario' | 'plan' | 'run' | 'own'> & { turn: number };

/** A run's title often says how it ends, so it is hidden while a prediction waits at the cursor. */
function useTitleHidden(scenario: Scene['scenario']): boolean {
  const posed = usePlayer((state) => state.posed.find(({ seq }) => seq === state.cursor));
  return useProgress(
    () => posed !== undefined && !posed.question.show?.title && isUnanswered(scenario, posed),
  );
}

export const TitleBar = memo(function TitleBar({ scenario, plan, run, own, turn }: TitleProps): ReactNode {
  const w = useWords();
  const { player } = w.page;
  const { runs, whatIf } = w.steering;
  const [dialog, setDialog] = useState<'runs' | 'whatIf' | null>(null);
  const tooLong = usePlayer((state) => state.tooLong);
  const task = w.text((plan.turns[turn - 1] ?? plan.turns[0]).task);
  const title = own ? runName(scenario, run, w) : variantName(scenario, run.variant, w);
  const name = useTitleHidden(scenario) && run.variant !== null ? w.course.quiz.hiddenRun : title;
  const close = (): void => setDialog(null);

  return (
    <div className="title-bar">
      <div className="titles">
        <div className="title-line">
          <h1>{w.text(scenario.title)}</h1>
          {scenario.lesson && <PathNav scenario={scenario} variant={run.variant} />}
          <RecordedMark plan={plan} inBranch={own} />
        </div>
        <p title={task}>“{task.trim()}”</p>
      </div>
      {scenario.lab && (
        <a className="button primary" href={labLink(scenario.id)}>
          <ArrowLeft />
          {w.lesson.toLab}
        </a>
      )}
      <div className="row">
        <button
          className="button run-picker"
          aria-haspopup="dialog"
          title={name}
          onClick={() => setDialog('runs')}
        >
          <span className="muted">{player.run}</span> {own && <GitBranch />}
          <span className="clipped">{name}</span>
          <ChevronDown />
        </button>
        <button className="button" aria-haspopup="dialog" onClick={() => setDialog('whatIf')}>
          <SlidersHorizontal />
          <span className="label">{whatIf.button}</span>
        </button>
        <a className="button compact" href={compareLink(run)} title={runs.compare}>
          <Columns2 />
          <span className="label">{runs.compare}</span>
        </a>
        <CopyButton className="button compact" icon={<Link />} label={player.share} text={addressToShare} />
      </div>
      {dialog === 'runs' && <RunsDialog onClose={close} />}
      {dialog === 'whatIf' && <WhatIfDialog onClose={close} />}
      {tooLong && (
        <Dialog
          title={w.page.problems.oversizedLink(0)[0] ?? ''}
          onClose={() => usePlayer.setState({ tooLong: false })}
        >
          <p>{runs.tooLong}</p>
        </Dialog>
      )}
    </div>
  );
});
