import { describe, expect, test } from 'vitest';
import { countedRuns, lessonsOf, numberOf, whereToContinue } from './course.ts';
import { withAnswer, withRun } from './progress.ts';

const entry = (id, order, more = {}) => ({
  id,
  title: id,
  order,
  variants: [{ id: 'a' }, { id: 'b' }, { id: 'extra' }],
  questions: ['q'],
  goals: [],
  ...more,
});
const one = entry('one', 1, { path: [['a'], [null, 'b']] });
const two = entry('two', 2, { path: [[null]] });
const three = entry('three', 3, { path: [['b']] });
const course = [three, one, two];

const played = (progress, lesson, ...variants) =>
  variants.reduce((sum, variant) => withRun(sum, lesson, variant), progress);
const tried = (progress, lesson) => withAnswer(progress, lesson, 'q', { right: false, at: 1, chose: '1' });

describe('progress', () => {
  test('counts the path, where another decision stands for its run, and no extra', () => {
    expect(countedRuns(played({}, one, 'b', 'extra'), one)).toEqual([
      { variant: 'a', played: false },
      { variant: null, played: true },
    ]);
  });

  test('counts every run of a scenario that has no lesson', () => {
    expect(countedRuns({}, entry('plain', 1)).map(({ variant }) => variant)).toEqual([
      null,
      'a',
      'b',
      'extra',
    ]);
  });
});

describe('continuing', () => {
  const next = (progress, lastOpen, withQuestions = true) => {
    const found = whereToContinue(progress, course, lastOpen, withQuestions);
    return found && `${found.entry.id} ${found.left === 'run' ? found.variant : 'questions'}`;
  };
  const throughOne = played({}, one, 'a', null);

  test('goes to the next run, then the questions, then the next lesson', () => {
    expect(next(played({}, one, 'a'), 'one')).toBe('one null');
    expect(next(throughOne, 'one')).toBe('one questions');
    expect(next(tried(throughOne, one), 'one')).toBe('two null');
  });

  test('passes over questions that are switched off', () => {
    expect(next(throughOne, 'one', false)).toBe('two null');
  });

  test('stays with the lesson that was open last, and comes round to those left behind', () => {
    const progress = played(throughOne, three, 'b');
    expect(next(progress, 'two')).toBe('two null');
    expect(next(tried(progress, three), 'three')).toBe('one questions');
  });

  test('takes the furthest lesson with work when progress came from a file', () => {
    expect(next(played(throughOne, two, null), null)).toBe('two questions');
  });

  test('has nowhere to go once all is done', () => {
    const all = played(played(throughOne, two, null), three, 'b');
    expect(next(course.reduce(tried, all), 'two')).toBeNull();
  });
});

describe('a lab', () => {
  const lab = entry('lab-one', 4, { lab: true, variants: [], questions: ['lab'], goals: ['lab'] });
  const passed = (progress) =>
    withAnswer(progress, lab, 'lab', { right: true, at: 1, chose: null, goal: true });

  test.each([true, false])('is left until it is passed, with questions switched to %s', (questions) => {
    expect(whereToContinue(played({}, lab, null), [lab], null, questions)).toEqual({
      entry: lab,
      left: 'lab',
    });
    expect(whereToContinue(passed({}), [lab], null, questions)).toBeNull();
  });

  test('is numbered among the labs', () => {
    const lessons = lessonsOf([lab, ...course]);
    expect([three, lab].map((each) => numberOf(lessons, each))).toEqual([3, 1]);
  });
});
