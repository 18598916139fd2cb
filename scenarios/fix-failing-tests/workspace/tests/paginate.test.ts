import { expect, test } from 'vitest';
import { paginate } from '../src/index';

const letters = ['a', 'b', 'c', 'd', 'e'];

test('first page', () => {
  expect(paginate(letters, 1, 2)).toMatchSnapshot();
});

test('last page', () => {
  expect(paginate(letters, 3, 2)).toMatchSnapshot();
});

test('an exact fit needs no extra page', () => {
  expect(paginate(letters, 1, 5).pages).toBe(1);
});
