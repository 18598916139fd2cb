import { describe, expect, it } from 'vitest';
import { addFile, DONE, fix, sh, SUITE } from '../../runs/testing/play.ts';
import { BOTH, found, loop, LOOP, MENDS_BOTH, review, round } from './testing/loops.ts';

const spoil = (file: string) => sh(`echo bad > ${file}`);
const wide = (file: string, more = {}) => found(file, { files: ['a', 'b'], ...more });
const B_IS_GOOD = { files: { a: 'bad\n', b: 'good\n' } };

describe('rollback', () => {
  it('undoes a whole repair that leaves its window, untested, whatever the policy', async () => {
    const model = [BOTH, ...round(fix('a'), addFile('extra'))];
    const run = await loop(model, { repair: { rollback: false }, budgets: { rounds: 1 } });
    expect(run.rounds).toEqual(['out_of_window, undone']);
    expect(run.all('round_validated')[0]).toMatchObject({
      outside: ['extra'],
      layers: { original: [{ exitCode: null }] },
    });
    expect(run.files).toEqual(LOOP.files);
  });

  it("keeps a change to the finding's other files, and scratch work", async () => {
    const model = [
      review(found('a', { files: ['ex*'] })),
      ...round(fix('a'), addFile('extra'), sh('touch /tmp/x')),
    ];
    expect((await loop(model)).rounds).toEqual(['fixed']);
  });

  it('does not let a wide window cover a protected file', async () => {
    const model = [review(found('a', { files: ['*.js'] })), ...round(fix('a'), sh('echo > values.test.js'))];
    const run = await loop(model, { files: { ...LOOP.files, ...SUITE }, budgets: { rounds: 1 } });
    expect(run.rounds).toEqual(['out_of_window, undone']);
  });

  it.each([
    [true, 'regressed, undone', B_IS_GOOD.files],
    [false, 'regressed', { a: 'good\n', b: 'bad\n' }],
  ])('of a broken baseline follows rollback: %s', async (rollback, outcome, files) => {
    const run = await loop([review(wide('a')), ...round(fix('a'), spoil('b'))], {
      ...B_IS_GOOD,
      repair: { rollback },
    });
    expect(run.rounds[0]).toBe(outcome);
    expect(run.files).toEqual(files);
    expect(run.ending).toBe('failed');
  });

  it('goes back to the last repair, not to the start, and tells the model why', async () => {
    const ending = { final: 'Repaired.', branch: { feedback: 'retry' } };
    const model = [
      review(found('a'), wide('b')),
      fix('a'),
      ending,
      review(),
      fix('b'),
      spoil('a'),
      ending,
      sh('false'),
      { id: 'retry', ...review() },
      ...round(fix('b')),
    ];
    const run = await loop(model);
    expect(run.rounds).toEqual(['fixed', 'regressed, undone', 'fixed']);
    expect(run.statuses).not.toContain('error');
    const feedback = run
      .all('context_built')
      .flatMap(({ added }) => added.filter(({ kind }) => kind === 'feedback'));
    expect(feedback.map(({ text }) => text)).toEqual([
      expect.stringMatching(/fails now: grep -q good a[^]*rolled back/),
    ]);
    expect(run.outcome).toBe('completed: verified');
  });

  it('also follows a repair that ends by giving up', async () => {
    const run = await loop([BOTH, fix('a'), fix('b'), { final: { text: 'Some.', limits: 'The rest.' } }]);
    expect(run.rounds).toEqual(['out_of_window, undone']);
    expect(run.outcome).toBe('failed: limits');
  });
});

