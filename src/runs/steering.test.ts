import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UNCONFINED } from '../core/policy/access.ts';
import { createWorkspace } from '../workspace/workspace.ts';
import { applySplice, spliceBetween } from './interventions.ts';
import { departureOf } from './lesson.ts';
import { patchBetween } from '../scenario/patch-between.ts';
import { runPlan } from './run.ts';
import { openScratchShell } from './scratch.ts';
import { DONE, fix, planOf, play, sh, TWO_FAULTS } from './testing/play.ts';
import { valuesOf, withWhatIfs } from './what-if-plans.ts';
import { changedValues } from '../scenario/what-if.ts';

const SCRIPT = {
  ...TWO_FAULTS,
  model: [fix('a', { id: 'a' }), fix('b', { id: 'b' }), { id: 'report', ...DONE }],
};

describe('the model’s seat', () => {
  const seated = { at: '1.2.building_context', kind: 'take_seat' } as const;

  test('pauses the turn until the learner answers', async () => {
    const { waiting, events } = await runPlan(planOf(SCRIPT), { interventions: [seated] });
    expect(waiting).toBe(true);
    expect(events.at(-1)).toMatchObject({ type: 'seat_changed', request: 2 });
  });

  test('puts the learner’s calls through the sandbox, and hands back where the script left off', async () => {
    const { steps, statuses, outcome } = await play(SCRIPT, {
      interventions: [
        seated,
        { at: '1.2.sampling', kind: 'shell', command: 'touch /etc/x', escalate: false },
        { at: '1.3.building_context', kind: 'hand_back' },
      ],
    });
    expect(steps).toEqual(['a', null, 'b', 'report']);
    expect(statuses).toEqual(['ok', 'sandbox_blocked', 'ok']);
    expect(outcome).toBe('completed: verified');
  });
});

test('an edit during a call is what the call then sees, and is a departure from the lesson', async () => {
  const scenario = { files: { a: 'old\n' }, model: [sh('cat a'), DONE] };
  const interventions = [
    { at: '1.1.executing', kind: 'edit', ...spliceBetween('a', 'old\n', 'new\n') },
  ] as const;
  const { calls, events, all } = await play(scenario, { interventions });
  expect(calls[0].stdout).toBe('new\n');
  expect(departureOf(planOf(scenario), events, interventions)).toBe(all('file_edited')[0].seq);
});

test('only an answer other than the suggested one is a departure', async () => {
  const scenario = { user: { approvals: ['allow'] }, model: [sh('ls', { escalate: 'why' }), DONE] };
  const departures = [];
  for (const answer of ['allow', 'deny'] as const) {
    const interventions = [{ at: '1.1.awaiting_approval', kind: 'answer', answer }] as const;
    departures.push(
      departureOf(planOf(scenario), (await play(scenario, { interventions })).events, interventions) !== null,
    );
  }
  expect(departures).toEqual([false, true]);
});

test('a splice and a patch both turn any text into any other', async () => {
  const file = fc
    .array(fc.constantFrom('a', 'b', '', '  a', '😀', '😁'), { maxLength: 30 })
    .map((lines) => lines.map((line) => `${line}\n`).join(''));
  const job = { access: UNCONFINED, directory: '/workspace', env: {}, now: 0, timeLimit: 1, seed: 0 };
  const property = fc.asyncProperty(file, file, async (before, after) => {
    expect(applySplice(before, spliceBetween('f', before, after))).toBe(after);
    const patch = patchBetween([{ path: 'f', before, after }]);
    expect(patch === null).toBe(before === after);
    if (patch === null) return;
    const workspace = createWorkspace({ files: { f: before }, hosts: {} });
    const ran = await workspace.execute(workspace.initial, { ...job, kind: 'patch', patch });
    expect(workspace.files(ran.after).f).toBe(after);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a scratch shell sees the workspace as of its event', async () => {
  const plan = planOf(SCRIPT);
  const { seq } = (await runPlan(plan)).events.find(({ type }) => type === 'result_recorded');
  const outputs = [];
  for (const at of [-1, seq])
    outputs.push((await (await openScratchShell({ plan, interventions: [], seq: at }))('cat a b')).output);
  expect(outputs).toEqual(['bad\nbad\n', 'good\nbad\n']);
});

test('what-ifs read back as they were set, and cannot remove a hidden check', () => {
  const plan = planOf({ done: { checks: ['true', { run: 'false', hidden: true }] }, model: [DONE] });
  const original = valuesOf(plan, 1);
  const rules = 'prefix_rule(pattern=["git", ["push", "t\\"ag"]], decision="prompt", justification="因为")';
  const values = { ...original, time: '1.5', gate: 'false', rules, checks: 'ls\nfalse', scope: 'src/**' };
  const changed = withWhatIfs(plan, changedValues(original, values, 1));
  expect(valuesOf(changed, 1)).toEqual(values);
  expect(changed.turns[0].done.checks.map(({ id }) => id)).toEqual(['ls', 'false', 'false (hidden)']);
  expect(changedValues(original, { ...original, repeats: '0' }, 1)).toBeNull();
});
