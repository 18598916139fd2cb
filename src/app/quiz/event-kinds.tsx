/** The questions that are answered from a run's events. */
import { useState, type ReactNode } from 'react';
import { predictionOf, searchOf, sequenceOf } from '../../learning/answers.ts';
import { MoveButtons } from '../ui/MoveButtons.tsx';
import { useWords } from '../words/words.ts';
import type { KindProps } from './answering.ts';
import { EventLine } from './EventLine.tsx';
import { PredictionOptions } from './PredictionOptions.tsx';

const EVENTS_RECALLED = 4;

/** Away from the player, the last few events set the scene. */
export function Predict({ question, view, outcome, onAnswer }: KindProps<'predict'>): ReactNode {
  const prediction = predictionOf(question, view.past);
  const { asked } = prediction;
  const recalled = view.past
    .slice(0, asked.seq)
    .filter(
      ({ type, actor }) => actor === 'user' || /result_recorded|final_proposed|claim_judged/.test(type),
    );
  return (
    <>
      <ol className="event-list">
        {[...recalled.slice(-EVENTS_RECALLED), asked].map((event) => (
          <li key={event.seq} className="event-line">
            <EventLine event={event} view={view} />
          </li>
        ))}
      </ol>
      <PredictionOptions prediction={prediction} outcome={outcome} onAnswer={onAnswer} />
    </>
  );
}

export function Find({ question, view, outcome, onAnswer }: KindProps<'find'>): ReactNode {
  const { among, right } = searchOf(question, view.past);
  return (
    <ol className="event-list scrolling">
      {among.map((event) => (
        <li key={event.seq}>
          <button
            className="event-line"
            aria-disabled={outcome !== null}
            data-verdict={
              outcome &&
              (right.includes(event) ? 'right' : outcome.chose === String(event.seq) ? 'wrong' : undefined)
            }
            onClick={() => outcome ?? onAnswer({ right: right.includes(event), chose: String(event.seq) })}
          >
            <EventLine event={event} view={view} />
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Order({ question, view, outcome, onAnswer }: KindProps<'order'>): ReactNode {
  const say = useWords().course.quiz;
  const { start, right } = sequenceOf(question, view.past);
  const [order, setOrder] = useState(start);
  return (
    <>
      <ol className="event-list">
        {order.map((event, at) => (
          <li
            key={event.seq}
            className="event-line"
            data-verdict={outcome && (event === right[at] ? 'right' : 'wrong')}
          >
            <EventLine event={event} view={view} />
            <MoveButtons list={order} at={at} locked={outcome !== null} onChange={setOrder} />
          </li>
        ))}
      </ol>
      <button
        className="button primary"
        aria-disabled={outcome !== null}
        onClick={() => outcome ?? onAnswer({ right: order.every((event, at) => event === right[at]) })}
      >
        {say.submit}
      </button>
    </>
  );
}
