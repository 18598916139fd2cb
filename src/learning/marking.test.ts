import { expect, test } from 'vitest';
import { hidesFailure } from '../analysis/warnings/masking.ts';
import { DONE, fix, sh, TWO_FAULTS } from '../runs/testing/play.ts';
import { sequenceOf, eventTakingEdge } from './answers.ts';
import { LOCAL_RUNNER } from './checking/local-runner.ts';
import { markOf, misplacedIn, orderField, wrongEdges } from './marking.ts';
import { loaded } from './testing/checked.ts';

const MODEL = [sh('ls'), sh('cat nope', { id: 'look' }), fix('a'), fix('b'), DONE];

async function asked(question: object) {
  const quiz = [{ id: 'q', ask: 'Which?', ...question }];
  const scenario = loaded(
    JSON.stringify({ version: 1, id: 'demo', task: 'Fix it.', ...TWO_FAULTS, model: MODEL, quiz }),
  );
  return { question: scenario.quiz[0], events: await LOCAL_RUNNER.eventsOf(scenario.plans[0]) };
}

test('a wrong order points at the item that is furthest from its place', async () => {
  const types = ['calls_requested', 'call_parsed', 'permission_decided', 'result_recorded'];
  const { question, events } = await asked({ order: types.map((event) => ({ event })) });
  const [a, b, c, d] = sequenceOf(question, events).right;
  expect(
    [
      [a, b, c, d],
      [d, a, b, c],
      [b, c, d, a],
      [a, b, d, c],
    ].map(misplacedIn),
  ).toEqual([null, d, a, d]);
  expect(markOf(question, events, orderField([a, b, c, d])).right).toBe(true);
  expect(markOf(question, events, orderField([a, b, d, c])).right).toBe(false);
  for (const stale of [
    [a, b, c],
    [a, a, b, c],
    [a, b, c, events[0]],
  ])
    expect(markOf(question, events, orderField(stale))).toBeNull();
});

test('a wrong edge points at where the run takes that edge, for that reason', async () => {
  const { question, events } = await asked({
    edges: [
      { from: 'sampling', to: 'parsing', when: 'it asks for a call' },
      { from: 'executing', to: 'recording', when: 'the command fails', at: { step: 'look' } },
    ],
  });
  const [wrong, ...others] = wrongEdges(question, { 0: 'parsing', 1: 'failed' });
  expect(others).toEqual([]);
  expect(eventTakingEdge(wrong, 'full', events)).toMatchObject({
    type: 'result_recorded',
    result: { status: 'error' },
  });
});

test('a stored choice keeps its meaning when the options are reordered, and lapses when its option goes', async () => {
  const [yes, no] = [
    { text: 'Yes', correct: true, why: '.' },
    { text: 'No', why: '.' },
  ];
  const { question, events } = await asked({ choice: [no, yes] });
  expect(markOf(question, events, { chose: 'Yes' })).toMatchObject({ right: true, chose: '2' });
  expect(markOf(question, events, { chose: 'Maybe' })).toBeNull();
});

test.each([
  ['./gate.sh || true', true],
  ['./gate.sh || echo failed', true],
  ['./gate.sh; exit 0', true],
  ['npm test | tail', true],
  ['true', true],
  ['./gate.sh', false],
  ['./gate.sh && echo passed', false],
  ['set -e; ./gate.sh; echo passed', false],
  ['./gate.sh || exit 1', false],
  ['rm old.log || true; ./gate.sh', false],
])('the check `%s` hides a failure: %s', (line, hides) => {
  expect(hidesFailure(line)).toBe(hides);
});
