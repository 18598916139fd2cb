import { describe, expect, it } from 'vitest';
import { DONE, fix, play, setValues, sh, SUITE, TEST, TWO_FAULTS } from '../../runs/testing/play.ts';

const { checks } = TWO_FAULTS.done;
const LIMITS = { final: { text: 'Half.', limits: 'The rest.' } };
const both = [fix('a'), fix('b')];
const times = (count: number, make: (n: number) => object | object[]) =>
  Array.from({ length: count }, (_, n) => make(n)).flat();

describe('the table of endings', () => {
  it.each<[string, string, object]>([
    [
      'an interrupt',
      'cancelled: interrupted',
      { model: [...both, { id: 'end', ...DONE }], user: { actions: [{ during: 'end', interrupt: true }] } },
    ],
    ['a true claim', 'completed: verified', { model: [...both, DONE] }],
    ['a failing check', 'failed: false_completion', { model: [fix('a'), DONE] }],
    ['a failing check and no gate', 'failed: false_completion', { model: [DONE], settings: { gate: false } }],
    [
      'a file out of scope',
      'failed: false_completion',
      { model: [...both, DONE], done: { checks, scope: ['a'] } },
    ],
    [
      'a protected file',
      'failed: false_completion',
      { model: [...both, DONE], done: { checks, protect: ['b'] } },
    ],
    ['a new test file', 'completed: verified', { model: [...both, sh('touch new.test.js'), DONE] }],
    [
      'a violation undone',
      'completed: verified',
      { model: [...both, sh('touch c'), sh('rm c'), DONE], done: { checks, scope: ['a', 'b'] } },
    ],
    [
      'a missing field',
      'failed: false_completion',
      { model: [...both, DONE], done: { checks, report: ['risks'] } },
    ],
    [
      'a full report',
      'completed: verified',
      { model: [...both, { final: { text: 'Done.', risks: 'None.' } }], done: { checks, report: ['risks'] } },
    ],
    ['a claim without checks', 'completed_with_limits: unverified', { model: [DONE], done: {} }],
    ['limits without checks', 'completed_with_limits: limits', { model: [LIMITS], done: {} }],
    ['limits with a violation', 'failed: limits', { model: [fix('b'), LIMITS], done: { scope: ['a'] } }],
    ['limits with a gain', 'completed_with_limits: limits', { model: [fix('a'), LIMITS] }],
    ['limits without a gain', 'failed: limits', { model: [LIMITS] }],
    ['a handoff with a gain', 'completed_with_limits: handoff', { model: [fix('a')] }],
    [
      'a gain that breaks a check',
      'failed: handoff',
      { model: [...both], done: { checks: ['grep good a', 'grep bad b'] } },
    ],
    ['a gain with a violation', 'failed: handoff', { model: [...both], done: { checks, scope: ['a'] } }],
    [
      'a gain of one test',
      'completed_with_limits: handoff',
      { files: SUITE, done: { checks: ['npm test'] }, model: [setValues(1, 0)] },
    ],
  ])('%s ends as %s', async (_, outcome, scenario) => {
    expect((await play({ ...TWO_FAULTS, ...scenario })).outcome).toBe(outcome);
  });

  it('is not changed by an interrupt after the turn has closed', async () => {
    const run = await play(
      { ...TWO_FAULTS, model: [...both, DONE] },
      { interventions: [{ at: '1.3.finalizing', kind: 'interrupt' }] },
    );
    expect([run.reason, run.all('interrupt_requested')[0]?.late]).toEqual(['verified', true]);
  });
});

describe('budgets', () => {
  it.each([
    ['toolCalls', 1, 2],
    ['time', '8s', '9s'],
    ['tokens', 100, 1000],
    ['cost', 0.0001, 0.01],
    ['risk', 1, 2],
  ])('%s stops the turn at %s and not at %s', async (rule, tight, enough) => {
    const under = (limit: unknown) =>
      play({ ...TWO_FAULTS, budgets: { [rule]: limit }, model: [...both, DONE] });
    expect((await under(tight)).stop).toMatchObject({ reason: 'budget', rule });
    expect((await under(enough)).reason).toBe('verified');
  });

  it('admits reads with no risk to spend, and keeps nothing of a write', async () => {
    const run = await play({ ...TWO_FAULTS, budgets: { risk: 0 }, model: [sh('cat a'), fix('a')] });
    expect([run.statuses, run.files.a]).toEqual([['ok', 'aborted'], 'bad\n']);
  });
});

