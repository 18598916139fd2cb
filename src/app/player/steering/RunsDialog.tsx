import { Columns2, GraduationCap, Grid3x3, Trash2 } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { narratedRuns, placeOnPath } from '../../../scenario/lesson.ts';
import { forgetBranch, useBranches, type Branch } from '../../storage/branches.ts';
import { OtherEditions } from '../../lesson/OtherEditions.tsx';
import { linkToMap } from '../../map/link.ts';
import { compareLink, mapLink, playLink, quizLink } from '../../routing/route.ts';
import { plainRun, writeRun, type RunSpec } from '../../routing/run-spec.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { useWords } from '../../words/words.ts';
import { SaveAsScenario } from '../controls/SaveAsScenario.tsx';
import { useQuizzed, useScene } from '../state/scene.ts';
import { ENDING_TONES } from '../story/marks.ts';
import { runName, turnEndingPhrase } from '../story/runs.ts';
import { useActingWords } from './words.ts';

/** The instructor's variants keep their endings hidden. The learner's branches show theirs. */
export function RunsDialog({ onClose }: { onClose(): void }): ReactNode {
  const w = useActingWords();
  const say = w.steering.runs;
  const { scenario, run: current, own: inBranch } = useScene();
  const quizzed = useQuizzed();
  const { branches, saved } = useBranches();
  const own = branches.filter(({ run }) => run.scenario === scenario.id);
  const link = (run: RunSpec, badge?: ReactNode): ReactNode => (
    <a href={playLink(run)} aria-current={writeRun(run) === writeRun(current)} onClick={onClose}>
      <span>{runName(scenario, run, w)}</span>
      {badge}
    </a>
  );
  const { lesson } = scenario;
  const others = scenario.plans.filter(({ variant }) => !placeOnPath(lesson, variant));
  const scripted = others.filter(({ recorded }) => !recorded);
  const groups = [
    [w.lesson.path, lesson?.path.flatMap(narratedRuns) ?? []],
    [say.recorded, others.filter(({ recorded }) => recorded)],
    [lesson ? w.lesson.extras : say.written, scripted],
  ] as const;
  const numberOf = (variant: string | null): ReactNode => {
    const place = placeOnPath(lesson, variant);
    return lesson && place && <Badge tone="plain" text={w.lesson.run(place.index + 1, lesson.path.length)} />;
  };
  const written = (runs: readonly Pick<RunSpec, 'variant'>[]): ReactNode => (
    <ul className="run-list">
      {runs.map(({ variant }) => (
        <li key={variant ?? ''}>{link(plainRun(scenario.id, variant), numberOf(variant))}</li>
      ))}
    </ul>
  );

  return (
    <Dialog title={say.title} onClose={onClose}>
      <div className="steering">
        {groups
          .filter(([, runs]) => runs.length > 0)
          .map(([heading, runs], at) => (
            <Fragment key={heading}>
              <h3>{heading}</h3>
              {at === 0 && inBranch && <p className="hint">{w.acting.runs.asWritten}</p>}
              {written(runs)}
            </Fragment>
          ))}
        <OtherEditions scenario={scenario} onLeave={onClose} />
        <h3>{say.yours}</h3>
        {own.length === 0 && <p className="hint">{say.none}</p>}
        <ul className="run-list">
          {own.map(({ run, ...outcome }) => (
            <li key={writeRun(run)}>
              {link(
                run,
                <Endings
                  {...outcome}
                  turns={scenario.plans.find(({ variant }) => variant === run.variant)?.turns.length ?? 1}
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
          <a className="button" href={inBranch ? linkToMap(current) : mapLink(current)}>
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

/** With several turns, each has an ending of its own, and the last says nothing of the others. */
function Endings({ verdict, endings, turns }: Omit<Branch, 'run'> & { turns: number }): ReactNode {
  const w = useWords();
  const known = Array.from({ length: turns }, (_, at) => (at === turns - 1 ? verdict?.ending : endings[at]));
  return (
    <span className="turn-endings">
      {known.map((ending, at) => {
        if (!ending) return null;
        const text = turns > 1 ? turnEndingPhrase(at + 1, ending, w) : (w.terms.nodes[ending][0] ?? '');
        return <Badge key={at} tone={ENDING_TONES[ending]} text={text} />;
      })}
      {!verdict && <Badge tone="plain" text={w.steering.runs.open} />}
    </span>
  );
}
