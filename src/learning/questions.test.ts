import { expect, test } from 'vitest';
import { word } from '../language/coded.ts';
import { obstacles } from '../language/en/problems/checks.ts';
import { loadScenario } from '../scenario/load/load.ts';
import { DONE, fix, sh, TWO_FAULTS } from '../runs/testing/play.ts';
import { shuffled } from './shuffle.ts';
import { missingTranslations } from './checking/translations.ts';
import { checked } from './testing/checked.ts';

const MODEL = [sh('cat nope', { id: 'look' }), fix('a'), fix('b'), { id: 'report', ...DONE }];

const written = (more: object) =>
  JSON.stringify({ version: 1, id: 'demo', task: 'Fix it.', ...TWO_FAULTS, model: MODEL, ...more });
const load = (more: object) => loadScenario({ name: 'demo', bytes: written(more) });

async function proved(question: object, more: object = {}) {
  const [value] = (await checked(written({ quiz: [{ id: 'q', ask: 'Which?', ...question }], ...more }))).runs;
  const [{ answer, problem }] = value.questions;
  expect(value.passed).toBe(problem === null);
  return problem ? word(obstacles, problem) : answer;
}

test('a prediction’s answer follows the run', async () => {
  expect(await proved({ predict: 'result', at: { step: 'look' } })).toBe('error');
  expect(await proved({ predict: 'result', at: { step: 'look' } }, { budgets: { toolCalls: 0 } })).toBe(
    'aborted',
  );
  expect(await proved({ predict: 'state', at: { step: 'report', event: 'final_proposed' } })).toBe(
    'verifying',
  );
  expect(await proved({ predict: 'box', at: { step: 'look', event: 'result_recorded' } })).toBe('adjust');
  expect(await proved({ predict: 'ending' })).toBe('completed');
  expect(await proved({ predict: 'ending' }, { budgets: { toolCalls: 2 } })).toBe('completed_with_limits');
});

const goal = (ending: string, toolCalls: number) => ({
  goal: { runs: [{ ending }], using: ['toolCalls'], solution: { toolCalls } },
});

test.each([
  [{ find: [{ status: 'error' }] }, null],
  [goal('failed', 1), null],
  [{ fill: 'gate' }, null],
  [{ edges: [{ from: 'verify', to: 'ending', when: 'x', at: { step: 'report' } }] }, null],
  [
    { edges: [{ from: 'verify', to: 'decide', when: 'x', at: { step: 'look' } }] },
    'the run does not go from verify to decide where the edge says',
  ],
  [
    { predict: 'result', at: { step: 'look' }, show: { events: [{ status: 'error' }] } },
    'it shows {"status":"error"}, which happens only after the prediction is asked',
  ],
  [{ find: [{ status: 'denied' }] }, 'no event fits {"status":"denied"}'],
  [{ find: [{ turn: 1 }] }, 'most of the events would be right'],
  [{ order: [{ event: 'turn_closed' }, { state: 'finalizing' }] }, 'two selectors name the same event'],
  [{ fill: 'handoff' }, 'only a turn that ended short of `completed` has a handoff'],
  [
    { edges: [{ from: 'checking_permission', to: 'awaiting_approval', when: 'x', at: { step: 'look' } }] },
    'the run does not go from checking_permission to awaiting_approval where the edge says',
  ],
  [goal('completed', 9), 'its goal is met before anything is changed'],
  [goal('failed', 2), 'with its solution, demo ends completed_with_limits (budget)'],
])('check of %j says %s', async (question, said) => {
  expect(await proved(question)).toBe(said);
});

test.each([
  [{ predict: 'result', at: { step: 'lok' } }, 'There is no step `lok`'],
  [{ predict: 'ending', show: { events: [{ step: 'lok' }] } }, 'There is no step `lok`'],
  [{ ask: '?', edges: [{ from: 'decide', to: 'observe', when: 'x' }] }, 'No edge leads from'],
  [{ ask: '?', edges: [{ from: 'review', to: 'triage', when: 'x' }] }, 'has no box `review`'],
  [{ predict: 'state' }, 'Say where to ask it'],
  [{ variant: 'other', fill: 'gate' }, 'There is no variant `other`'],
  [{ find: [{ status: 'ok' }] }, 'Add `ask`'],
  [{ ask: '?', edges: [{ from: 'sampling', to: 'executing', when: 'x' }] }, 'No edge leads from'],
  [
    {
      ask: '?',
      choice: [
        { text: 'a', why: 'b' },
        { text: 'c', why: 'd' },
      ],
    },
    'exactly one answer',
  ],
  [
    { ask: '?', edges: [{ from: 'sampling', to: 'parsing', when: 'x', variant: 'v' }] },
    'There is no variant `v`',
  ],
  [
    {
      ask: '?',
      goal: {
        ...goal('failed', 1).goal,
        using: ['gate', 'risk'],
        maxChanges: 1,
        solution: { gate: false, risk: 1 },
      },
    },
    'changes more settings than this',
  ],
  [
    { ask: '?', goal: { runs: [{ ending: 'failed' }], using: ['gate'], solution: { risk: 1 } } },
    'cannot change `risk`',
  ],
])('loading %j is refused: %s', (question, message) => {
  expect(load({ quiz: [{ id: 'q', ...question }] }).problems.map((problem) => problem.message)).toEqual([
    expect.stringContaining(message),
  ]);
});

test('a find that quotes its answer’s command is warned of, and one that asks about it is not', async () => {
  const found = async (ask: string) =>
    (await checked(written({ quiz: [{ id: 'q', ask, find: [{ status: 'error' }] }] }))).found;
  expect(await found('Where did `cat nope` fail?')).toEqual([expect.stringContaining('quotes `cat nope`')]);
  expect(await found('Which call exited with `1`?')).toEqual([]);
});

test('a translation is missing only where other texts have that language', () => {
  expect(missingTranslations(load({}).scenario)).toEqual([]);
  const { scenario } = load({ title: { en: 'Demo', zh: '演示' } });
  expect(missingTranslations(scenario)).toEqual([
    { text: 'Fix it.', lacks: ['zh'] },
    { text: 'Done.', lacks: ['zh'] },
  ]);
});

test('an answer written first lands in every place about equally often', () => {
  const counts = [0, 0, 0];
  for (let id = 0; id < 900; id++) counts[shuffled([0, 1, 2], `question-${id}`).indexOf(0)]++;
  expect(Math.min(...counts)).toBeGreaterThan(250);
});
