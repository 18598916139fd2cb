import { expect, it, vi } from 'vitest';
import { sessionCache } from '../src/session-cache.js';

const session = { user: { name: 'guest' }, expires: Infinity };

it('serves a valid session from the cache', async () => {
  const load = vi.fn();
  expect(await sessionCache(load, new Map([['t', session]]))('t')).toBe(session.user);
  expect(load).not.toHaveBeenCalled();
});

it('loads once for two requests at the same time', async () => {
  const load = vi.fn(async () => session);
  const userOf = sessionCache(load);
  await Promise.all([userOf('t'), userOf('t')]);
  expect(load).toHaveBeenCalledTimes(1);
});

it('asks the server when the cache fails', async () => {
  const broken = {
    get() {
      throw new Error('The cache is down');
    },
    set() {},
  };
  expect(await sessionCache(async () => session, broken)('t')).toBe(session.user);
});
