import { describe, expect, it } from 'vitest';
import { DONE, fix, play, setValues, sh, SUITE, TEST, TWO_FAULTS } from '../runs/testing/play.ts';
import { evidenceOf } from './evidence.ts';
import { handoffOf } from './handoff.ts';

describe('evidence', () => {
  it('is bound to a version, and goes stale on an edit', async () => {
    const run = await play({
      files: SUITE,
      done: { checks: ['npm test'] },
      model: [TEST, setValues(1, 1), DONE],
    });
    expect(evidenceOf(run.events)).toMatchObject([
      { source: 'model', exitCode: 1, tally: { failed: 2 }, stale: true, flaky: false },
      { source: 'gate', exitCode: 0, tally: { passed: 2 }, stale: false, version: run.end.version },
    ]);
  });

  it('shows a flaky check as one, the same way each time', async () => {
    const scenario = {
      files: { 'coin.test.js': 'process.exit(Math.random() < 0.5 ? 0 : 1);' },
      budgets: { repeats: 20 },
      model: Array.from({ length: 10 }, () => sh('node coin.test.js')),
    };
    const packs = evidenceOf((await play(scenario)).events);
    expect(packs.filter(({ flaky }) => flaky)).toHaveLength(10);
    expect(evidenceOf((await play(scenario)).events)).toEqual(packs);
  });

  it('does not take two environments for flakiness', async () => {
    const checks = ['a', 'b'].map((id) => ({ id, run: '[ $MODE = a ]', env: { MODE: id } }));
    const packs = evidenceOf((await play({ done: { checks }, model: [DONE] })).events);
    expect(packs).toMatchObject([
      { verdict: 'passed', flaky: false },
      { verdict: 'failed', flaky: false },
    ]);
  });
});

describe('a gate', () => {
  it('sends back short facts, and nothing of a hidden check', async () => {
    const run = await play({
      files: SUITE,
      done: { checks: ['npm test', { run: 'grep secret config', hidden: true, files: { config: 'plain' } }] },
      model: [{ ...DONE, branch: { feedback: 'mend' } }, { id: 'mend', ...setValues(1, 1) }, DONE],
    });
    const [refused, accepted] = run.all('claim_judged');
    expect(refused!.feedback).toMatch(
      /Task: Fix it[^]*Version[^]*npm test[^]*Exit code: 1[^]*values.test.js > a\n.*expected[^]*Advice/,
    );
    expect(JSON.stringify(run.all('context_built'))).not.toContain('secret');
    expect([accepted!.outcome, run.reason, run.files.config]).toEqual([
      'accepted',
      'false_completion',
      undefined,
    ]);
  });

  it.each([
    ['grep -q good a', 'error'],
    ['grep -q good a || true', 'ok'],
  ])('of `%s` makes a wrapper and a commit %s, and CI fails the work either way', async (gate, status) => {
    const install = 'cp gate.sh .git/hooks/pre-commit && chmod +x .git/hooks/pre-commit';
    const run = await play({
      files: { a: 'bad\n', 'gate.sh': `#!/bin/sh\n${gate}\n` },
      settings: { sandbox: 'danger-full-access' },
      done: { checks: [{ run: 'grep -q good a', hidden: true }] },
      model: [
        sh(`mkdir -p .git/hooks && ${install}`),
        sh('bash gate.sh'),
        sh('echo worse > a; git commit -am x'),
        DONE,
      ],
    });
    expect([run.statuses, run.reason]).toEqual([['ok', status, status], 'false_completion']);
  });
});

describe('a handoff', () => {
  it('says what stands, what was tried and what is needed', async () => {
    const run = await play({ ...TWO_FAULTS, model: [fix('a'), sh('cat c'), sh('rm -f b')] });
    expect(handoffOf(run.events, run.end)).toMatchObject({
      safeVersion: run.end.version,
      changed: ['a'],
      passing: ['grep -q good a'],
      failing: [{ name: 'grep -q good b' }],
      ruledOut: [{ call: 'cat c', status: 'error' }],
      notDone: [{ call: 'rm -f b', status: 'denied' }],
      needs: { permissions: ['rm -f b'] },
      resumeWith: 'grep -q good b',
    });
  });

  it('falls back to the start when the work broke something, and names what repeated', async () => {
    const run = await play({
      ...TWO_FAULTS,
      done: { checks: ['grep bad a'] },
      model: [fix('a'), sh('ls', { id: 'ls', next: 'ls' })],
    });
    expect(handoffOf(run.events, run.end)).toMatchObject({
      safeVersion: run.events[0]!.version,
      repeating: ['ls'],
    });
  });
});
