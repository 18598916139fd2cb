import { expect, test } from 'vitest';
import { anchorTracker } from '../analysis/anchors.ts';
import { carryMoves, noteMoves } from './carry-moves.ts';
import { spliceBetween } from './interventions.ts';
import { runPlan } from './run.ts';
import { DONE, planOf, sh } from './testing/play.ts';
import { withWhatIfs } from './what-if-plans.ts';

async function carry(scenario, moves, key, value) {
  const written = planOf(scenario);
  const plan = withWhatIfs(written, [{ turn: 1, key, value }]);
  const carried = await carryMoves(plan, await noteMoves(written, moves));
  const run = await runPlan(plan, { interventions: carried.interventions, attended: true });
  // Otherwise the player would refuse the run's link.
  expect(run.events.map(anchorTracker())).toEqual(
    expect.arrayContaining(carried.interventions.map(({ at }) => at)),
  );
  return { ...carried, run };
}

const SEATED = [
  { at: '1.0.queued', kind: 'take_seat' },
  { at: '1.1.building_context', kind: 'shell', command: 'touch one', escalate: false },
  { at: '1.2.building_context', kind: 'shell', command: 'touch two', escalate: false },
  { at: '1.3.building_context', kind: 'final', text: 'Done.', fields: {} },
];

test('moves in the model’s seat are made again', async () => {
  const { interventions, lost, run } = await carry({ model: [DONE] }, SEATED, 'gate', 'false');
  expect([interventions, lost]).toEqual([SEATED, []]);
  expect(Object.keys(run.files())).toEqual(['one', 'two']);
});

test('moves that the run no longer reaches are named', async () => {
  const { lost } = await carry({ model: [DONE] }, SEATED, 'time', '1');
  expect(lost).toEqual(SEATED.slice(2).map((move) => ({ move, why: 'place' })));
});

test('a new question is answered for the learner only if a move of theirs lies beyond it', async () => {
  const scenario = { user: { approvals: ['allow'] }, model: [DONE] };
  const { supplied, lost, run } = await carry(scenario, SEATED.slice(0, 3), 'approval', 'untrusted');
  expect([supplied, lost]).toEqual([[{ at: '1.1.awaiting_approval', kind: 'answer', answer: 'allow' }], []]);
  expect(run.events.at(-1)).toMatchObject({ type: 'approval_requested', request: 2 });
});

test('a move that the scenario’s answer to a new question cuts off is named with that reason', async () => {
  const model = [sh('touch a'), sh('ls', { escalate: 'why' }), DONE];
  const move = { at: '1.2.awaiting_approval', kind: 'answer', answer: 'allow' };
  const { lost, run } = await carry(
    { user: { approvals: ['cancel'] }, model },
    [move],
    'approval',
    'untrusted',
  );
  expect(lost).toEqual([{ move, why: 'approval' }]);
  expect(run.events.at(-1)).toMatchObject({ type: 'approval_requested', request: 1 });
});

test('an answer is never given to another question', async () => {
  const model = [
    sh('touch a', { branch: { sandbox_blocked: 'other' } }),
    sh('ls', { escalate: 'why' }),
    sh('rm -r src', { id: 'other', escalate: 'why' }),
    DONE,
  ];
  const move = { at: '1.2.awaiting_approval', kind: 'answer', answer: 'allow' };
  expect((await carry({ model }, [move], 'sandbox', 'read-only')).lost).toEqual([{ move, why: 'question' }]);
});

test('an edit is merged into the file as the new run has it, or else is named', async () => {
  const scenario = { files: { f: 'a\nb\n' }, model: [sh("sed -i 's/a/a longer line/' f"), DONE] };
  const edit = (text) => ({
    at: '1.1.recording',
    kind: 'edit',
    ...spliceBetween('f', 'a longer line\nb\n', text),
  });
  const fits = await carry(scenario, [edit('a longer line\nB\n')], 'sandbox', 'read-only');
  expect([fits.run.files().f, fits.lost]).toEqual(['a\nB\n', []]);
  const clashes = await carry(scenario, [edit('a longer line!\nb\n')], 'sandbox', 'read-only');
  expect([clashes.run.files().f, clashes.lost]).toMatchObject(['a\nb\n', [{ why: 'file' }]]);
});
