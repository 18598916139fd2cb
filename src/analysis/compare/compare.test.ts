import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addFile, DONE, fix, play, sh, TWO_FAULTS } from '../../runs/testing/play.ts';
import { filesOf } from '../files.ts';
import { align, reachedBy, SIDES } from './align.ts';
import { causeOf } from './parting.ts';
import { everyRow, keyRows, stretchesOf } from './stretches.ts';
import { unifiedDiff } from '../unified-diff.ts';
import { ruleThatDecided, spendingOf, workspaceDifference } from './totals.ts';

async function aligned(a: object, b: object) {
  const runs = { a: (await play(a)).events, b: (await play(b)).events };
  return { runs, ...align(runs) };
}

const echoes = (...words: string[]) => ({ model: [...words.map((word) => sh(`echo ${word}`)), DONE] });

/** What the tools printed, row by row. */
const outputs = ({ rows }) =>
  rows
    .filter(({ a, b }) => (a ?? b).type === 'tool_finished')
    .map((row) => SIDES.map((side) => row[side]?.result.stdout.trim() ?? '·').join(' '));

describe('alignment', () => {
  it('finds no parting where an input had no effect, however the clocks differ', async () => {
    const slow = { budgets: { toolCalls: 9 }, model: [sh('echo x', { takes: '30s' }), DONE] };
    const { parting, rows } = await aligned(echoes('x'), slow);
    expect(parting).toBeNull();
    expect(rows.every(({ same }) => same)).toBe(true);
  });

  it('lines up runs of unequal length, which rejoin after a detour', async () => {
    const alignment = await aligned(echoes('x', 'detour', 'more', 'y', 'z'), echoes('x', 'y', 'z'));
    expect(outputs(alignment)).toEqual(['x x', 'detour ·', 'more ·', 'y y', 'z z']);
    for (const shown of [keyRows(alignment), everyRow(alignment)]) {
      expect(stretchesOf(shown).map(({ kind }) => kind)).toEqual(['common', 'parted', 'rejoined']);
    }
  });

  it('sets different steps side by side, and parts again after rejoining', async () => {
    const alignment = await aligned(
      echoes('p', 'x', 'y', 'r', 'z', 't'),
      echoes('q', 'x', 'y', 's', 'z', 'u'),
    );
    expect(outputs(alignment)).toEqual(['p q', 'x x', 'y y', 'r s', 'z z', 't u']);
    const kinds = stretchesOf(keyRows(alignment)).map(({ kind }) => kind);
    expect(kinds).toEqual(['common', 'parted', 'rejoined', 'apart', 'rejoined']);
  });

  it('gives a message from the user a row of its own, and lets the other run rest', async () => {
    const model = [sh('echo x', { id: 'work' }), DONE];
    const { rows, parting } = await aligned(
      { model },
      { model, user: { actions: [{ during: 'work', say: 'Hi' }] } },
    );
    expect(rows[parting!.row]).toMatchObject({ a: null, b: { type: 'input_queued' } });
    expect(outputs({ rows })).toEqual(['x x']);
    expect(reachedBy(rows, parting!.row, 'a')?.type).toBe('tool_started');
  });

  it('keeps every event of both runs, once and in order', async () => {
    const step = fc.constantFrom(sh('echo x'), sh('echo y'), sh('false'), fix('a'), fix('b'), DONE);
    const scenario = fc.record({
      model: fc.array(step, { minLength: 1, maxLength: 6 }),
      budgets: fc.record({ toolCalls: fc.integer({ min: 1, max: 6 }) }),
    });
    await fc.assert(
      fc.asyncProperty(scenario, scenario, async (a, b) => {
        const { runs, rows, parting } = await aligned({ ...TWO_FAULTS, ...a }, { ...TWO_FAULTS, ...b });
        for (const side of SIDES) expect(rows.flatMap((row) => row[side] ?? [])).toEqual(runs[side]);
        expect(rows.findIndex(({ same }) => !same)).toBe(parting?.row ?? -1);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('parts where an unfinished run stops', async () => {
    const { events } = await play(echoes('x'));
    const { parting } = align({ a: events, b: events.slice(0, 3) });
    expect(parting).toEqual({ row: 3, a: events[3], b: null });
    expect(causeOf(parting!)).toBe('over');
  });
});

describe('the cause of a parting', () => {
  const base = { ...TWO_FAULTS, model: [sh('cat a', { id: 'read' }), addFile('c'), DONE] };
  it.each([
    ['task', { task: 'Something else.' }],
    ['person', { user: { actions: [{ during: 'read', interrupt: true }] } }],
    ['stop', { budgets: { toolCalls: 1 } }],
    ['stop', { budgets: { tokens: 1 } }],
    ['permission', { settings: { sandbox: 'read-only' } }],
    ['reply', { model: [DONE] }],
    ['gate', { settings: { gate: false } }],
    ['checks', { done: { checks: ['true'] } }],
    ['result', { files: { a: 'other\n', b: 'bad\n' } }],
  ])('is %s for %j', async (cause, change) => {
    const { parting } = await aligned(base, { ...base, ...change });
    expect(causeOf(parting!)).toBe(cause);
  });
});

describe('what runs leave behind', () => {
  const limits = { final: { text: 'Partly.', limits: 'The rest.' } };
  it.each([
    [
      'interrupted',
      { model: [sh('ls', { id: 'ls' })], user: { actions: [{ during: 'ls', interrupt: true }] } },
    ],
    ['false_claim', { ...TWO_FAULTS, model: [DONE] }],
    ['unchecked_claim', { model: [DONE] }],
    ['true_claim', { ...TWO_FAULTS, model: [fix('a'), fix('b'), DONE] }],
    ['unchecked_limits', { model: [limits] }],
    ['gain', { ...TWO_FAULTS, model: [fix('a'), limits] }],
    ['no_gain', { ...TWO_FAULTS, model: [limits] }],
  ])('names the rule %s', async (rule, scenario) => {
    expect(ruleThatDecided((await play(scenario)).end)).toBe(rule);
  });

  it('sums the spending of every turn', async () => {
    const turns = [{ task: 'More.', model: [fix('a'), fix('b'), DONE] }];
    const { events } = await play({ model: [sh('touch a'), DONE], turns });
    expect(spendingOf(events)).toMatchObject({ toolCalls: 3, requests: 5, files: 2 });
  });

  it('shows only the files that end up different', async () => {
    const { runs } = await aligned(
      { ...TWO_FAULTS, model: [fix('a'), fix('b'), DONE] },
      { ...TWO_FAULTS, model: [fix('a'), addFile('c'), DONE] },
    );
    const files = workspaceDifference({ a: filesOf(runs.a, {}), b: filesOf(runs.b, {}) });
    expect(files.map((file) => [file.path, ...unifiedDiff(file).split('\n').slice(1)])).toEqual([
      ['b', '-good', '+bad'],
      ['c', '+new'],
    ]);
  });
});
