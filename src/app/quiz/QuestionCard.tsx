import { useEffect, useMemo, useState, type MouseEvent, type ReactNode } from 'react';
import { anchorTracker } from '../../analysis/anchors.ts';
import { viewAt } from '../../analysis/view.ts';
import type { TurnEvent } from '../../core/events.ts';
import { decidingEvent, ifAnswerable, predictionOf } from '../../learning/answers.ts';
import { own, progressIn, withAnswer } from '../../learning/progress.ts';
import { answersIn } from '../../scenario/interventions.ts';
import type { Question } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { variantName } from '../player/story/runs.ts';
import { changeProgress, useProgress } from '../progress.ts';
import { playLink } from '../route.ts';
import { Badge } from '../ui/Badge.tsx';
import { keepFocus } from '../ui/keep-focus.ts';
import { Rich } from '../ui/Rich.tsx';
import { useWords } from '../words/words.ts';
import { askOf, type KindProps, type Outcome } from './answering.ts';
import { Choice } from './Choice.tsx';
import { Edges } from './Edges.tsx';
import { Find, Order, Predict } from './event-kinds.tsx';
import { eventsOf } from '../engine/runner.ts';
import { Feedback } from './Feedback.tsx';
import { Fill } from './Fill.tsx';
import { Goal } from './Goal.tsx';

interface QuestionCardProps {
  scenario: Scenario;
  question: Question;
}

/** Noted on the page's history entry, so that Back from a run returns to the question that led there. */
function leaveFrom(key: string, { target }: MouseEvent): void {
  if (target instanceof Element && target.closest('a')) history.replaceState(key, '');
}

export function QuestionCard({ scenario, question }: QuestionCardProps): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const before = own(progressIn(useProgress().progress, scenario).questions, question.id);
  const plan = scenario.plans.find(({ variant }) => variant === question.variant) ?? scenario.plans[0];
  const [events, setEvents] = useState<TurnEvent[] | 'failed' | null>(null);
  useEffect(() => {
    if (events !== null) return undefined;
    const wanted = new AbortController();
    eventsOf(plan, wanted.signal).then(setEvents, () => wanted.signal.aborted || setEvents('failed'));
    return () => wanted.abort();
  }, [plan, events]);
  const key = `${scenario.id}/${question.id}`;
  const loaded = Array.isArray(events);
  useEffect(() => {
    const card = loaded && history.state === key ? document.getElementById(key) : null;
    card?.scrollIntoView();
    card?.focus();
  }, [key, loaded]);

  return (
    <li
      ref={keepFocus}
      id={key}
      onClickCapture={(event) => leaveFrom(key, event)}
      className="question card"
      data-question={question.id}
      tabIndex={-1}
    >
      <header className="row hint">
        <Badge tone="info" text={say.kinds[question.kind]} />
        <a href={playLink({ scenario: scenario.id, variant: question.variant })}>
          {variantName(scenario, question.variant, w)}
        </a>
        {before && (
          <Badge
            tone={before.latest ? 'good' : 'warn'}
            text={before.latest ? say.rightBefore : say.missedBefore}
          />
        )}
      </header>
      {events === null && <p className="muted">{w.page.problems.loading}</p>}
      {events === 'failed' && (
        <p className="row">
          {w.page.problems.download[0]}
          <button className="button small" onClick={() => setEvents(null)}>
            {w.page.problems.retry}
          </button>
        </p>
      )}
      {Array.isArray(events) && <Asked scenario={scenario} question={question} events={events} />}
    </li>
  );
}

function Asked({
  scenario,
  question,
  events,
}: QuestionCardProps & { events: readonly TurnEvent[] }): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const view = useMemo(() => viewAt(events, events.length - 1), [events]);
  const deciding = useMemo(() => ifAnswerable(() => decidingEvent(question, events)), [question, events]);
  if (!deciding) return <p className="callout tone-warn">{say.unanswerable}</p>;

  const prediction = question.kind === 'predict' ? predictionOf(question, events) : null;
  const onAnswer = (given: Outcome): void => {
    setOutcome(given);
    changeProgress((progress) =>
      withAnswer(progress, scenario, question.id, {
        right: given.right,
        chose: given.chose ?? null,
        at: Date.now(),
      }),
    );
  };
  return (
    <>
      <h3>
        <Rich>{askOf(question, prediction, w)}</Rich>
      </h3>
      <Body scenario={scenario} question={question} view={view} outcome={outcome} onAnswer={onAnswer} />
      <div aria-live="polite">
        {outcome && (
          <Feedback question={question} prediction={prediction} outcome={outcome}>
            {question.kind !== 'goal' && (
              <a className="event-link" href={linkToEvent(scenario, question, events, deciding)}>
                {question.kind === 'fill' ? say.seeRun : say.seeEvent}
              </a>
            )}
            {!outcome.right && question.kind !== 'goal' && (
              <button className="event-link" onClick={() => setOutcome(null)}>
                {say.again}
              </button>
            )}
          </Feedback>
        )}
      </div>
    </>
  );
}

function linkToEvent(
  { id }: Scenario,
  { variant }: Question,
  events: readonly TurnEvent[],
  { seq }: TurnEvent,
): string {
  const anchors = events.map(anchorTracker());
  const interventions = answersIn(events.slice(0, seq + 1), anchors);
  return playLink({ scenario: id, variant, interventions }, anchors[seq]);
}

function Body({ question, ...rest }: KindProps<Question['kind']>): ReactNode {
  switch (question.kind) {
    case 'predict':
      return <Predict question={question} {...rest} />;
    case 'find':
      return <Find question={question} {...rest} />;
    case 'order':
      return <Order question={question} {...rest} />;
    case 'edges':
      return <Edges question={question} {...rest} />;
    case 'goal':
      return <Goal question={question} {...rest} />;
    case 'choice':
      return <Choice question={question} {...rest} />;
    case 'fill':
      return <Fill question={question} {...rest} />;
  }
}
