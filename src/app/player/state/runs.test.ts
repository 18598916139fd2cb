import { expect, test, vi } from 'vitest';
import { viewAt } from '../../../analysis/view.ts';
import { spliceBetween } from '../../../runs/interventions.ts';
import { openingOf } from '../../../runs/opening.ts';
import { runPlan } from '../../../runs/run.ts';
import { DONE, planOf, sh } from '../../../runs/testing/play.ts';
import { useBranches } from '../../storage/branches.ts';
import { plainRun } from '../../routing/run-spec.ts';
import * as words from '../../../language/en/index.ts';
import { jumpTo } from './cursor.ts';
import { intervene, openRun } from './runs.ts';
import { usePlayer } from './store.ts';
import { threeAnswers } from '../story/questions.ts';
import { runName } from '../story/runs.ts';

vi.mock('../../routing/address.ts');
vi.mock('../../engine/engine.ts', () => ({
  askEngine: async (job, { plan, ...options }, { onEvent }) =>
    job === 'opening'
      ? openingOf(plan)
      : runPlan(plan, { ...options, onEvent: (event, _, closed) => onEvent(event, closed) }),
}));
vi.stubGlobal('matchMedia', () => ({ matches: true }));

const computed = () =>
  new Promise((resolve) => usePlayer.subscribe((state) => state.status !== 'running' && resolve(state)));

function open(scenario, interventions = []) {
  const plan = planOf(scenario);
  openRun({ id: 'demo', plans: [plan], quiz: [] }, plan, { ...plainRun('demo'), interventions }, null);
  return computed();
}

const EDIT = { kind: 'edit', ...spliceBetween('f', '', 'mine\n') };
const DENIED_THREE_TIMES = {
  settings: { reviewer: 'guardian' },
  model: [
    ...[0, 1, 2].map((n) =>
      sh(`echo ${n}`, { id: `s${n}`, escalate: 'why', branch: { denied: `s${n + 1}` } }),
    ),
    { id: 's3', ...DONE },
  ],
};

test('acts made before the last one’s result has come are all kept, and a later act replaces them', async () => {
  await open({ model: [sh('echo 1'), DONE] });
  jumpTo(1);
  for (const text of ['one', 'two', 'two']) intervene({ kind: 'say', text });
  const said = ({ events }) => events.filter(({ type }) => type === 'input_queued').map(({ text }) => text);
  expect(said(await computed())).toEqual(['one', 'two']);
  jumpTo(1);
  intervene({ kind: 'say', text: 'three' });
  expect(said(await computed())).toEqual(['three']);
});

test('an edit is taken only where it will really be made', async () => {
  // The guardian's third denial closes the turn in the same move as an event that does not say so.
  const { events } = await open(DENIED_THREE_TIMES);
  const lastOpen = events.findLastIndex(({ type }) => type === 'progress_checked') - 1;
  for (let cursor = lastOpen + 1; cursor < events.length; cursor++) {
    jumpTo(cursor);
    expect(
      [EDIT, { kind: 'say', text: 'hi' }, { kind: 'interrupt' }, { kind: 'take_seat' }].filter(intervene),
    ).toEqual([]);
  }
  jumpTo(lastOpen);
  expect(intervene(EDIT)).toBe(true);
  expect((await computed()).events[lastOpen + 1].type).toBe('file_edited');
});

test('an answer needs a question, and a reply or handing back needs the seat', async () => {
  await open({ model: [sh('ls'), DONE] });
  jumpTo(3);
  const acts = [{ kind: 'answer', answer: 'allow' }, { kind: 'hand_back' }, { kind: 'shell', command: 'ls' }];
  expect(acts.filter(intervene)).toEqual([]);
});

test('giving the same answer again keeps the moves after it', async () => {
  const answer = { at: '1.1.awaiting_approval', kind: 'answer', answer: 'allow' };
  const moves = [answer, { at: '1.1.recording', ...EDIT }];
  const { anchors } = await open({ model: [sh('ls', { escalate: 'why' }), DONE] }, moves);
  jumpTo(anchors.indexOf(answer.at));
  expect(intervene(answer)).toBe(true);
  expect(usePlayer.getState().shown.run.interventions).toEqual(moves);
});

test('a branch keeps the ending of each turn', async () => {
  await open({ model: [sh('ls'), DONE], turns: [{ task: 'Again.', model: [DONE] }] }, [
    { at: '1.1.executing', kind: 'interrupt' },
  ]);
  expect(useBranches.getState().branches.at(-1).endings).toEqual(['cancelled', 'completed_with_limits']);
});

test('from the guardian’s third denial on, the turn may not go on', async () => {
  const { events } = await open(DENIED_THREE_TIMES);
  const answerAt = (cursor) => threeAnswers({ view: viewAt(events, cursor), warnings: [] }, words).goOn;
  const [, second, third] = events.flatMap(({ type }, at) => (type === 'approval_answered' ? [at] : []));
  expect(answerAt(second + 1)).toMatch(/^Yes/);
  for (let cursor = third; cursor < events.length; cursor++) expect(answerAt(cursor)).toMatch(/^No:/);
});

test('another run of the scenario keeps the Code tab open, and otherwise starts at the events', async () => {
  await open({ model: [DONE] });
  for (const [tab, then] of [
    ['code', 'code'],
    ['files', 'events'],
  ]) {
    usePlayer.setState({ tab });
    expect((await open({ model: [DONE] })).tab).toBe(then);
  }
});

test('a file that one step changes twice is counted once', async () => {
  const edit = { at: '1.1.recording', kind: 'edit', ...spliceBetween('f', 'b\n', 'c\n') };
  const { events } = await open({ files: { f: 'a\n' }, model: [sh('echo b > f'), DONE] }, [edit]);
  const view = viewAt(
    events,
    events.findIndex(({ type }) => type === 'file_edited'),
  );
  expect(threeAnswers({ view, warnings: [] }, words).changed).toBe('\uE000f\uE001 +1 −1');
});

test('a change to the first turn does not read as one to a later turn', () => {
  const whatIfs = [2, 1].map((turn) => ({ turn, key: 'toolCalls', value: String(turn) }));
  expect(runName({}, { ...plainRun('demo'), whatIfs }, words)).toBe('Tool calls: 1 · Turn 2 · Tool calls: 2');
});