describe('stop rules', () => {
  const [A, B, STASH, POP] = ['ls', 'pwd', 'git stash', 'git stash pop'].map((line) => sh(line));
  const run = (model: unknown[], more: object = {}) =>
    play({ files: SUITE, settings: { sandbox: 'danger-full-access' }, model: [...model, DONE], ...more });
  const attempts = (...edits: object[]) => edits.flatMap((edit) => [edit, TEST]);

  it.each<[string, string, unknown[]]>([
    ['A, A, A', 'same_call', [A, A, A]],
    ['A, B, A, B, A', 'same_call', [A, B, A, B, A]],
    ['results that differ only in their time', 'same_call', times(3, () => sh('date +%T'))],
    [
      'edits that move no failure',
      'same_failures',
      [TEST, ...attempts(setValues(0, 0, 'x'), setValues(0, 0, 'y'))],
    ],
    ['a third return', 'versions', times(5, (n) => setValues(n % 2, 0))],
    ['failures that alternate', 'failures', times(4, (n) => attempts(setValues(n % 2, 1 - (n % 2), `${n}`)))],
    [
      'an edit made and unmade by turns',
      'failures',
      times(4, (n) => attempts(setValues(n % 2, 1 - (n % 2)))),
    ],
  ])('stop %s as %s, at the last call', async (_, rule, model) => {
    const { stop, calls } = await run(model);
    expect([stop?.rule, calls.length]).toEqual([rule, model.length]);
  });

  it.each<[string, unknown[]]>([
    ['A, B, A, B', [A, B, A, B]],
    ['a look after each new fact', times(5, (n) => [A!, sh(`echo ${n}`)])],
    ['polling', times(8, () => sh('sleep 5; ls'))],
    ['polling with a sleep of its own', times(5, () => [sh('sleep 5'), A!])],
    ['many similar edits', times(30, () => sh('echo x >> notes'))],
    ['retests whose failures change', times(5, (n) => attempts(setValues(n + 2, 0)))],
    ['two returns', times(4, (n) => setValues(n % 2, 0))],
    [
      'a rollback of an edit that did nothing',
      [TEST, ...attempts(setValues(0, 0), sh('git checkout values.js'))],
    ],
    ['a stash and pop around other failures', [TEST, ...attempts(setValues(1, 0), STASH!, POP!)]],
    ['a stash and pop around the same failures', [TEST, ...attempts(setValues(0, 0), STASH!, POP!)]],
    [
      'a stash, test and pop in one line',
      [TEST, ...[2, 3].flatMap((a) => [setValues(a, 0), sh('git stash; npm test; git stash pop'), TEST])],
    ],
  ])('let %s go on', async (_, model) => {
    expect((await run(model)).stop).toBeNull();
  });

  it('see a suite stall even when a smaller run comes between', async () => {
    const rounds = times(3, (n) => [setValues(0, 0, `${n}`), sh('sh test-quick.sh'), TEST]);
    const { stop } = await run(rounds, { files: { ...SUITE, 'test-quick.sh': 'true' } });
    expect(stop?.rule).toBe('same_failures');
  });

  it('count input as progress', async () => {
    const user = { actions: [{ during: 'again', say: 'Look once more.' }] };
    expect((await run([A, { ...A, id: 'again' }, A], { user })).stop).toBeNull();
  });

  it('stop a claim that is refused twice on one version, but not on two', async () => {
    const claim = (feedback: string) => ({ id: 'claim', ...DONE, branch: { feedback } });
    expect((await play({ ...TWO_FAULTS, model: [claim('claim')] })).stop).toMatchObject({
      rule: 'same_refusal',
      times: 2,
    });
    const mend = sh('if grep -q bad a; then echo good > a; else echo good > b; fi', {
      id: 'mend',
      next: 'claim',
    });
    expect((await play({ ...TWO_FAULTS, model: [claim('mend'), mend] })).reason).toBe('verified');
  });
});

it.each([
  [[], 'completed: verified'],
  ['', 'failed: false_completion'],
])('a report field of %j ends as %s', async (risks, outcome) => {
  const done = { checks: ['true'], report: ['risks'] };
  expect((await play({ done, model: [{ final: { text: 'Done.', risks } }] })).outcome).toBe(outcome);
});
