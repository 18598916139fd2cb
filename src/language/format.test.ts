import { expect, test } from 'vitest';
import { amount, compact } from './format.ts';

test.each([
  [0, '$0'],
  [0.00004, '$0.00004'],
  [0.0004, '$0.0004'],
  [0.0010424, '$0.00104'],
  [0.0125, '$0.0125'],
  [0.09999, '$0.10'],
  [0.5, '$0.50'],
  [5, '$5'],
  [120.004, '$120.00'],
])('a cost of %d reads %s', (cost, text) => {
  expect(amount('cost', cost)).toBe(text);
});

test('a time under a second does not read as none', () => {
  expect([0, 40, 500, 61_500].map((time) => amount('time', time))).toEqual([
    '0:00',
    '0:00.04',
    '0:00.5',
    '1:01',
  ]);
});

test('a count that rounds to a million reads as one', () => {
  expect([999_499, 999_500].map(compact)).toEqual(['999k', '1M']);
});
