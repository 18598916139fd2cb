import { expect, it } from 'vitest';
import { shippingFee } from '../src/shipping.js';

it('charges freight for a heavy parcel', () => {
  expect(shippingFee({ total: 150, kg: 25 })).toBe(30);
});
