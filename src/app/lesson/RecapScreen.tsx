import { ArrowRight, Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { progressIn } from '../../learning/progress.ts';
import { narratedRuns, placeOnPath, type GuidedLesson } from '../../scenario/lesson.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { variantName } from '../player/story/runs.ts';
import { HOME, playLink, quizLink } from '../routing/route.ts';
import { usePreferences } from '../storage/preferences.ts';
import { useProgress } from '../storage/progress.ts';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { useScrollToTop } from '../ui/new-page.ts';
import { useTitle } from '../ui/useTitle.ts';
import { useWords } from '../words/words.ts';
import { Belief, Objectives } from './Aims.tsx';
import './lesson.css';
import { NextLesson } from './NextLesson.tsx';
import { OtherEditions } from './OtherEditions.tsx';
import { Prose } from './Prose.tsx';

interface RecapProps {
  scenario: Scenario;
  lesson: GuidedLesson;
}

export default function RecapScreen({ scenario }: { scenario: Scenario }): ReactNode {
  const { noLesson } = useWords().lesson;
  if (!scenario.lesson) return <ErrorPage message={noLesson} scenario={scenario.id} />;
  return <Recap scenario={scenario} lesson={scenario.lesson} />;
}

function Recap({ scenario, lesson }: RecapProps): ReactNode {
  const w = useWords();
  const say = w.lesson;
  const { id, misconception, objectives, quiz } = scenario;
  const quizzed = usePreferences(({ questions }) => questions) && quiz.length > 0;
  const title = say.recapTitle(w.text(scenario.title));
  useTitle(title);
  useScrollToTop();

  return (
    <div className="recap">
      <h1>{title}</h1>
      <section className="card answer">
        {misconception && (
          <>
            <h2>{say.belief}</h2>
            <Belief text={misconception} />
          </>
        )}
        <Prose>{lesson.recap}</Prose>
      </section>
      <section className="card">
        <h2>{say.runs}</h2>
        <RunsShown scenario={scenario} lesson={lesson} />
      </section>
      {objectives.length > 0 && (
        <section className="card">
          <h2>{say.objectives}</h2>
          <Objectives texts={objectives} />
        </section>
      )}
      <div className="row">
        {quizzed && (
          <a className="button primary" href={quizLink(id)}>
            {w.course.check}
            <ArrowRight />
          </a>
        )}
        <NextLesson after={scenario} primary={!quizzed} />
        <a className="button" href={HOME}>
          {w.course.quiz.toCourse}
        </a>
      </div>
      <OtherEditions scenario={scenario} />
      <Extras scenario={scenario} lesson={lesson} />
    </div>
  );
}

/** A run that has not been played keeps its point to itself. */
function RunsShown({ scenario, lesson }: RecapProps): ReactNode {
  const w = useWords();
  const { runs } = progressIn(useProgress().progress, scenario);
  return (
    <ol className="runs-shown">
      {lesson.path.map((run, at) => {
        const played = narratedRuns(run).find(({ variant }) => runs.includes(variant ?? ''));
        const { variant } = played ?? run;
        return (
          <li key={at}>
            <span className="path-mark" data-played={played !== undefined}>
              {played ? <Check strokeWidth={3} role="img" aria-label={w.lesson.played} /> : at + 1}
            </span>
            <div>
              <a className="event-link" href={playLink({ scenario: scenario.id, variant })}>
                {variantName(scenario, run.variant, w)}
              </a>
              {played ? <Prose>{played.showed}</Prose> : <p className="muted">{w.lesson.unplayed}</p>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function Extras({ scenario, lesson }: RecapProps): ReactNode {
  const w = useWords();
  const extras = scenario.plans.filter(({ variant }) => !placeOnPath(lesson, variant));
  if (extras.length === 0) return null;
  return (
    <section className="extras">
      <h2>{w.lesson.extras}</h2>
      <p className="muted">{w.lesson.extrasHint}</p>
      <ul>
        {extras.map(({ variant }) => (
          <li key={variant ?? ''}>
            <a className="event-link" href={playLink({ scenario: scenario.id, variant })}>
              {variantName(scenario, variant, w)}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
