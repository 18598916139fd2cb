import { expect, it } from 'vitest';
import { pageOf } from '../src/page.js';

const items = ['a', 'b', 'c', 'd', 'e'];

it('starts with the first item', () => {
  expect(pageOf(items, 1, 2)).toEqual(['a', 'b']);
});

it('is empty past the end', () => {
  expect(pageOf(items, 4, 2)).toEqual([]);
});
