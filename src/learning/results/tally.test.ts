import { expect, test } from 'vitest';
import { loaded } from '../testing/checked.ts';
import { runPlan } from '../../runs/run.ts';
import { TINY_LAB } from '../grading/testing/tiny-lab.ts';
import { answered } from '../testing/progress.ts';
import { solvesGoal } from './replay-goal.ts';
import { scoreOf, tallyOf } from './tally.ts';

function lesson(title: string, options: string[]) {
  const choice = options.map((text) => ({ text, correct: text === 'right', why: `Why ${text}` }));
  const goal = { runs: [{ ending: 'failed' }], using: ['toolCalls'], solution: { toolCalls: 0 } };
  const quiz = [
    { id: 'q', ask: '?', choice },
    { id: 'g', ask: '?', goal },
  ];
  return loaded(JSON.stringify({ version: 1, id: 's', title, task: 'Hi.', model: [{ final: 'Hi.' }], quiz }));
}

const LESSON = lesson('Lesson', ['right', 'near', 'far']);
const REORDERED = lesson('Lesson', ['near', 'right', 'far']);

const chose = (scenario, text: string, linked = false) => {
  const at = scenario.quiz[0].options.findIndex((option) => option.text === text);
  return answered({}, { ...scenario, linked }, 'q', text === 'right', String(at + 1), { option: text });
};
/** As a file holds it that has only ids and numbers. */
const bare = (right: boolean, number: string) => answered({}, 's', 'q', right, number);

const tallied = (students, known) =>
  tallyOf(
    students.map((progress) => ({ progress })),
    known,
  );
const mistakes = (students, known) =>
  tallied(students, known)[0].questions[0].mistakes.map(({ option, why, students }) => [
    option,
    why,
    students,
  ]);

test('an option is known by its words, however it is ordered and whichever version is at hand', () => {
  const students = [chose(LESSON, 'near'), chose(REORDERED, 'near'), chose(REORDERED, 'right')];
  for (const known of [[LESSON], [REORDERED], [LESSON, REORDERED], [REORDERED, LESSON]])
    expect(mistakes(students, known)).toEqual([['near', 'Why near', 2]]);
  expect(mistakes(students, [])).toEqual([['near', null, 2]]);
});

test('a bare number is read in the version that fits the marks, and is never called the right answer', () => {
  const students = [bare(false, '2'), bare(true, '1')];
  expect(mistakes(students, [REORDERED, LESSON])).toEqual([['near', 'Why near', 1]]);
  expect(mistakes(students, [REORDERED])).toEqual([[null, null, 1]]);
  expect(mistakes(students, [LESSON, lesson('Copy', ['right', 'far', 'near'])])).toEqual([[null, null, 1]]);
});

test('two scenarios with one id are counted apart, and a reworded title is not a third', () => {
  const [copy, reworded] = [lesson('Copy', ['far', 'right']), lesson('The lesson', ['right', 'near'])];
  const students = [
    chose(LESSON, 'right'),
    chose(copy, 'far', true),
    chose(reworded, 'near'),
    bare(true, '1'),
  ];
  expect(tallied(students, [LESSON])).toMatchObject([
    { id: 's', title: 'Lesson', answered: 3, right: 2 },
    { id: 's~2', title: 'Copy', scenario: null, answered: 1, right: 0 },
  ]);
});

test('a link whose title was corrected is one scenario, and a student who had both counts once', () => {
  const mistyped = lesson('Lseson', ['right', 'near', 'far']);
  const both = answered(chose(mistyped, 'near', true), { ...LESSON, linked: true }, 'q', true, '1');
  expect(tallied([both, chose(mistyped, 'right', true)], [LESSON])).toMatchObject([
    { id: 's', title: 'Lesson', sharesTitle: false, answered: 2, right: 1 },
  ]);
});

test('a student’s score has a place for every question, and a goal counts at any attempt', () => {
  const explored = answered(answered({}, 's', 'g', false), 's', 'g', true);
  expect(scoreOf(explored, tallied([explored], [LESSON]))).toEqual({
    played: 0,
    marks: [null, true],
    answered: 1,
    right: 1,
  });
});

test('a lab’s mark is never counted, whether or not the lab is at hand', () => {
  const progress = answered(bare(true, '1'), 'tiny-lab', 'lab', true, null, { goal: true });
  for (const known of [[], [loaded(TINY_LAB)]])
    expect(tallied([progress], known).map(({ id }) => id)).toEqual(['s']);
});

test('a goal counts as its settings play, and by its mark only where the file has none', async () => {
  const goal = { runs: [{ ending: 'failed' }], using: ['toolCalls'], solution: { toolCalls: 0 } };
  const model = [{ shell: 'ls' }, { final: 'Hi.' }];
  const scenario = loaded(
    JSON.stringify({ version: 1, id: 's', task: 'Hi.', model, quiz: [{ id: 'g', ask: '?', goal }] }),
  );
  const claims = [
    { toolCalls: '0' },
    { toolCalls: '9' },
    { toolCalls: 'x' },
    { toolCalls: '0', gate: 'false' },
  ];
  const solved = new Map();
  for (const settings of claims)
    solved.set(
      settings,
      await solvesGoal(scenario, scenario.quiz[0], settings, async (plan) => (await runPlan(plan)).events),
    );
  const students = [...claims, undefined].map((settings) => ({
    progress: answered({}, 's', 'g', true, null, { goal: true, settings }),
  }));
  const [{ questions }] = tallyOf(students, [scenario], (_, settings) => solved.get(settings));
  expect([...questions[0].marks.values()]).toEqual([true, false, false, false, true]);
});
