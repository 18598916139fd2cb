import { expect, test } from 'vitest';
import { findRows } from './find-rows.ts';

const [asked, finished, recorded, ended] = [
  'calls_requested',
  'tool_finished',
  'result_recorded',
  'turn_ended',
].map((type) => ({ type, callId: 'call_1' }));

test.each([
  ['a request', [asked], [asked, ended]],
  ['a finishing', [finished], [finished, ended]],
  ['a finishing or its result', [finished, recorded], [recorded, ended]],
  ['no stage of a call', [ended], [asked, recorded, ended]],
])('when the answer is %s, no other stage of the call is a trap', (_, right, pickable) => {
  const rows = findRows([asked, finished, recorded, ended], right);
  expect(rows.filter((row) => row.pickable).map(({ event }) => event)).toEqual(pickable);
});
