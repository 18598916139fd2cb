import { expect, test } from 'vitest';
import { fetchWords } from '../language/words.ts';
import { DONE, fix, sh, TWO_FAULTS } from '../runs/testing/play.ts';
import { LOCAL_RUNNER } from './checking/local-runner.ts';
import { neutralLines } from './export/event-lines.ts';
import { paperOf } from './export/paper.ts';
import { fitsForm, markOf } from './marking.ts';
import { shownBy, showsTitle } from './shown.ts';
import { loaded } from './testing/checked.ts';

const scenario = loaded(
  JSON.stringify({
    version: 1,
    id: 'demo',
    task: 'Fix it.',
    ...TWO_FAULTS,
    budgets: { toolCalls: 9 },
    model: [sh('cat nope', { id: 'look' }), sh('ls', { id: 'list' }), fix('a'), fix('b'), DONE],
    quiz: [
      { id: 'predict', predict: 'result', at: { step: 'list' } },
      {
        id: 'edges',
        ask: '?',
        edges: [{ from: 'decide', to: 'act', when: 'x' }],
        show: { title: true, settings: ['gate'], events: [{ step: 'look' }] },
      },
      { id: 'fill', fill: 'gate' },
      {
        id: 'goal',
        ask: '改一改。',
        goal: {
          runs: [{ ending: 'failed' }],
          using: ['toolCalls', 'gate'],
          solution: { toolCalls: 1, gate: false },
        },
      },
    ],
  }),
);
const [predict, edges, fill, goal] = scenario.quiz;
const events = await LOCAL_RUNNER.eventsOf(scenario.plans[0]);

test('a prediction shows the task, the settings that matter and its lead-up, and nothing later', () => {
  const shown = shownBy(predict, events);
  expect(shown.task.text).toBe('Fix it.');
  expect(shown.settings).toEqual(expect.arrayContaining(['toolCalls', 'sandbox', 'approval', 'checks']));
  expect(shown.settings).not.toContain('tokens');
  expect(shown.events.map(({ type, request }) => `${request} ${type}`)).toEqual([
    '1 result_recorded',
    '2 calls_requested',
  ]);
});

test('an author picks what is shown, and a title is hidden unless it is safe or asked for', () => {
  expect(shownBy(edges, events)).toMatchObject({
    task: null,
    settings: ['gate'],
    events: [{ type: 'result_recorded', request: 1 }],
  });
  expect(scenario.quiz.map(showsTitle)).toEqual([false, true, true, true]);
});

test('the lines of a search do not say how an event came out', async () => {
  const line = neutralLines(events, await fetchWords('en'));
  expect(events.map(line).join('\n')).not.toMatch(/Allowed|Completed|Claimed|Accepted|exit \d/);
});

test('a form that was stored for another question of the same id is set aside', () => {
  expect([{ 0: 'parsing' }, { chose: 'ok' }, { 0: 'act' }].map((form) => fitsForm(edges, form))).toEqual([
    false,
    false,
    true,
  ]);
  expect([fill, goal].map((question) => fitsForm(question, { chose: 'ok' }))).toEqual([false, false]);
  expect(fitsForm(fill, { 0: 'npm test', revealed: '' })).toBe(true);
  expect(markOf(fill, events, { 0: 'parsing' })).toBeNull();
});

test('a Chinese key names a goal’s settings and solution in Chinese', async () => {
  const { ask, body } = (await paperOf(scenario, 'zh', LOCAL_RUNNER.eventsOf)).questions.at(-1);
  expect(ask).toContain('工具调用、门禁');
  expect([ask, ...body.answer].join('')).not.toMatch(/[a-z]/i);
});
