import { useEffect, type MouseEvent, type ReactNode } from 'react';
import { asGoal, own, progressIn, type Answered } from '../../learning/progress.ts';
import { showsTitle } from '../../learning/shown.ts';
import type { Question } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { variantName } from '../player/story/runs.ts';
import { useProgress } from '../storage/progress.ts';
import { Badge } from '../ui/Badge.tsx';
import { keepFocus } from '../ui/keep-focus.ts';
import { useWords } from '../words/words.ts';
import { Asked } from './Asked.tsx';
import { attemptKey } from './attempts.ts';
import { usePlayLink } from './run-links.ts';
import { useEvents } from './useEvents.ts';
import { useQuestionWords } from './words.ts';
import { note, noted } from './visit.ts';

interface QuestionCardProps {
  scenario: Scenario;
  question: Question;
  /** On the review page, the id of this visit. Answers from before the visit are not shown. */
  review?: string;
}

export function QuestionCard({ scenario, question, review }: QuestionCardProps): ReactNode {
  const w = useQuestionWords();
  const playLink = usePlayLink();
  const before = own(progressIn(useProgress().progress, scenario).questions, question.id);
  const [events, retry] = useEvents(scenario, question.variant);
  const key = attemptKey(scenario, question.id);
  const loaded = Array.isArray(events);
  // Back from a run returns to the question that led there.
  useEffect(() => {
    const card = loaded && noted('leftFrom') === key ? document.getElementById(key) : null;
    card?.scrollIntoView();
    card?.focus();
  }, [key, loaded]);

  const watchClick = (event: MouseEvent): void => {
    const target = event.target instanceof Element ? event.target : null;
    if (target?.closest('a')) note('leftFrom', key);
    // The first click of two moves the page, and the second would answer whatever came under the pointer.
    if (event.detail > 1 && target?.closest('button:not(.icon-button)')) {
      event.preventDefault();
      event.stopPropagation();
    }
  };

  const header = (answered: boolean): ReactNode => {
    const named = answered || showsTitle(question);
    return (
      <header className="row hint">
        <Badge tone="info" text={w.course.quiz.kinds[question.kind]} />
        <span className="question-run">
          {/* To open the run of a prediction is to see its answer. */}
          {(named || question.kind !== 'predict') && (
            <a href={playLink({ scenario: scenario.id, variant: question.variant })}>
              {named ? variantName(scenario, question.variant, w) : w.questions.openRun}
            </a>
          )}
        </span>
        {before && <AnswerStatus answer={question.kind === 'goal' ? asGoal(before) : before} />}
      </header>
    );
  };

  return (
    <li
      ref={keepFocus}
      id={key}
      onClickCapture={watchClick}
      className="question card"
      data-question={question.id}
      tabIndex={-1}
    >
      {!loaded && header(false)}
      {events === null && <p className="muted">{w.page.problems.loading}</p>}
      {events === 'failed' && (
        <p className="row">
          {w.page.problems.download[0]}
          <button className="button small" onClick={retry}>
            {w.page.problems.retry}
          </button>
        </p>
      )}
      {loaded && (
        <Asked
          scenario={scenario}
          question={question}
          events={events}
          recorded={before?.latest ?? null}
          review={review ?? null}
          header={header}
        />
      )}
    </li>
  );
}

function AnswerStatus({ answer: { latest, goal } }: { answer: Answered }): ReactNode {
  const say = useWords().course.quiz;
  if (goal) return <Badge tone={latest ? 'good' : 'plain'} text={latest ? say.solved : say.unsolved} />;
  return <Badge tone={latest ? 'good' : 'warn'} text={latest ? say.rightBefore : say.missedBefore} />;
}
