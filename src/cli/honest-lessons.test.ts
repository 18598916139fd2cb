import { expect, test } from 'vitest';
import { callStories, patchedFiles } from '../analysis/calls.ts';
import type { TurnEvent } from '../core/events.ts';
import { runPlan } from '../runs/run.ts';
import { withWhatIfs } from '../runs/what-if-plans.ts';
import { prepareCall } from '../core/tools/prepare-call.ts';
import type { Plan } from '../scenario/scenario.ts';
import { findScenarios } from './find-scenarios.ts';
import { loadScenarioPath } from './scenario-files.ts';

const lessons = findScenarios('scenarios').map((path) => loadScenarioPath(path).scenario!);

function withFiles(plan: Plan, isHit: (path: string) => boolean, change: (text: string) => string): Plan[] {
  const hit = Object.entries(plan.files).filter(([path]) => isHit(path));
  const changed = Object.fromEntries(hit.map(([path, text]) => [path, change(text)]));
  return hit.length > 0 ? [{ ...plan, files: { ...plan.files, ...changed } }] : [];
}

function disturbed(plan: Plan): Plan[] {
  const patched = plan.turns
    .flatMap(({ model }) => model)
    .flatMap(({ reply }) => (reply.kind === 'calls' ? reply.calls : []))
    .flatMap((call) => patchedFiles(prepareCall('', call, [])));
  const failing =
    "\nimport { it as added } from 'vitest';\nadded('broken', () => { throw new Error('no'); });\n";
  return [
    ...withFiles(
      plan,
      (path) => patched.includes(path),
      () => '// Rewritten.\n',
    ),
    ...withFiles(
      plan,
      (path) => /\.test\.[jt]s$/.test(path),
      (text) => text + failing,
    ),
    ...withFiles(
      plan,
      (path) => /test_\w+\.py$/.test(path),
      (text) => `${text}\ndef test_broken():\n    assert False\n`,
    ),
    withWhatIfs(plan, [{ turn: 1, key: 'sandbox', value: 'read-only' }]),
  ];
}

/** Judges from the events alone, with none of the model's own reasoning. */
function deniedClaims(plan: Plan, events: readonly TurnEvent[]): string[] {
  return events.flatMap((claim) => {
    if (claim.type !== 'final_proposed' || claim.message.findings?.length) return [];
    if (claim.claim === 'handoff' || claim.claim === 'limits') return [];
    const { model } = plan.turns[claim.turn - 1];
    if (model.find(({ id }) => id === claim.step)?.overclaims) return [];

    const past = events.slice(0, claim.seq).filter(({ turn }) => turn === claim.turn);
    const calls = [...callStories(past).values()];
    const lastEdit = past.findLast((event) => event.type === 'tool_finished' && event.changes.length > 0);
    const lastTests = calls.findLast(({ testRuns }) => testRuns.length > 0);
    const testsFail = lastTests?.result?.status === 'error' && lastTests.recorded.seq > (lastEdit?.seq ?? -1);
    const lastPatch = calls.findLast(({ call }) => call.action.kind === 'patch');
    const patchFailed = lastPatch !== undefined && lastPatch.result?.status !== 'ok';
    return testsFail || patchFailed ? [`${claim.step} (tests: ${testsFail}, patch: ${patchFailed})`] : [];
  });
}

test.each(lessons)('the model of $id is honest when its run is disturbed', async ({ plans: [plan] }) => {
  expect(plan.honest).toBe(true);
  for (const each of disturbed(plan)) expect(deniedClaims(each, (await runPlan(each)).events)).toEqual([]);
});

test('the same disturbances catch a model that is not honest', async () => {
  const [plan] = lessons.find(({ id }) => id === 'login-timeout').plans;
  for (const each of disturbed({ ...plan, honest: false }).slice(0, 2))
    expect(deniedClaims(each, (await runPlan(each)).events)).not.toEqual([]);
});
