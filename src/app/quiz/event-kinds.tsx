/** The questions that are answered from a run's events. */
import type { ReactNode } from 'react';
import { predictionOf, searchOf, sequenceOf } from '../../learning/answers.ts';
import { orderField, orderIn } from '../../learning/marking.ts';
import { MoveButtons } from '../ui/MoveButtons.tsx';
import { useWords } from '../words/words.ts';
import type { KindProps } from './answering.ts';
import { EventLine } from './EventLine.tsx';
import { PredictionOptions } from './PredictionOptions.tsx';

const EVENTS_RECALLED = 4;

/** Away from the player, the last few events set the scene. */
export function Predict({ question, view, mark, onSubmit }: KindProps<'predict'>): ReactNode {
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
      <PredictionOptions prediction={prediction} mark={mark} onChoose={(chose) => onSubmit({ chose })} />
    </>
  );
}

export function Find({ question, view, mark, onSubmit }: KindProps<'find'>): ReactNode {
  const { among, right } = searchOf(question, view.past);
  return (
    <ol className="event-list scrolling">
      {among.map((event) => (
        <li key={event.seq}>
          <button
            className="event-line"
            aria-disabled={mark !== null}
            data-verdict={
              mark &&
              (right.includes(event) ? 'right' : mark.chose === String(event.seq) ? 'wrong' : undefined)
            }
            onClick={() => onSubmit({ chose: String(event.seq) })}
          >
            <EventLine event={event} view={view} />
          </button>
        </li>
      ))}
    </ol>
  );
}

export function Order({ question, view, fields, onChange, mark, onSubmit }: KindProps<'order'>): ReactNode {
  const say = useWords().course.quiz;
  const { start, right } = sequenceOf(question, view.past);
  const order = orderIn(fields, start) ?? start;
  return (
    <>
      <ol className="event-list">
        {order.map((event, at) => (
          <li
            key={event.seq}
            className="event-line"
            data-verdict={mark && (event === right[at] ? 'right' : 'wrong')}
          >
            <EventLine event={event} view={view} />
            <MoveButtons
              list={order}
              at={at}
              locked={mark !== null}
              onChange={(moved) => onChange(orderField(moved))}
            />
          </li>
        ))}
      </ol>
      <button
        className="button primary"
        aria-disabled={mark !== null}
        onClick={() => onSubmit(orderField(order))}
      >
        {say.submit}
      </button>
    </>
  );
}
