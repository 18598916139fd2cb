/** The clocks and the calendar of the C library. */
import { START_OF_TIME } from '../../../clock.ts';
import { zoneAt } from '../../../time-zones.ts';
import { Halt } from '../../halt.ts';
import type { Imports } from '../engine/interpreter.ts';
import type { Pointer } from '../engine/memory.ts';
import type { System } from './system.ts';

const REAL_TIME = 0;
const DAY = 86_400_000;
/** Where the monotonic clock stands at virtual time 0, in microseconds. */
const UPTIME = 1_000_000_000;
const TICKS_PER_ZONE_LOOKUP = 1000;

export function timeCalls({ clock, python, world }: System): Imports {
  const { memory } = python;
  const monotonic = (): number => clock.read() - START_OF_TIME * 1000 + UPTIME;

  /** Milliseconds east of Greenwich. */
  function offsetAt(time: number): number {
    const { TZ: zone = '' } = world.env;
    if (zone !== '') python.charge(TICKS_PER_ZONE_LOOKUP);
    const found = zoneAt(zone, time);
    if (found) return found.offset * 60_000;
    throw new Halt({ kind: 'crash', message: `python: the time zone ${zone} is not simulated in Turnlab` });
  }

  /** Fills a `struct tm`. */
  function writeCalendar(result: Pointer, time: number, offset: number): void {
    const date = new Date(time + offset);
    const year = date.getUTCFullYear();
    const dayOfYear = Math.floor((date.getTime() - midnight(year, 0, 1)) / DAY);
    const timeOfDay = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const day = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear];
    memory.setWords(result, ...timeOfDay, ...day, 0, offset / 1000);
  }

  return {
    clock_time_get(which: number, _precision: bigint, result: Pointer) {
      memory.setLong(result, BigInt(which === REAL_TIME ? clock.read() : monotonic()) * 1000n);
    },
    clock_res_get: (_which: number, result: Pointer) => memory.setLong(result, 1000),
    emscripten_date_now: () => clock.read() / 1000,
    // C reads this one only while it waits for a lock, which no other thread will ever release.
    emscripten_get_now() {
      clock.sleep(1000);
      return monotonic() / 1000;
    },
    _gmtime_js: (seconds: bigint, result: Pointer) => writeCalendar(result, Number(seconds) * 1000, 0),
    _localtime_js(seconds: bigint, result: Pointer) {
      const time = Number(seconds) * 1000;
      const offset = offsetAt(time);
      writeCalendar(result, time, offset);
      if (world.zoneName) memory.setText(world.zoneName, offsetName(offset / 60_000));
    },
    _mktime_js(calendar: Pointer) {
      const field = (index: number): number => memory.word(calendar + 4 * index);
      const seconds = field(0) + 60 * field(1) + 3600 * field(2);
      const local = midnight(field(5) + 1900, field(4), field(3)) + seconds * 1000;
      if (Number.isNaN(new Date(local).getTime())) return -1n;
      const offset = offsetAt(local - offsetAt(local));
      writeCalendar(calendar, local - offset, offset);
      return BigInt((local - offset) / 1000);
    },
  };
}

/** `Date.UTC` would take a year below 100 for one of the 1900s. */
function midnight(year: number, month: number, day: number): number {
  return new Date(0).setUTCFullYear(year, month, day);
}

/** Hosts disagree about abbreviations, so a zone is named by its offset, as in `+08` and `+0530`. */
export function offsetName(minutes: number): string {
  if (minutes === 0) return 'UTC';
  const digits = String(Math.floor(Math.abs(minutes) / 60) * 100 + (Math.abs(minutes) % 60)).padStart(4, '0');
  return (minutes < 0 ? '-' : '+') + digits.replace(/00$/, '');
}
