import { useMemo, type ReactNode } from 'react';
import { viewAt } from '../../analysis/view.ts';
import type { TurnEvent } from '../../core/events.ts';
import { decidingEvent, ifAnswerable, predictionOf } from '../../learning/answers.ts';
import { fitsForm, markOf, type Fields } from '../../learning/marking.ts';
import { shownBy } from '../../learning/shown.ts';
import type { Question } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SceneContext } from '../player/state/scene.ts';
import { Rich } from '../ui/Rich.tsx';
import { useWords } from '../words/words.ts';
import { askOf, recordAnswer, type KindProps } from './answering.ts';
import { attemptIn, attemptKey, changeAttempt, useAttempts } from './attempts.ts';
import { Choice } from './Choice.tsx';
import { DecidingLink } from './DecidingLink.tsx';
import { Edges } from './Edges.tsx';
import { Find, Order, Predict } from './event-kinds.tsx';
import { Feedback } from './Feedback.tsx';
import { Fill, withKeyHidden } from './Fill.tsx';
import { Goal } from './Goal.tsx';
import { Scene } from './Scene.tsx';

interface AskedProps {
  scenario: Scenario;
  question: Question;
  events: readonly TurnEvent[];
  /** Whether the latest answer that progress holds was right, if it holds one. */
  recorded: boolean | null;
  review: string | null;
  /** The card's heading, which may name the run once the question is answered. */
  header(answered: boolean): ReactNode;
}

/** A question whose run has been computed, with the learner's attempt at it. */
export function Asked({ scenario, question, events, recorded, review, header }: AskedProps): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const key = attemptKey(scenario, question.id);
  const stored = attemptIn(useAttempts(), key);
  const attempt = {
    ...stored,
    fields: fitsForm(question, stored.fields) ? stored.fields : {},
    submitted: stored.submitted && fitsForm(question, stored.submitted) ? stored.submitted : null,
  };
  const view = useMemo(() => viewAt(events, events.length - 1), [events]);
  const shown = useMemo(
    () => ifAnswerable(() => decidingEvent(question, events) && shownBy(question, events)),
    [question, events],
  );
  if (!shown)
    return (
      <>
        {header(false)}
        <p className="callout tone-warn">{say.unanswerable}</p>
      </>
    );

  const submitted =
    recorded !== null && (review === null || attempt.review === review) ? attempt.submitted : null;
  const earlier = submitted && markOf(question, events, submitted);
  // The stored answer's mark may disagree with the recorded progress, after an import or a corrected answer
  // key. The question is then asked again.
  const mark = earlier?.right === recorded ? earlier : null;
  const prediction = question.kind === 'predict' ? predictionOf(question, events) : null;
  const onChange = (fields: Fields): void => changeAttempt(key, mark ? { fields } : { fields, submitted });
  const keep = (given: Fields): void => changeAttempt(key, { submitted: given, review });
  const onSubmit = (given: Fields): void => {
    const earned = mark ? null : markOf(question, events, given);
    if (!earned) return;
    recordAnswer(scenario, question, earned);
    keep(given);
  };
  // Trying again clears a right answer, which would give itself away. A wrong answer or typed text is kept.
  const again = (): void =>
    changeAttempt(key, {
      submitted: null,
      fields: question.kind === 'fill' || !mark?.right ? withKeyHidden(attempt.fields) : {},
    });

  const common = { scenario, view, fields: attempt.fields, onChange };
  // The player's panels draw an event's detail, and read the plan from the playback around them.
  const plan = scenario.plans.find(({ variant }) => variant === question.variant) ?? null;
  return (
    <SceneContext value={{ view, plan, warnings: [], notes: new Map(), leftAt: null }}>
      {header(question.kind === 'goal' ? recorded === true : mark !== null)}
      <Scene shown={shown} view={view} />
      <h3>
        <Rich>{askOf(question, prediction, w)}</Rich>
      </h3>
      {question.kind === 'goal' ? (
        <Goal {...common} question={question} submitted={submitted} onSubmit={keep} />
      ) : (
        <>
          <Body {...common} question={question} mark={mark} onSubmit={onSubmit} />
          <div aria-live="polite">
            {mark && submitted && (
              <Feedback question={question} prediction={prediction} mark={mark}>
                <DecidingLink scenario={scenario} question={question} events={events} submitted={submitted} />
                <button className="event-link" onClick={again}>
                  {mark.right ? say.anew : say.again}
                </button>
              </Feedback>
            )}
          </div>
        </>
      )}
    </SceneContext>
  );
}

function Body({ question, ...rest }: KindProps<Exclude<Question['kind'], 'goal'>>): ReactNode {
  switch (question.kind) {
    case 'predict':
      return <Predict question={question} {...rest} />;
    case 'find':
      return <Find question={question} {...rest} />;
    case 'order':
      return <Order question={question} {...rest} />;
    case 'edges':
      return <Edges question={question} {...rest} />;
    case 'choice':
      return <Choice question={question} {...rest} />;
    case 'fill':
      return <Fill question={question} {...rest} />;
  }
}
