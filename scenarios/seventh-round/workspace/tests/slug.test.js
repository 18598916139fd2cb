import { expect, it } from 'vitest';
import { slugify } from '../src/slug.js';

it('joins two words', () => {
  expect(slugify('Hello World')).toBe('hello-world');
});

it('joins every word', () => {
  expect(slugify('Notes on testing')).toBe('notes-on-testing');
});
