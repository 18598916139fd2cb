import { expect, test } from 'vitest';
import { total } from '../src/total.js';

test('adds up the amounts', () => {
  expect(total('tea,12.50\ncoffee,30\n')).toBe(42.5);
});
