import { describe, expect, it } from 'vitest';
import { DONE, fix, TWO_FAULTS } from '../runs/testing/play.ts';
import { drive } from './driver.ts';
import { reduce } from './harness.ts';
import { LOOP, MENDS_BOTH } from './repair-loop/testing/loops.ts';
import { everyHarness } from './testing/stepping.ts';

const BASIC = { ...TWO_FAULTS, settings: { approval: 'untrusted' }, model: [fix('a'), fix('b'), DONE] };
const SCENARIOS = { 'a basic turn': BASIC, 'a repair loop': { ...LOOP, model: MENDS_BOTH } };

describe.each(Object.entries(SCENARIOS))('an older harness of %s', (_, scenario) => {
  it('gives the same again for the same input, even after a trip through JSON', async () => {
    const { harnesses, events } = await everyHarness(scenario);
    const inputs = harnesses.at(-1)!.replay!.moves.map(({ input }) => input);
    for (const copy of [(harness) => harness, (harness) => JSON.parse(JSON.stringify(harness))]) {
      const again = inputs.map((input, at) => reduce(copy(harnesses[at]), input));
      expect(again.map(({ harness }) => harness)).toEqual(harnesses.slice(1));
      expect(again.flatMap((move) => move.events)).toEqual(events);
    }
  });

  it('can take another input, and is left as it was', async () => {
    const { harnesses, ports } = await everyHarness(scenario);
    const before = JSON.stringify(harnesses);
    for (const harness of harnesses.filter(({ work }) => !work.closure)) {
      const interrupted = reduce(harness, { kind: 'interrupt' }).harness;
      const person = { ...ports.person, interject: () => null };
      expect((await drive(interrupted, { ...ports, person })).state).toBe('cancelled');
    }
    expect(JSON.stringify(harnesses)).toBe(before);
  });
});

it('shows the state, the need, the session and the turn of each moment', async () => {
  const { harnesses } = await everyHarness(BASIC);
  const waiting = harnesses.filter(({ need }) => need?.kind === 'approval');
  expect(waiting.map(({ state, session, turn }) => [state, session.counts.calls, turn.task])).toEqual([
    ['awaiting_approval', 1, 'Fix it.'],
    ['awaiting_approval', 2, 'Fix it.'],
  ]);
});

it('refuses an input that it is not waiting for, and any input after the ending', async () => {
  const { harnesses } = await everyHarness(BASIC);
  expect(() => reduce(harnesses[0], { kind: 'wait' })).toThrow('queued is not waiting for wait.');
  expect(() => reduce(harnesses[0], { kind: 'model_error', message: '' })).toThrow('not waiting');
  expect(() => reduce(harnesses.at(-1), { kind: 'proceed' })).toThrow('The turn has ended.');
});

it('obeys a harness that the caller has altered, and does so again in a replay', async () => {
  const { harnesses, ports } = await everyHarness(BASIC);
  const parsing = harnesses.find(({ state }) => state === 'parsing')!;
  const altered = {
    ...parsing,
    session: { ...parsing.session, clock: 9000 },
    turn: { ...parsing.turn, budgets: { ...parsing.turn.budgets, toolCalls: 0 } },
  };
  const { harness, events } = reduce(altered, { kind: 'proceed' });
  expect(events[0]!.at).toBe(9000);
  for (const from of [harness, harness]) {
    const end = await drive(from, ports);
    expect(end.work.closure).toMatchObject({ stop: { rule: 'toolCalls', limit: 0 } });
  }
});

it('says what is missing from a harness that was rebuilt without its replay', async () => {
  const { harnesses } = await everyHarness(BASIC);
  const { replay: _, ...rebuilt } = harnesses.find(({ state }) => state === 'parsing')!;
  expect(() => reduce(rebuilt, { kind: 'proceed' })).toThrow('has lost its `replay`');
});
