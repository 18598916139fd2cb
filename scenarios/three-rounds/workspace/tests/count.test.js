import { expect, it } from 'vitest';
import { pageCount } from '../src/count.js';

it('counts a half-full page', () => {
  expect(pageCount(25, 10)).toBe(3);
});

it('adds no page after a full one', () => {
  expect(pageCount(20, 10)).toBe(2);
});
