import { describe, expect, test } from 'vitest';
import { catalogEntry } from '../scenario/catalog.ts';
import { sourceOf } from '../scenario/load/files/folder.ts';
import { loadScenario } from '../scenario/load/load.ts';
import { formatProblem } from '../scenario/word-problem.ts';
import { withId } from './authoring/new-id.ts';
import { lessonsOf, whereToContinue } from './course.ts';
import { byLesson } from './editions.ts';
import { standingOf } from './export/scorm/standing.ts';
import { withAnswer, withRun } from './progress.ts';
import { marksOf, scoreOf, tallyOf } from './results/tally.ts';

const folder = (id, more) => ({
  main: 'scenario.yaml',
  files: {
    'scenario.yaml': JSON.stringify({ version: 1, id, task: 'Go.', model: [{ final: 'Done.' }], ...more }),
  },
});
const load = (id, more = {}) => loadScenario(sourceOf(folder(id, more)));
const lesson = (id, order, questions, edition?) =>
  load(id, { order, edition, quiz: questions.map((each) => ({ id: each, predict: 'ending', why: 'So.' })) })
    .scenario;

const original = lesson('shop', 1, ['a', 'b'], { name: 'TypeScript' });
const last = lesson('last', 2, ['a']);
const python = lesson('shop-py', 3, ['a', 'b', 'c'], { name: 'Python', of: 'shop' });
const scenarios = [original, last, python];
const course = scenarios.map(catalogEntry);

/** Plays the scenario, and answers as many of its questions as there are marks. */
const work = (progress, scenario, ...marks) =>
  marks.reduce(
    (sum, right, at) => withAnswer(sum, scenario, scenario.quiz[at].id, { right, at, chose: null }),
    withRun(progress, scenario, null),
  );
const ids = (lessons) => lessons.map((editions) => editions.map(({ id }) => id).join());

describe('the key', () => {
  test.each([
    [{ of: 'shop' }, /`edition.name` is missing/],
    [{ name: 'Python', of: 'mine' }, /names this scenario itself/],
    [{ name: 'Python', off: 'shop' }, /Did you mean `of`/],
    ['shop', /`edition`/],
  ])('refuses %j', (edition, message) => {
    expect(load('mine', { edition }).problems.map((each) => formatProblem(each, 'en'))).toEqual([
      expect.stringMatching(message),
    ]);
  });

  test('is left out of a copy', () => {
    const copy = withId(folder('shop-py', { edition: python.edition }), 'mine');
    expect(loadScenario(sourceOf(copy)).scenario).not.toHaveProperty('edition');
  });
});

test('editions make one lesson, at the place of the first', () => {
  expect(ids(lessonsOf(course))).toEqual(['shop,shop-py', 'last']);
});

test('editions belong together without their original, in a chain and in a circle', () => {
  const of = (id, other) => ({ id, edition: { name: id, of: other } });
  const entries = [
    of('a', 'absent'),
    of('x', 'y'),
    of('b', 'absent'),
    of('y', 'x'),
    of('c', 'b'),
    of('z', 'y'),
  ];
  expect(ids(byLesson(entries))).toEqual(['a,b,c', 'x,y,z']);
});

test('continuing stays in the edition in use, and moves on once either is finished', () => {
  const next = (progress, lastOpen) => whereToContinue(progress, course, lastOpen, true)?.entry.id;
  expect(next(work({}, python), null)).toBe('shop-py');
  expect(next(work({}, python), 'shop')).toBe('shop-py');
  expect(next(work(work({}, python, true), original), 'shop')).toBe('shop');
  expect(next(work({}, python, true, false, true), 'shop-py')).toBe('last');
  expect(next(work(work({}, original, true, true), last, true), 'shop-py')).toBeUndefined();
});

describe('an LMS', () => {
  const rest = work({}, last, true);

  test.each([
    ['the original', work(rest, original, true, true), { completed: true, score: 100 }],
    ['the other edition', work(rest, python, true, false, true), { completed: true, score: 75 }],
    [
      'both',
      work(work(rest, original, false, false), python, true, true, true),
      { completed: true, score: 100 },
    ],
    [
      'a part of each',
      work(work(rest, original, true), python, false, true),
      { completed: false, score: 67 },
    ],
    ['neither', rest, { completed: false, score: 33 }],
  ])('counts the lesson once after %s', (_, progress, standing) => {
    expect(standingOf(progress, course)).toEqual(standing);
  });

  test('takes an edition that is alone in its course as any other lesson', () => {
    expect(standingOf(work({}, python, true, true, true), [course[2]])).toEqual({
      completed: true,
      score: 100,
    });
  });
});

test('in a class, nobody loses marks for the edition that they did not take', () => {
  const students = [
    work({}, original, true, true),
    work({}, python, true, true, true),
    work(work({}, original, false), python, true),
  ];
  const tallies = tallyOf(
    students.map((progress) => ({ progress })),
    scenarios,
  );
  expect(students.map((progress) => scoreOf(progress, tallies))).toEqual([
    { played: 1, marks: [true, true], answered: 2, right: 2 },
    { played: 1, marks: [true, true, true], answered: 3, right: 3 },
    { played: 1, marks: [true, null, null], answered: 1, right: 1 },
  ]);
  expect(marksOf(students[2], tallies)).toEqual([false, null, true, null, null]);
});
