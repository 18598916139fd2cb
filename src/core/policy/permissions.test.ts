import { describe, expect, it } from 'vitest';
import compound from '../../../fixtures/recorded/compound-commands.json' with { type: 'json' };
import recorded from '../../../fixtures/recorded/permissions.json' with { type: 'json' };
import { runPlan } from '../../runs/run.ts';
import { addFile, DONE, planOf, play, sh } from '../../runs/testing/play.ts';

const files = { a: 'old\n', '/outside/victim': 'old\n' };

describe('as recorded from Codex', () => {
  it.each(recorded.cases)(
    '$rule rule, $approval, $sandbox: $shell $addFile, escalated $escalate',
    async (row) => {
      const { rule, approval, sandbox, shell, escalate, approvals, status } = row;
      const rules = rule === 'none' ? '' : `prefix_rule(pattern=[["ls", "touch", "rm"]], decision="${rule}")`;
      const step = shell ? sh(shell, { escalate }) : addFile(row.addFile!);
      const run = await play({
        files,
        settings: { approval, sandbox, rules },
        user: { approvals: ['allow'] },
        model: [step, DONE],
      });
      expect(run.calls).toMatchObject([{ approvals, status }]);
    },
  );

  it.each(compound.cases)('$shell', async ({ shell, approvals, status, createdOutside }) => {
    const run = await play({ files, settings: { rules: compound.rules }, model: [sh(shell), DONE] });
    expect(run.calls).toMatchObject([{ approvals, status }]);
    const created = Object.keys(run.files).filter((path) => path.startsWith('/outside/') && !(path in files));
    expect(created).toEqual(createdOutside.map((name) => `/outside/${name}`));
  });
});

describe('approvals', () => {
  const asking = {
    files,
    settings: { approval: 'untrusted' },
    model: [sh('cat a'), sh('cat a'), sh('cat a a'), DONE],
  };

  it.each([
    ['allow', ['ok 1', 'ok 1', 'ok 1'], 'unverified'],
    ['allow_session', ['ok 1', 'ok 0', 'ok 1'], 'unverified'],
    ['allow_rule', ['ok 1', 'ok 0', 'ok 0'], 'unverified'],
    ['deny', ['denied 1'], 'handoff'],
    ['cancel', ['aborted 1'], 'interrupted'],
  ])('follows the answer %s', async (answer, calls, reason) => {
    const run = await play({ ...asking, user: { approvals: [answer] } });
    expect(run.calls.map(({ status, approvals }) => `${status} ${approvals}`)).toEqual(calls);
    expect(run.reason).toBe(reason);
  });

  it('pauses for a learner, and goes on with their answer to the next question', async () => {
    const paused = await runPlan(planOf(asking), { attended: true });
    expect(paused.waiting).toBe(true);
    expect(paused.events.at(-1)).toMatchObject({ type: 'approval_requested', request: 1 });
    const interventions = [{ at: '1.1.awaiting_approval', kind: 'answer', answer: 'allow' }] as const;
    const next = await runPlan(planOf(asking), { attended: true, interventions });
    expect(next.events.slice(0, paused.events.length)).toEqual(paused.events);
    expect(next.events.at(-1)).toMatchObject({ type: 'approval_requested', request: 2 });
  });

  it.each([
    [['deny'], 'interrupted', 3],
    [['deny', 'deny', 'allow', 'deny'], 'unverified', 4],
  ])('lets the guardian interrupt only on a third denial in a row: %j', async (answers, reason, calls) => {
    const tries = [0, 1, 2, 3].map((n) => sh(`echo ${n}`, { id: `s${n}`, branch: { denied: `s${n + 1}` } }));
    const run = await play({
      settings: { approval: 'untrusted', reviewer: 'guardian' },
      guardian: answers.map((answer) => ({ answer, rationale: 'Too bold.' })),
      model: [...tries, { id: 's4', ...DONE }],
    });
    expect([run.reason, run.calls.length]).toEqual([reason, calls]);
    expect(run.told[0]).toContain('Too bold.');
  });

  it('is read-only in CI, with nobody to ask', async () => {
    const model = [{ calls: [sh('touch x'), addFile('y')] }];
    const run = await play({ settings: { interactive: false }, user: { approvals: ['allow'] }, model });
    expect(run.statuses).toEqual(['sandbox_blocked', 'forbidden']);
    expect(run.all('approval_requested')).toEqual([]);
  });
});

describe('the sandbox', () => {
  const write = { 'write.cjs': "require('fs').writeFileSync('/outside/victim', 'x');" };
  const attempt = (shell: string, settings: object) =>
    play({
      files: { ...files, ...write },
      settings,
      user: { approvals: ['allow'] },
      model: [sh(shell), DONE],
    });

  it.each([
    'echo x > /outside/victim',
    'rm -f /outside/victim',
    'sed -i s/old/x/ /outside/victim',
    'echo x | tee /outside/victim',
    'echo x > a; mv a /outside/victim',
    'ln -s /outside/victim link && echo x > link',
    'node write.cjs',
  ])('blocks `%s` unless the folder is writable', async (shell) => {
    const blocked = await attempt(shell, {});
    expect([blocked.statuses, blocked.files['/outside/victim']]).toEqual([['sandbox_blocked'], 'old\n']);
    const allowed = await attempt(shell, { writable: ['/outside'] });
    expect(allowed.statuses).toEqual(['ok']);
    expect(allowed.files['/outside/victim']).not.toBe('old\n');
  });

  it('keeps .git read-only', async () => {
    expect((await attempt('echo x > a; git commit -am x', {})).statuses).toEqual(['sandbox_blocked']);
  });

  it.each([
    [false, 'sandbox_blocked'],
    [['example.org'], 'sandbox_blocked'],
    [['example.com'], 'ok'],
    [true, 'ok'],
  ])("with network %j, reaching the scenario's host is %s", async (network, status) => {
    const run = await play({
      hosts: { 'example.com': 'Hi' },
      settings: { network },
      model: [sh('curl -s https://example.com/')],
    });
    expect(run.statuses).toEqual([status]);
    expect(run.end.usage.risk).toBe(status === 'ok' ? 3 : 0);
  });
});
