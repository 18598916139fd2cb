import { expect, it } from 'vitest';
import { shippingFee } from '../src/shipping.js';

const order = { total: 150, kg: 25 };

it('ships a large order free', () => {
  expect(shippingFee(order)).toBe(0);
});

it('charges a small order', () => {
  expect(shippingFee({ total: 40, kg: 1 })).toBe(5);
});
