import { expect, test } from 'vitest';
import { convert } from '../src/convert.js';

test('gives a price in euros', () => {
  expect(convert(100, 'EUR')).toBeGreaterThan(0);
});

test('gives a price in yen', () => {
  expect(convert(100, 'JPY')).toBeGreaterThan(0);
});
