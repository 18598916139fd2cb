import { expect, test } from 'vitest';
import { LEAST, plansOf, problemsOf } from './testing/loading.ts';

const FILE = `${LEAST}honest: true
messages:
  why: { text: Why?, during: [look, report], answer: Because. }
  again: { text: Again., goto: look }
`;
const setting = (...overrides: string[]) => ({ selection: { variant: null, overrides } });

test('a script from the command line is played as written, without the old one’s messages', () => {
  const [plan] = plansOf(FILE, setting('model=[{final: Mine.}]'));
  expect([plan.honest, plan.messages ?? []]).toEqual([undefined, []]);
  expect(plansOf(FILE, setting('honest=true', 'model=[{final: Mine.}]'))[0].honest).toBe(true);
});

test('removing a step keeps what still fits', () => {
  const [plan] = plansOf(FILE, setting('model.look=null'));
  expect(plan).toMatchObject({ honest: true, messages: [{ id: 'why', during: ['report'] }] });
});

test('a message that is set must name a real step', () => {
  expect(problemsOf(FILE, setting('messages.again.goto=lok'))).toEqual([expect.stringContaining('`look`')]);
});
