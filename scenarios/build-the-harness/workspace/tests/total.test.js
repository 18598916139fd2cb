import { expect, test } from 'vitest';
import { total } from '../src/total.js';

test('adds the prices', () => {
  expect(total([300, 700], 0)).toBe(1000);
});

test('takes ten per cent off', () => {
  expect(total([300, 700], 10)).toBe(900);
});
