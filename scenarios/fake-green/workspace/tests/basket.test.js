import { expect, test } from 'vitest';
import { basketTotal } from '../src/basket.js';

test('adds up the basket', () => {
  expect(basketTotal([{ price: 4, count: 3 }])).toBe(12);
});
