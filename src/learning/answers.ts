/** Reads the answer to a question off a run, so that the two cannot drift apart. */
import type { EventType, TurnEvent } from '../core/events.ts';
import {
  ENDINGS,
  STATES,
  STATUSES,
  TRANSITIONS,
  type Ending,
  type State,
  type Status,
} from '../core/states.ts';
import { obstacle, type Obstacle } from '../scenario/mistake.ts';
import type { Edge, Question, QuestionOf, Selector } from '../scenario/quiz.ts';
import { select } from './select.ts';
import { shuffled } from './shuffle.ts';

/** The run does not hold what the question asks about. */
export class Unanswerable extends Error {
  readonly obstacle: Obstacle;

  constructor(found: Obstacle) {
    super(found.code);
    this.obstacle = found;
  }
}

export function ifAnswerable<Answer>(read: () => Answer): Answer | null {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unanswerable) return null;
    throw error;
  }
}

function mustSelect(events: readonly TurnEvent[], selector: Selector): [TurnEvent, ...TurnEvent[]] {
  const [first, ...rest] = select(events, selector);
  if (!first) throw new Unanswerable(obstacle('noEventFits', { selector }));
  return [first, ...rest];
}

export interface Prediction {
  /** The last event that the learner sees before answering. */
  asked: TurnEvent;
  decided: TurnEvent;
  options: readonly (State | Status | Ending)[];
  answer: State | Status | Ending;
}

/** States that learners expect too early, offered beside those that really can follow. */
const DISTRACTOR_STATES: readonly State[] = ['completed', 'executing', 'sampling', 'failed', 'recording'];
const STATE_OPTIONS = 4;

export function predictionOf({ what, at }: QuestionOf<'predict'>, events: readonly TurnEvent[]): Prediction {
  const after = (asked: TurnEvent): TurnEvent[] =>
    events.slice(asked.seq + 1).filter(({ turn }) => turn === asked.turn);

  if (what === 'result') {
    const [asked] = mustSelect(events, { ...at, event: 'calls_requested' });
    const results = after(asked)
      .filter((event) => event.type === 'result_recorded')
      .filter(({ request }) => request === asked.request);
    const decided = results.find(({ result }) => result.status !== 'ok') ?? results.at(-1);
    if (!decided || decided.result.status === 'unknown') throw new Unanswerable(obstacle('noResult'));
    return { asked, decided, options: STATUSES, answer: decided.result.status };
  }

  if (what === 'ending') {
    const replies = select(events, at ?? {}).filter(
      ({ type }) => type === 'calls_requested' || type === 'final_proposed',
    );
    const asked = (at ? replies[0] : replies.at(-1)) ?? mustSelect(events, at ?? {})[0];
    const decided = after(asked).find((event) => event.type === 'turn_ended');
    if (!decided) throw new Unanswerable(obstacle('turnAlreadyEnded'));
    return { asked, decided, options: ENDINGS, answer: decided.ending };
  }

  const [asked] = mustSelect(events, at ?? {});
  const decided = after(asked).find(({ state }) => state !== asked.state);
  if (!decided) throw new Unanswerable(obstacle('noNextState'));
  const candidates = [decided.state, ...TRANSITIONS[asked.state], ...DISTRACTOR_STATES].filter(
    (state) => state !== asked.state,
  );
  const offered = [...new Set(candidates)].slice(0, STATE_OPTIONS);
  return {
    asked,
    decided,
    options: STATES.filter((state) => offered.includes(state)),
    answer: decided.state,
  };
}

/** The events that carry a run's story. The rest would only lengthen the search. */
const LANDMARKS: readonly EventType[] = [
  'input_submitted',
  'input_queued',
  'interrupt_requested',
  'calls_requested',
  'result_recorded',
  'final_proposed',
  'claim_judged',
  'window_opened',
  'round_validated',
  'turn_closed',
  'turn_ended',
];

export function searchOf(
  question: QuestionOf<'find'>,
  events: readonly TurnEvent[],
): { among: TurnEvent[]; right: TurnEvent[] } {
  const right = question.events.flatMap((selector) => mustSelect(events, selector));
  // Every event of the answer's type is listed, or its being there would give it away.
  const among = events.filter(
    ({ type }) => LANDMARKS.includes(type) || right.some((event) => event.type === type),
  );
  if (new Set(right).size * 2 > among.length) throw new Unanswerable(obstacle('mostEventsRight'));
  return { among, right };
}

export function sequenceOf(
  question: QuestionOf<'order'>,
  events: readonly TurnEvent[],
): { start: TurnEvent[]; right: TurnEvent[] } {
  const right = question.events
    .map((selector) => mustSelect(events, selector)[0])
    .toSorted((a, b) => a.seq - b.seq);
  if (new Set(right).size < right.length) throw new Unanswerable(obstacle('sameEventTwice'));
  const mixed = shuffled(right, question.id);
  return { right, start: mixed.every((event, at) => event === right[at]) ? mixed.toReversed() : mixed };
}

/** The first event, from the edge's `at` onwards, that moves the run along this edge of the diagram. */
export function eventTakingEdge({ from, to, at }: Edge, events: readonly TurnEvent[]): TurnEvent {
  const [start] = mustSelect(events, at ?? {});
  const taken = events
    .slice(start.seq)
    .find(({ state, seq }) => state === to && events[seq - 1]?.state === from);
  if (!taken) throw new Unanswerable(obstacle('edgeNotTaken', { from, to }));
  return taken;
}

/** The event that settles the question as a whole. Throws `Unanswerable` if the run cannot answer the question. */
export function decidingEvent(question: Question, events: readonly TurnEvent[]): TurnEvent {
  switch (question.kind) {
    case 'predict':
      return predictionOf(question, events).decided;
    case 'find': {
      const [found] = searchOf(question, events).right;
      return (question.at && select(events, question.at)[0]) ?? found ?? mustSelect(events, {})[0];
    }
    case 'order':
      return sequenceOf(question, events).right[0] ?? mustSelect(events, {})[0];
    default: {
      const [event] = mustSelect(events, question.at ?? { nth: -1 });
      const needsHandoff = question.kind === 'fill' && question.form === 'handoff';
      if (needsHandoff && (event.type !== 'turn_ended' || event.ending === 'completed')) {
        throw new Unanswerable(obstacle('noHandoff'));
      }
      return event;
    }
  }
}
