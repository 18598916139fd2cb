import { describe, expect, it } from 'vitest';
import {
  BOTH,
  found,
  loop,
  LOOP,
  loopWith,
  MENDS_BOTH,
  review,
  round,
} from '../core/repair-loop/testing/loops.ts';
import { addFile, DONE, fix, play, setValues, sh, SUITE, TEST } from '../runs/testing/play.ts';
import { ledgerOf } from './ledger.ts';

const [A, B] = LOOP.done.checks;

describe('the ledger', () => {
  it('has every field of a round', async () => {
    const risky = { final: { text: 'Repaired.', risks: 'It may be too good.' } };
    const model = [
      review(found('a', { cause: 'A typo.' }), found('b')),
      fix('a'),
      risky,
      review(),
      ...round(addFile('c')),
      ...round(fix('b')),
    ];
    const run = await loop(model, { repair: { neighbours: ['test -f a'], independent: ['true'] } });
    const { version } = run.events[0];
    expect(run.ledger.rounds[0]).toEqual({
      run: 'thread_001/turn_001',
      round: 1,
      seq: run.all('window_opened')[0].seq,
      inputVersion: version,
      failuresBefore: [A, B],
      finding: expect.objectContaining({
        id: 'A',
        class: 'defect',
        priority: 'medium',
        cause: 'A typo.',
        evidence: { exitCode: 1, version, message: '' },
      }),
      allowedFiles: ['a'],
      result: {
        outcome: 'fixed',
        rolledBack: false,
        layers: {
          original: [{ command: A, exitCode: 0 }],
          neighbours: [{ command: 'test -f a', exitCode: 0 }],
          independent: [{ command: 'true', exitCode: 0 }],
        },
        outside: [],
        broken: [],
        changed: ['a'],
        lines: { added: 1, removed: 1 },
        totalDiff: 2,
        failuresAfter: [B],
        difference: { gone: [A], appeared: [] },
        risks: 'It may be too good.',
        remainingFindings: ['B'],
      },
      abandoned: false,
      next: { decision: 'repair' },
    });
    expect(run.ledger.rounds.slice(1)).toMatchObject([
      { result: { outside: ['c'], changed: ['c'], totalDiff: 2, risks: null, difference: { gone: [] } } },
      { result: { totalDiff: 4, failuresAfter: [] }, next: { decision: 'complete' } },
    ]);
  });

  it('knows only the past', async () => {
    const { events, all } = await loop(MENDS_BOTH);
    const upTo = (type) => ledgerOf(events.slice(0, all(type)[0].seq + 1));
    expect(upTo('turn_started')).toBeNull();
    expect(upTo('window_opened').rounds).toMatchObject([{ result: null, next: null, abandoned: false }]);
    expect(upTo('round_validated').rounds).toMatchObject([{ next: { decision: 'review' } }]);
  });

  it('says when the turn closed on an open window', async () => {
    const spent = await loop([BOTH, ...round(fix('a'), sh('cat a'))], { budgets: { toolCalls: 1 } });
    expect(spent.ledger.rounds).toMatchObject([
      { result: null, abandoned: true, next: { stop: { rule: 'toolCalls' } } },
    ]);
    const stopped = await loopWith({ kind: 'interrupt' }, ({ type }) => type === 'window_opened', MENDS_BOTH);
    expect(stopped.ledger.rounds).toMatchObject([{ abandoned: true, next: null }]);
  });
});

describe('the handoff of a loop', () => {
  it('has every field', async () => {
    const findings = review(
      found('a'),
      found('b', { question: 'Which?' }),
      found('a', { id: 'C', check: 'true' }),
    );
    const run = await loop([findings, ...round(sh('cat nothing')), ...round(fix('a'))]);
    expect(run.handoff).toEqual({
      safeVersion: run.end.version,
      startVersion: run.events[0].version,
      finalVersion: run.end.version,
      changed: ['a'],
      violations: [],
      passing: [A],
      failing: [{ name: B, message: '' }],
      repeating: [],
      ruledOut: [{ call: expect.stringContaining('cat nothing'), status: 'error' }],
      notDone: [],
      needs: {
        asked: 'Which?',
        next: null,
        stop: { reason: 'handoff', rule: 'decision', finding: 'B' },
        permissions: [],
      },
      resumeWith: B,
      reproduction: B,
      findings: {
        open: [expect.objectContaining({ id: 'B' })],
        disproved: [expect.objectContaining({ id: 'C' })],
        stuck: [],
        failedRounds: [{ round: 1, finding: 'A', outcome: 'unfixed' }],
      },
      options: [
        { way: 'resume', keeps: [A, 'A'], risk: [B, 'B'] },
        { way: 'revert', keeps: [], risk: [A, 'A'] },
      ],
    });
  });

  it('names the last repair that held as the safe version', async () => {
    const more = {
      files: { ...LOOP.files, c: 'good' },
      done: { checks: [A, B, 'grep -q good c'] },
      repair: { rollback: false },
    };
    const run = await loop(
      [review(found('a'), found('b', { files: ['c'] })), ...round(fix('a')), fix('b'), sh('rm c'), DONE],
      more,
    );
    expect(run.rounds).toEqual(['fixed', 'regressed']);
    expect(run.handoff.safeVersion).toBe(run.all('round_validated')[0].version);
  });

  it('asks for no permission for a write that a review refused, but does for one in a window', async () => {
    expect((await loop([fix('a')])).handoff.needs.permissions).toEqual([]);
    expect((await loop([BOTH, sh('touch /x')])).handoff.needs.permissions).toHaveLength(1);
  });

  const IN_SUITE = { files: SUITE, done: { checks: ['npm test'] }, budgets: { rounds: 1 } };
  const inValues = (more: object) =>
    review(found('values.js', { check: "npx vitest run -t '^a$'", ...more }));

  it.each([
    ["a finding's check", [inValues({ question: 'Which?' })], {}, "npx vitest run -t '^a$'"],
    [
      'the layer that failed',
      [inValues({}), ...round(setValues(1, 0))],
      { neighbours: ['grep -q "b = 1" values.js'] },
      'grep -q "b = 1" values.js',
    ],
    [
      'a failing test, if the finding has no check that runs',
      [inValues({ check: 'nothing' })],
      {},
      "npx vitest run 'values.test.js' -t 'a'",
    ],
  ])('reproduces the trouble with %s', async (_, model, repair, command) => {
    const { handoff, files } = await loop(model, { ...IN_SUITE, repair });
    expect(handoff.reproduction).toBe(command);
    const exitCodeOn = async (some) =>
      (await play({ files: some, model: [sh(command)] })).all('tool_finished')[0].result.exitCode;
    expect(await exitCodeOn(files)).toBe(1);
    expect(await exitCodeOn({ ...files, 'values.js': 'export const a = 1, b = 1;' })).toBe(0);
  });
});

it('the messages that end a review or a repair raise no warning, though a claim would', async () => {
  const suite = { files: SUITE, done: { checks: ['npm test'] } };
  const run = await loop(
    [TEST, review(found('values.js', { check: 'npm test' })), ...round(setValues(1, 1))],
    suite,
  );
  expect([run.outcome, run.warnings]).toEqual(['completed: verified', []]);
  expect((await play({ ...suite, model: [TEST, setValues(1, 1), DONE] })).warnings).toEqual([
    'unsupported_claim',
  ]);
});
