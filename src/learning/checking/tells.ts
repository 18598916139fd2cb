/** Ways in which a question gives its answer away, as far as they can be known for certain. */
import { callStories, wholeCallLabel } from '../../analysis/calls.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { Question } from '../../scenario/quiz.ts';
import { ifAnswerable, searchOf } from '../answers.ts';

/** With fewer rivals, naming the call only says which one the question is about. */
const LEAST_RIVALS = 2;

/** Code that a `find` quotes, and that stands in the right event's call and in no other of its type. */
export function quotedGiveaway(question: Question, events: readonly TurnEvent[]): string | null {
  if (question.kind !== 'find' || question.ask === null) return null;
  const search = ifAnswerable(() => searchOf(question, events));
  if (!search) return null;
  const { among, right } = search;
  const stories = callStories(events);
  const callsOf = (event: TurnEvent): string => {
    if (event.type === 'calls_requested') return event.calls.map(wholeCallLabel).join('\n');
    const story = 'callId' in event ? stories.get(event.callId) : undefined;
    return story ? wholeCallLabel(story.call) : '';
  };
  const rivals = among.filter(
    (event) => !right.includes(event) && right.some(({ type }) => type === event.type),
  );
  if (rivals.length < LEAST_RIVALS) return null;
  const asks = typeof question.ask === 'string' ? [question.ask] : Object.values(question.ask);
  const quoted = asks.flatMap((ask) => [...ask.matchAll(/`([^`\n]{3,})`/g)].map(([, code = '']) => code));
  const isIn = (list: readonly TurnEvent[], code: string): boolean =>
    list.some((event) => callsOf(event).includes(code));
  return quoted.find((code) => isIn(right, code) && !isIn(rivals, code)) ?? null;
}
