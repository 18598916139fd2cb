import { expect, test } from 'vitest';
import { standingOf } from './standing.ts';
import { MOST_SUSPENDED, readSuspendData, writeSuspendData } from './suspend-data.ts';

const range = (length: number) => Array.from({ length }, (_, at) => at);
const outlineOf = (scenarios: number) =>
  range(scenarios).map((at) => ({
    id: `场景-${at}`,
    variants: range(5).map((v) => ({ id: `v${v}` })),
    questions: range(6).map((q) => `q${q}`),
    goals: [],
  }));
const everything = (outline, chose: string | null) =>
  Object.fromEntries(
    outline.map(({ id, variants, questions }) => [
      id,
      {
        runs: ['', ...variants.map((variant) => variant.id)],
        questions: Object.fromEntries(
          questions.map((question, at) => [question, { first: at % 2 === 0, latest: at % 3 === 0, chose }]),
        ),
      },
    ]),
  );

test.each([
  [18, 'denied'],
  [35, null],
  [600, null],
])('all of a course of %i scenarios fits, and comes back', (scenarios, chose) => {
  const outline = outlineOf(scenarios);
  const text = writeSuspendData(everything(outline, 'denied'), outline);
  expect(text.length).toBeLessThanOrEqual(MOST_SUSPENDED);
  expect(text).toMatch(/^[\w.]+$/);
  expect(readSuspendData(text, outline)).toEqual(everything(outline, chose));
});

test('progress outlives a change to the course, and a newer version is not misread', () => {
  const [first, second, third] = outlineOf(3);
  const text = writeSuspendData(everything([first, second], '2'), [first, second]);
  expect(readSuspendData(text, [third, second])).toEqual(everything([second], '2'));
  expect(readSuspendData('2.k.anything', [first])).toBe('newer');
});

test('a course is complete once all is played and tried, and first attempts give the score', () => {
  const outline = outlineOf(2);
  expect(standingOf(everything(outline.slice(1), null), outline)).toEqual({ completed: false, score: 25 });
  expect(standingOf(everything(outline, null), outline)).toEqual({ completed: true, score: 50 });
});

const LAB = { id: 'lab-loop', lab: true, variants: [], questions: ['lab'], goals: ['lab'] };

test.each([18, 600])('a record of %i scenarios opens whole once the course has gained a lab', (scenarios) => {
  const before = outlineOf(scenarios);
  const progress = everything(before, null);
  expect(readSuspendData(writeSuspendData(progress, before), [LAB, ...before])).toEqual(progress);
});

test('a lab is completed and scored by passing it, and not by playing its demonstration', () => {
  const watched = { [LAB.id]: { runs: [''], questions: {} } };
  expect(standingOf(watched, [LAB])).toEqual({ completed: false, score: 0 });
  const passed = { [LAB.id]: { runs: [], questions: { lab: { first: true, latest: true, chose: null } } } };
  const resumed = readSuspendData(writeSuspendData(passed, [LAB]), [LAB]);
  expect(standingOf(resumed, [LAB])).toEqual({ completed: true, score: 100 });
});
