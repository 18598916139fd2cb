/**
 * Progress in the 4,096 characters that SCORM 1.2 keeps for a learner. The text is a version, a
 * form and a body, joined by dots. The first form that fits is used:
 *
 * - `k`: a token for each run played and question answered, keyed by a hash of its ids, so that it
 *   outlives a change to the course. What was chosen follows the key, for as long as there is room.
 * - `p`: two of them to a character, in the order of the course, after a hash of that order.
 */
import { hashOf } from '../../../core/hash.ts';
import type { CatalogEntry } from '../../../scenario/catalog.ts';
import { own, progressIn, type Lesson, type Progress } from '../../progress.ts';

export const MOST_SUSPENDED = 4096;
const VERSION = 1;

export type Outline = readonly (Lesson & Pick<CatalogEntry, 'variants' | 'edition' | 'lab'>)[];

/** One thing that a learner can have done. */
interface Slot {
  scenario: Lesson;
  kind: 'run' | 'question';
  id: string;
}

/** 0 is untouched. A played run is 1. An answer is 1, plus 1 if the first was right, plus 2 if the latest was. */
interface Mark {
  state: number;
  chose: string | null;
}

const STATES = 5;
const KEY_LENGTH = 7;
const TOKEN = /^([\da-z]{7})([1-4])(\w*)$/;
/** Base 25 holds two states in one digit. */
const PAIRS = STATES * STATES;

const keyOf = (text: string): string => hashOf(text).toString(36).padStart(KEY_LENGTH, '0');
const slotKey = ({ scenario, kind, id }: Slot): string => keyOf(`${scenario.id}/${kind}/${id}`);
const orderKey = (slots: readonly Slot[]): string => keyOf(slots.map(slotKey).join(''));

function slotsOf(outline: Outline): Slot[] {
  return outline.flatMap((scenario) => [
    ...['', ...scenario.variants.map(({ id }) => id)].map((id): Slot => ({ scenario, kind: 'run', id })),
    ...scenario.questions.map((id): Slot => ({ scenario, kind: 'question', id })),
  ]);
}

function markOf(progress: Progress, { scenario, kind, id }: Slot): Mark {
  const { runs, questions } = progressIn(progress, scenario);
  if (kind === 'run') return { state: Number(runs.includes(id)), chose: null };
  const answer = own(questions, id);
  if (!answer) return { state: 0, chose: null };
  return { state: 1 + Number(answer.first) + 2 * Number(answer.latest), chose: answer.chose };
}

export function writeSuspendData(progress: Progress, outline: Outline): string {
  const slots = slotsOf(outline);
  const marks = slots.map((slot) => ({ slot, ...markOf(progress, slot) }));
  const keyed = (withChoices: boolean): string => {
    const tokens = marks
      .filter(({ state }) => state > 0)
      .map(({ slot, state, chose }) => {
        const choice = withChoices && chose !== null && /^\w+$/.test(chose) ? chose : '';
        return `${slotKey(slot)}${state}${choice}`;
      });
    return [VERSION, 'k', ...tokens].join('.');
  };
  const fitting = [keyed(true), keyed(false)].find(({ length }) => length <= MOST_SUSPENDED);
  if (fitting) return fitting;

  const digits = marks.flatMap(({ state }, at) =>
    at % 2 === 0 ? (state * STATES + (marks[at + 1]?.state ?? 0)).toString(PAIRS) : [],
  );
  // Past some 8,000 runs and questions, the end of the course is not remembered.
  return [VERSION, 'p', orderKey(slots), digits.join('')].join('.').slice(0, MOST_SUSPENDED);
}

/** Keeps whatever can be read. */
export function readSuspendData(text: string, outline: Outline): Progress | 'newer' {
  const [version = '', form, ...body] = text.trim().split('.');
  if (/^\d+$/.test(version) && Number(version) > VERSION) return 'newer';
  if (version !== String(VERSION)) return {};
  const slots = slotsOf(outline);
  if (form === 'k') return progressOf(slots, keyedMarks(slots, body));
  // The record may be from before the course had labs.
  const written = [slots, slotsOf(outline.filter(({ lab }) => !lab))].find(
    (each) => body[0] === orderKey(each),
  );
  return form === 'p' && written ? progressOf(written, packedMarks(body[1] ?? '')) : {};
}

function keyedMarks(slots: readonly Slot[], tokens: readonly string[]): (Mark | undefined)[] {
  const marks = new Map<string, Mark>();
  for (const token of tokens) {
    const [, key, state, chose] = TOKEN.exec(token) ?? [];
    if (key) marks.set(key, { state: Number(state), chose: chose || null });
  }
  return slots.map((slot) => marks.get(slotKey(slot)));
}

function packedMarks(digits: string): Mark[] {
  return digits.split('').flatMap((digit) => {
    const pair = Number.parseInt(digit, PAIRS) || 0;
    return [Math.floor(pair / STATES), pair % STATES].map((state) => ({ state, chose: null }));
  });
}

function progressOf(slots: readonly Slot[], marks: readonly (Mark | undefined)[]): Progress {
  const progress: Progress = {};
  for (const [at, { scenario, kind, id }] of slots.entries()) {
    const { state, chose } = marks[at] ?? { state: 0, chose: null };
    if (state === 0) continue;
    const done = own(progress, scenario.id) ?? { title: scenario.title, runs: [], questions: {} };
    progress[scenario.id] = done;
    if (kind === 'run') done.runs.push(id);
    else
      done.questions[id] = {
        first: state % 2 === 0,
        latest: state > 2,
        chose,
        ...(scenario.goals.includes(id) && { goal: true }),
      };
  }
  return progress;
}
