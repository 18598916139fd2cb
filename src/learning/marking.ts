/** Marks what a learner submitted. Only the submission is stored, so a mark follows a corrected question. */
import { ALL_BOXES, BOXES } from '../analysis/diagrams.ts';
import type { TurnEvent } from '../core/events.ts';
import { primary } from '../core/text.ts';
import type { Edge, Option, Question, QuestionOf } from '../scenario/quiz.ts';
import { WHAT_IF_KEYS } from '../scenario/what-if.ts';
import { diagramAsked, predictionOf, searchOf, sequenceOf } from './answers.ts';

/** What was picked, sorted or typed, as the fields of a form. */
export type Fields = Readonly<Record<string, string>>;

export interface Mark {
  right: boolean;
  /** What was chosen, where that can be named. */
  chose: string | null;
  option?: Option;
}

/** `null` if the submission no longer fits the question. A goal is marked by running it, in `tryGoal`. */
export function markOf(question: Question, events: readonly TurnEvent[], given: Fields): Mark | null {
  const { chose = '' } = given;
  switch (question.kind) {
    case 'predict': {
      const { options, answer } = predictionOf(question, events);
      return options.some((option) => option === chose) ? { right: chose === answer, chose } : null;
    }
    case 'find': {
      const { among, right } = searchOf(question, events);
      const event = among.find(({ seq }) => String(seq) === chose);
      return event ? { right: right.includes(event), chose } : null;
    }
    case 'order': {
      const order = orderIn(given, sequenceOf(question, events).right);
      return order && { right: misplacedIn(order) === null, chose: null };
    }
    case 'edges':
      return question.edges.every((_, at) => BOXES[diagramAsked(question)].some((box) => box === given[at]))
        ? { right: wrongEdges(question, given).length === 0, chose: null }
        : null;
    case 'choice': {
      const at = question.options.findIndex(({ text }) => primary(text) === chose);
      const option = question.options[at];
      return option ? { right: option.correct, chose: String(at + 1), option } : null;
    }
    case 'fill':
      return given.mark === undefined ? null : { right: given.mark === 'right', chose: null };
    case 'goal':
      return null;
  }
}

/** Whether stored fields belong to this question. It may have been rewritten since, under the same id. */
export function fitsForm(question: Question, fields: Fields): boolean {
  const entries = Object.entries(fields);
  const isRow = (name: string): boolean => /^\d+$/.test(name);
  const isBox = (value: string, boxes: readonly string[]): boolean => value === '' || boxes.includes(value);
  switch (question.kind) {
    case 'edges':
      return entries.every(([name, value]) => isRow(name) && isBox(value, BOXES[diagramAsked(question)]));
    case 'fill': {
      // A form and a diagram both number their rows, but a diagram's answers are all boxes.
      const wasDiagram =
        entries.length > 1 && entries.every(([, value]) => value !== '' && isBox(value, ALL_BOXES));
      return !wasDiagram && entries.every(([name]) => isRow(name) || name === 'revealed' || name === 'mark');
    }
    case 'goal':
      return entries.every(([name]) => WHAT_IF_KEYS.some((key) => key === name));
    default:
      return entries.every(([name]) => name === (question.kind === 'order' ? 'order' : 'chose'));
  }
}

export const orderField = (order: readonly TurnEvent[]): Fields => ({
  order: order.map(({ seq }) => seq).join(' '),
});

/** The items as the learner sorted them, or `null` if they sorted others. */
export function orderIn({ order = '' }: Fields, items: readonly TurnEvent[]): TurnEvent[] | null {
  const sorted = [...new Set(order.split(' '))].flatMap(
    (seq) => items.find((item) => String(item.seq) === seq) ?? [],
  );
  return sorted.length === items.length ? sorted : null;
}

/** The item furthest from its place. The others may only have been pushed aside by it. */
export function misplacedIn(order: readonly TurnEvent[]): TurnEvent | null {
  const right = order.toSorted((a, b) => a.seq - b.seq);
  const distances = order.map((event, at) => Math.abs(right.indexOf(event) - at));
  const furthest = Math.max(...distances);
  return furthest === 0 ? null : (order[distances.indexOf(furthest)] ?? null);
}

export const wrongEdges = ({ edges }: QuestionOf<'edges'>, given: Fields): Edge[] =>
  edges.filter(({ to }, at) => given[at] !== to);
