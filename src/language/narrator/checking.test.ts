import { expect, test } from 'vitest';
import { viewAt } from '../../analysis/view.ts';
import { DONE, play, sh } from '../../runs/testing/play.ts';
import { plain } from '../rich.ts';
import { fetchWords } from '../words.ts';
import { narrate } from './narrate.ts';

async function told(scenario: object) {
  const w = await fetchWords('en');
  const { events } = await play({ model: [DONE], ...scenario });
  const of = (type: string) => {
    const at = events.findLastIndex((event) => event.type === type);
    return at < 0 ? '' : plain(Object.values(narrate(events[at]!, viewAt(events, at), w)).join(' '));
  };
  return { judged: of('claim_judged'), checks: of('checks_finished'), ending: of('turn_ended') };
}

const OFF = { settings: { gate: false } };
const HIDDEN = { id: 'ci', run: 'exit 1', hidden: true };

test('with the gate off, the failing check is the harness’s, and comes after the turn', async () => {
  const { judged, checks, ending } = await told({ ...OFF, done: { checks: ['exit 1'] } });
  expect(judged).toContain('runs the checks only afterwards');
  expect(checks).toMatch(/^After the turn closed, ran exit 1.*overturns the report/);
  expect(ending).toMatch(/gate was off.*afterwards did the harness run the checks.*exit 1 exited 1/);
});

test('a late check that passes overturns nothing', async () => {
  const { checks, ending } = await told({ ...OFF, done: { checks: ['exit 0'] } });
  expect(checks).not.toContain('overturns');
  expect(ending).toContain('and they passed');
});

test('a hidden check is announced at the gate, and named when it overturns the report', async () => {
  const { judged, checks, ending } = await told({ done: { checks: ['exit 0', HIDDEN] } });
  expect(judged).toContain('cannot see hidden checks');
  expect(checks).toMatch(/ran the hidden check.*overturns/);
  expect(ending).toMatch(/let through.*afterwards did the harness run.*hidden check ci exited 1/);
  expect((await told({ ...OFF, done: { checks: ['exit 0', HIDDEN] } })).ending).toBe(ending);
});

test('a protected file is found by a comparison, and no check is said to have run', async () => {
  const changed = { files: { a: '1' }, done: { protect: ['a'] }, model: [sh('echo 2 > a'), DONE] };
  expect((await told({ ...OFF, ...changed })).ending).toMatch(/compare the work.*a is protected/);
  expect((await told(changed)).ending).toMatch(
    /gate tested the report before the turn closed.*a is protected/,
  );
});

test.each([{}, OFF, { model: [{ final: { text: 'Half.', limits: 'The rest.' } }] }])(
  'a task without checks is told without a gate: %j',
  async (scenario) => {
    expect(Object.values(await told(scenario)).join(' ')).not.toMatch(/gate|runs the checks/);
  },
);
