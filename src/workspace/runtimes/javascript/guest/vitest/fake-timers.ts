import type { Clock, Config } from '@sinonjs/fake-timers';
import { now } from '../runtime/event-loop.ts';
import { library } from '../runtime/host.ts';

type FakeMethods = NonNullable<Config['toFake']>;

const RealDate = Date;
const FRAME_MILLISECONDS = 16;
const FAKED_BY_DEFAULT: FakeMethods = [
  ...(['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] as const),
  ...(['setImmediate', 'clearImmediate', 'Date', 'performance', 'hrtime'] as const),
];

/** `setSystemTime` without `useFakeTimers` fakes the date alone. */
let installed: { clock: Clock; fakes: 'timers' | 'date' } | undefined;

function install(fakes: 'timers' | 'date', config: Config): void {
  const time = installed?.fakes === 'date' ? installed.clock.now : now();
  fakeTimers.useRealTimers();
  const defaults = { now: time, loopLimit: 10_000, shouldClearNativeTimers: true, ignoreMissingTimers: true };
  const toFake = FAKED_BY_DEFAULT.filter((name) => !config.toNotFake?.includes(name));
  const { toNotFake: _applied, ...rest } = config;
  installed = { fakes, clock: library('fake-timers').install({ ...defaults, toFake, ...rest }) };
}

function clock(): Clock {
  if (installed?.fakes === 'timers') return installed.clock;
  throw new Error(
    'A function to advance timers was called but the timers APIs are not mocked. ' +
      'Call `vi.useFakeTimers()` in the test file first.',
  );
}

/** The timer methods of `vi`. Those that return nothing are made chainable there. */
export const fakeTimers = {
  useFakeTimers: (config: Config = {}): void => install('timers', config),
  useRealTimers(): void {
    installed?.clock.uninstall();
    installed = undefined;
  },
  isFakeTimers: (): boolean => installed?.fakes === 'timers',
  setSystemTime(time: number | string | Date = now()): void {
    const milliseconds = new RealDate(time).getTime();
    if (installed) installed.clock.setSystemTime(milliseconds);
    else install('date', { now: milliseconds, toFake: ['Date'] });
  },
  getMockedSystemTime: (): Date | null => (installed ? new RealDate(installed.clock.now) : null),
  getRealSystemTime: now,
  getTimerCount: (): number => clock().countTimers(),
  clearAllTimers(): void {
    if (installed?.fakes !== 'timers') return;
    const time = installed.clock.now;
    installed.clock.reset();
    installed.clock.setSystemTime(time);
  },
  runAllTicks: (): void => clock().runMicrotasks(),
  runAllTimers: (): void => void clock().runAll(),
  runAllTimersAsync: async (): Promise<void> => {
    await clock().runAllAsync();
  },
  runOnlyPendingTimers: (): void => void clock().runToLast(),
  runOnlyPendingTimersAsync: async (): Promise<void> => {
    await clock().runToLastAsync();
  },
  advanceTimersByTime: (milliseconds: number): void => void clock().tick(milliseconds),
  advanceTimersByTimeAsync: async (milliseconds: number): Promise<void> => {
    await clock().tickAsync(milliseconds);
  },
  advanceTimersToNextFrame: (): void =>
    void clock().tick(FRAME_MILLISECONDS - (clock().now % FRAME_MILLISECONDS)),
  advanceTimersToNextTimer(): void {
    clock().next();
    clock().tick(0); // Others that are due at the same moment.
  },
  async advanceTimersToNextTimerAsync(): Promise<void> {
    await clock().nextAsync();
    clock().tick(0);
  },
};