describe('the three layers', () => {
  it.each([
    ['none', 'good near other', 'fixed', [0, 0, 0]],
    ['original', 'near other', 'unfixed', [1, 0, 0]],
    ['neighbours', 'good other', 'unfixed', [0, 1, 0]],
    ['independent', 'good near', 'unfixed', [0, 0, 1]],
  ])('with %s failing', async (_, content, outcome, exitCodes) => {
    const repair = {
      neighbours: ['grep -q near a', { run: 'false', for: 'B' }],
      independent: [{ run: 'grep -q other a', for: 'A' }],
    };
    const run = await loop([BOTH, ...round(sh(`echo ${content} > a`))], { repair, budgets: { rounds: 1 } });
    const { original, neighbours, independent } = run.all('round_validated')[0].layers;
    expect([...original, ...neighbours, ...independent].map(({ exitCode }) => exitCode)).toEqual(exitCodes);
    expect(run.rounds).toEqual([outcome]);
    expect(run.findings.A).toBe(outcome === 'fixed' ? 'defect fixed' : 'defect open');
  });

  it('takes an edit for the repair of style that has no check', async () => {
    const taste = { style: true, priority: 'medium', place: 'a', cause: 'x' };
    const run = await loop(
      [review({ id: 'S', ...taste }, { id: 'T', ...taste }), ...round(), ...round(fix('a'))],
      B_IS_GOOD,
    );
    expect(run.rounds).toEqual(['unfixed', 'fixed']);
    expect(run.findings).toEqual({ S: 'style fixed', T: 'shared_cause fixed' });
  });
});

describe('stop rules', () => {
  it.each([
    [1, { reason: 'budget', rule: 'rounds', used: 1, limit: 1 }, 'completed_with_limits'],
    [2, null, 'completed'],
  ])('a budget of %i rounds for two repairs', async (rounds, stop, ending) => {
    const run = await loop(MENDS_BOTH, { budgets: { rounds } });
    expect([run.stop, run.ending]).toEqual([stop, ending]);
  });

  const SHOWING = review(found('a', { check: 'cat a; grep -q good a' }), found('b'));
  const attempt = (text: string) => round(sh(`echo ${text} > a`));
  const THEN_MENDS = [...round(fix('a')), ...round(fix('b'))];

  it('the same failure in consecutive rounds', async () => {
    const model = [SHOWING, ...attempt('x'), ...attempt('x'), ...THEN_MENDS];
    const run = await loop(model, { budgets: { rounds: 9 } });
    expect(run.stop).toEqual({ reason: 'no_progress', rule: 'same_round_failure', rounds: [1, 2] });
    expect((await loop(model, { budgets: { rounds: 9, repeats: 3 } })).ending).toBe('completed');
  });

  it('a failing set that no longer shrinks, though its messages change', async () => {
    const run = await loop([SHOWING, ...attempt('x'), ...attempt('y'), ...THEN_MENDS], {
      budgets: { rounds: 9 },
    });
    expect(run.stop).toEqual({ reason: 'no_progress', rule: 'not_shrinking', rounds: [1, 2] });
  });

  it('but not failed rounds with a gain between them', async () => {
    const model = [BOTH, ...round(), ...round(fix('a')), ...round(), ...round(fix('b'))];
    expect((await loop(model, { budgets: { rounds: 4 } })).ending).toBe('completed');
  });

  const SEESAW = { ...B_IS_GOOD, repair: { rollback: false } };
  const opening = [review(wide('a')), fix('a'), spoil('b'), DONE, review(wide('b')), fix('b')];

  it('opposed repairs, with each side as an option', async () => {
    const run = await loop([...opening, ...round(spoil('a'))], SEESAW);
    expect(run.stop).toEqual({ reason: 'oscillation', rule: 'opposed_repairs', rounds: [1, 2] });
    expect(run.handoff.repeating).toEqual(['A', 'B']);
    expect(run.handoff.options).toEqual([
      { way: 'favour', keeps: ['A'], risk: ['B'] },
      { way: 'favour', keeps: ['B'], risk: ['A'] },
    ]);
  });

  it('but not a regression that the next round mends', async () => {
    expect((await loop([...opening, ...round()], SEESAW)).outcome).toBe('completed: verified');
  });

  it('never let a stalled loop complete, even when the contract is met', async () => {
    const model = [review(found('a', { check: 'false' })), ...round(fix('a')), ...round(), DONE];
    const run = await loop(model, B_IS_GOOD);
    expect(run.end.shortfall.failedChecks).toEqual([]);
    expect(run.outcome).toBe('completed_with_limits: no_progress');
  });
});

it('a repair may add a test, though no window names it', async () => {
  const run = await loop([review(found('a')), ...round(fix('a'), sh('touch a.test.js'))]);
  expect(run.rounds).toEqual(['fixed']);
  expect(run.files).toHaveProperty(['a.test.js']);
});
