import { describe, expect, it } from 'vitest';
import { runPlan } from '../../runs/run.ts';
import { readThread, writeThread } from '../../runs/saved-thread.ts';
import { addFile, fix, planOf, sh } from '../../runs/testing/play.ts';
import { BOTH, found, loop, LOOP, loopWith, MENDS_BOTH, review, round } from './testing/loops.ts';

describe('a decision', () => {
  const first = [review(found('a'), found('b', { question: 'Is b meant to be bad?' })), ...round(fix('a'))];
  const deciding = (turn: object) => ({ turns: [{ task: 'It is.', model: [review()], ...turn }] });
  const closing = { decision: { closes: ['B'] }, done: { checks: ['grep -q good a'] } };

  it('closes what it settles, and the loop goes on from its record', async () => {
    const run = await loop(first, deciding(closing));
    expect(run.all('turn_ended').map(({ reason }) => reason)).toEqual(['handoff', 'verified']);
    expect(run.findings).toEqual({ A: 'defect fixed', B: 'defect settled' });
    expect(run.ledger.decisions).toEqual([{ text: 'It is.', settled: ['B'] }]);
    expect(run.ledger.rounds).toMatchObject([{ round: 1, next: { decision: 'stop' } }]);
  });

  it('leaves open what it does not close', async () => {
    expect((await loop(first, deciding({ decision: {} }))).stop).toMatchObject({
      rule: 'decision',
      finding: 'B',
    });
  });

  it('can answer a question, so that the finding is repaired in the next round', async () => {
    const run = await loop(
      first,
      deciding({ decision: {}, model: [review(found('b')), ...round(fix('b'))] }),
    );
    expect(run.ledger.rounds.map((each) => [each.run, each.round])).toEqual([
      ['thread_001/turn_001', 1],
      ['thread_001/turn_002', 2],
    ]);
    expect(run.outcome).toBe('completed: verified');
  });

  it('is needed: another loop starts afresh', async () => {
    const { ledger } = await loop(first, deciding({ repair: {} }));
    expect([ledger.findings, ledger.rounds]).toEqual([[], []]);
  });

  it('works the same through a saved thread', async () => {
    const plan = planOf({ ...LOOP, model: first, ...deciding(closing) });
    const { events } = await runPlan(plan);
    const before = await runPlan(plan, { turns: 1 });
    const thread = readThread(writeThread(before.save('demo')));
    const after = await runPlan(plan, { from: { thread, fork: false } });
    expect([...before.events, ...after.events]).toEqual(events);
    const resumed = await loop(first, deciding({ ...closing, from: 'resume' }));
    expect(resumed.events).toEqual(
      events.map((event) => (event.from === null && event.turn === 2 ? { ...event, from: 'resume' } : event)),
    );
  });
});

const CONFIRMED = { repair: { confirm: true }, user: { approvals: ['allow'] } };
const edit = (path: string, insert: string) => ({ kind: 'edit', path, from: 0, remove: 99, insert });
const isRepairEnd = (event) => event.claim === 'repair';
const MOMENTS = Object.entries({
  'as a review begins': (event) => event.type === 'context_built',
  'before triage': (event) => event.claim === 'review',
  'after triage': (event) => event.type === 'findings_triaged',
  'at a confirmation': (event) => event.type === 'confirmation_requested',
  'as a window opens': (event) => event.type === 'window_opened',
  'during a repair': (event) => event.type === 'tool_started',
  'before validation': isRepairEnd,
  'after validation': (event) => event.type === 'round_validated',
  'as the loop ends': (event) => event.type === 'loop_ended',
});

describe.each(MOMENTS)('%s', (_, moment) => {
  it('input reaches the model, and costs no round', async () => {
    const run = await loopWith({ kind: 'say', text: 'Take care.' }, moment, MENDS_BOTH, CONFIRMED);
    expect(run.added.flat().filter((kind) => kind === 'user')).toHaveLength(2);
    expect(run.rounds).toEqual(['fixed', 'fixed']);
    expect(run.all('confirmation_requested')).toHaveLength(2);
    expect(run.outcome).toBe('completed: verified');
  });

  it("an edit is kept, and is not taken for the model's", async () => {
    const run = await loopWith(edit('notes', 'mine'), moment, MENDS_BOTH, CONFIRMED);
    expect(run.rounds).toEqual(['fixed', 'fixed']);
    expect(run.ledger.rounds.map(({ result }) => result.changed)).toEqual([['a'], ['b']]);
    expect(run.files.notes).toBe('mine');
    expect(run.all('checks_finished').at(-1).version).toBe(run.end.version);
  });

  it('an interrupt cancels, with a handoff', async () => {
    const run = await loopWith({ kind: 'interrupt' }, moment, MENDS_BOTH, CONFIRMED);
    expect(run.outcome).toBe('cancelled: interrupted');
    expect(run.events[run.all('interrupt_requested')[0].seq + 1].state).toBe('finalizing');
    expect(run.handoff.finalVersion).toBe(run.end.version);
  });
});

describe("a person's edit", () => {
  const strays = [BOTH, ...round(fix('a'), addFile('extra'))];
  const ONE_ROUND = { budgets: { rounds: 1 } };

  it('outlives a rollback', async () => {
    const run = await loopWith(edit('notes', 'mine'), isRepairEnd, strays, ONE_ROUND);
    expect(run.all('round_validated')).toMatchObject([{ outside: ['extra'], rolledBack: true }]);
    expect(run.files).toEqual({ ...LOOP.files, notes: 'mine' });
  });

  it('shares the fate of a file that the repair had changed', async () => {
    const run = await loopWith(edit('extra', 'mine'), isRepairEnd, strays, ONE_ROUND);
    expect(run.files).toEqual(LOOP.files);
  });

  it('that mends a finding after triage spares it a window', async () => {
    const model = [BOTH, ...round(fix('b'))];
    const run = await loopWith(edit('a', 'good'), ({ type }) => type === 'findings_triaged', model);
    expect(run.ledger.rounds.map(({ finding }) => finding.id)).toEqual(['B']);
    expect(run.outcome).toBe('completed: verified');
  });

  it('that brings a finding back at the last moment reopens it', async () => {
    const model = [...MENDS_BOTH, ...round(sh('echo good again > a'))];
    const run = await loopWith(edit('a', 'bad'), ({ type }) => type === 'loop_ended', model);
    expect(run.ledger.rounds.map(({ finding }) => finding.id)).toEqual(['A', 'B', 'A']);
  });
});
