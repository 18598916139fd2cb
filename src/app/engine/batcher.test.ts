import { afterEach, expect, it, vi } from 'vitest';
import { batcher } from './batcher.ts';

afterEach(() => vi.useRealTimers());

it('posts the first item at once, the next ones when time has passed, and the rest when flushed', () => {
  vi.useFakeTimers();
  const posted: number[][] = [];
  const { add, flush } = batcher<number>((items) => posted.push(items));
  [1, 2, 3].forEach(add);
  expect(posted).toEqual([[1]]);
  vi.advanceTimersByTime(1000);
  [4, 5].forEach(add);
  flush();
  expect(posted).toEqual([[1], [2, 3, 4], [5]]);
});
