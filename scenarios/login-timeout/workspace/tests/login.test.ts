import { expect, test } from 'vitest';
import { isExpired } from '../src/auth/login';
import { mockClock } from './mock-clock';

test('stays signed in after 29 idle minutes', () => {
  const clock = mockClock();
  const lastSeen = clock.now() - 29 * 60_000;
  expect(isExpired(lastSeen, clock)).toBe(false);
});

test('times out after 31 idle minutes', () => {
  const clock = mockClock();
  const lastSeen = clock.now();
  clock.advance(31 * 60);
  expect(isExpired(lastSeen, clock)).toBe(true);
});
