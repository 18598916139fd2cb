import { Columns2, GraduationCap, Grid3x3, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { forgetBranch, useBranches } from '../../branches.ts';
import { compareLink, mapLink, playLink, quizLink } from '../../route.ts';
import { plainRun, writeRun, type RunSpec } from '../../run-spec.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { useWords } from '../../words/words.ts';
import { SaveAsScenario } from '../SaveAsScenario.tsx';
import { useQuizzed, useScene } from '../scene.ts';
import { ENDING_TONES } from '../story/ending.ts';
import { runName } from '../story/runs.ts';

/** The instructor's variants keep their endings hidden. The learner's branches show theirs. */
export function RunsDialog({ onClose }: { onClose(): void }): ReactNode {
  const w = useWords();
  const say = w.steering.runs;
  const { scenario, run: current } = useScene();
  const quizzed = useQuizzed();
  const { branches, saved } = useBranches();
  const own = branches.filter(({ run }) => run.scenario === scenario.id);
  const link = (run: RunSpec, badge?: ReactNode): ReactNode => (
    <a href={playLink(run)} aria-current={writeRun(run) === writeRun(current)} onClick={onClose}>
      <span>{runName(scenario, run, w)}</span>
      {badge}
    </a>
  );

  return (
    <Dialog title={say.title} onClose={onClose}>
      <div className="steering">
        <h3>{say.written}</h3>
        <ul className="run-list">
          {scenario.plans.map(({ variant }) => (
            <li key={variant ?? ''}>{link(plainRun(scenario.id, variant))}</li>
          ))}
        </ul>
        <h3>{say.yours}</h3>
        {own.length === 0 && <p className="hint">{say.none}</p>}
        <ul className="run-list">
          {own.map(({ run, verdict }) => (
            <li key={writeRun(run)}>
              {link(
                run,
                <Badge
                  tone={verdict ? ENDING_TONES[verdict.ending] : 'plain'}
                  text={verdict ? (w.terms.nodes[verdict.ending][0] ?? '') : say.open}
                />,
              )}
              <IconButton label={say.forget} onClick={() => forgetBranch(run)}>
                <Trash2 />
              </IconButton>
            </li>
          ))}
        </ul>
        {!saved && <p className="callout tone-warn">{say.unsaved}</p>}
        <div className="row">
          <a className="button" href={compareLink(current)}>
            <Columns2 />
            {say.compare}
          </a>
          <a className="button" href={mapLink(current)}>
            <Grid3x3 />
            {say.map}
          </a>
          <SaveAsScenario className="button" />
          {quizzed && (
            <a className="button" href={quizLink(scenario.id)}>
              <GraduationCap />
              {w.course.check}
            </a>
          )}
        </div>
      </div>
    </Dialog>
  );
}
