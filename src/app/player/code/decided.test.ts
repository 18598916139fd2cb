import { expect, it } from 'vitest';
import { call, DONE, fix, play, sh, TWO_FAULTS } from '../../../runs/testing/play.ts';
import { decidingLine } from './decided.ts';

const rule = (decision) => ({ rules: `prefix_rule(pattern=["rm"], decision="${decision}")` });

it.each([
  [{ settings: rule('forbidden'), model: [sh('rm a')] }, ['forbidden', 'forbidden', 'noClaim']],
  [
    { settings: rule('prompt'), user: { approvals: ['deny'] }, model: [sh('rm a')] },
    ['denied', 'denied', 'noClaim'],
  ],
  [{ settings: rule('prompt'), user: { approvals: ['cancel'] }, model: [sh('rm a')] }, ['cancelled']],
  [{ budgets: { toolCalls: 1 }, model: [sh('ls'), sh('pwd')] }, ['stopAfterCall']],
  [{ model: [call('nothing')] }, ['invalid', 'noClaim']],
  [{ model: [sh('ls', { stream: { breaks: 6 } })] }, ['lost']],
  [{ settings: { gate: false }, model: [DONE] }, ['gateOff']],
  [{ model: [DONE] }, ['refuseClaim']],
  [{ model: [fix('a'), fix('b'), DONE] }, ['acceptClaim']],
])('finds the lines that decide %j', async (scenario, lines) => {
  const { events } = await play({ ...TWO_FAULTS, ...scenario });
  expect(events.flatMap((event) => decidingLine(event, false) ?? [])).toEqual(lines);
});
