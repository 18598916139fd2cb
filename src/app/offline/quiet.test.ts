import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { QUIET_FOR, QuietMoments, SPREAD } from './quiet.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function waiting(chance: number, isBusy = () => false) {
  vi.spyOn(Math, 'random').mockReturnValueOnce(chance);
  const quiet = new QuietMoments(isBusy);
  let started = false;
  void quiet.next().then(() => (started = true));
  const startsWithin = (milliseconds: number) =>
    vi.advanceTimersByTimeAsync(milliseconds).then(() => started);
  return { quiet, startsWithin };
}

test('pages that open together start apart', async () => {
  const [early, late] = [waiting(0.25), waiting(0.75)];
  expect([await early.startsWithin(SPREAD / 2), await late.startsWithin(0)]).toEqual([true, false]);
  expect(await late.startsWithin(SPREAD / 2)).toBe(true);
});

test('it waits for as long as the person keeps acting, or the page is busy', async () => {
  let busy = false;
  const { quiet, startsWithin } = waiting(0, () => busy);
  for (let presses = 0; presses < 5; presses++) {
    expect(await startsWithin(QUIET_FOR / 2)).toBe(false);
    quiet.disturb();
  }
  busy = true;
  expect(await startsWithin(SPREAD)).toBe(false);
  busy = false;
  expect([await startsWithin(QUIET_FOR / 2), await startsWithin(QUIET_FOR)]).toEqual([false, true]);
});

test('a person who asks for the copy waits for nothing', async () => {
  const { quiet, startsWithin } = waiting(0.9, () => true);
  quiet.hurry();
  expect(await startsWithin(QUIET_FOR / 2)).toBe(true);
});
