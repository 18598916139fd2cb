import { expect, test } from 'vitest';
import { amountDue } from '../src/invoice.js';

test('adds tax to the amount due', () => {
  expect(amountDue(100)).toBe('120 EUR');
});
