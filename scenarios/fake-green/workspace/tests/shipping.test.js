import { expect, test } from 'vitest';
import { shippingFee } from '../src/shipping.js';

test('an order of 49 pays for shipping', () => {
  expect(shippingFee(49)).toBe(5);
});

test('an order of 50 ships free', () => {
  expect(shippingFee(50)).toBe(0);
});
