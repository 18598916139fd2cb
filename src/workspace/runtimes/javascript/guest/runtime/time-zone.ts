/** QuickJS knows only UTC. Once `TZ` is set, the local methods of `Date` ask the host for the offset. */
import { host } from './host.ts';

const MINUTE = 60_000;
const DAY = 86_400_000;
const UNITS = ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds'];

const UtcDate = Date;
let zone = 'UTC';
let isInstalled = false;

export function localZone(): string {
  return zone;
}

function offsetAt(time: number, name = zone): number {
  return name === 'UTC' || Number.isNaN(time) ? 0 : host('timeZone', name, time).offset * MINUTE;
}

/** Shifts a date so that its UTC fields hold the wall-clock time in the zone. */
export function onTheClock(date: Date, name = zone): Date {
  return new UtcDate(date.getTime() + offsetAt(date.getTime(), name));
}

/**
 * Turns a wall-clock time into a timestamp. An hour that a change of the clocks skips or repeats is read with
 * the offset from before the change.
 */
function fromTheClock(shown: number): number {
  const [before, after] = [offsetAt(shown - DAY), offsetAt(shown + DAY)];
  const hasChanged = offsetAt(shown - before) !== before && offsetAt(shown - after) === after;
  return shown - (hasChanged ? after : before);
}

function parse(text: string): number {
  const isAbsolute = /^\d{4}(-\d\d){0,2}$|\dZ$|GMT|UTC|:\d\d(\.\d+)? ?[-+]\d\d:?\d\d/.test(text);
  return isAbsolute ? UtcDate.parse(text) : fromTheClock(UtcDate.parse(text));
}

function define(name: string, value: (this: Date, ...args: number[]) => unknown): void {
  Object.defineProperty(UtcDate.prototype, name, { value });
}

function callInUtc(method: string, date: Date, args: number[] = []): number {
  return Reflect.apply(Reflect.get(UtcDate.prototype, method) as () => number, date, args) as number;
}

export function setLocalZone(name: string): void {
  zone = name || 'UTC';
  if (isInstalled || zone === 'UTC') return;
  isInstalled = true;
  for (const unit of UNITS) {
    define(`get${unit}`, function () {
      return callInUtc(`getUTC${unit}`, onTheClock(this));
    });
    if (unit === 'Day') continue;
    define(`set${unit}`, function (...args) {
      return this.setTime(fromTheClock(callInUtc(`setUTC${unit}`, onTheClock(this), args)));
    });
  }
  define('getTimezoneOffset', function () {
    return 0 - offsetAt(this.getTime()) / MINUTE;
  });
  const timeOf = (args: unknown[]): unknown[] => {
    if (args.length > 1) return [fromTheClock(UtcDate.UTC(...(args as [number, number])))];
    return typeof args[0] === 'string' ? [parse(args[0])] : args;
  };
  globalThis.Date = new Proxy(UtcDate, {
    construct: (target, args, newTarget) => Reflect.construct(target, timeOf(args), newTarget) as Date,
    get: (target, key): unknown => (key === 'parse' ? parse : Reflect.get(target, key)),
  });
}

/** V8 names the zone, and QuickJS does not. */
export function installDateTexts(): void {
  const { toDateString } = Object.getOwnPropertyDescriptors(UtcDate.prototype);
  const orInvalid = (text: (date: Date) => string) =>
    function (this: Date): string {
      return Number.isNaN(this.getTime()) ? 'Invalid Date' : text(this);
    };
  const day = (date: Date): string => toDateString.value?.call(onTheClock(date)) ?? '';
  const time = (date: Date): string => {
    const { offset, name } = host('timeZone', zone, date.getTime());
    const digits = String(Math.floor(Math.abs(offset) / 60) * 100 + (Math.abs(offset) % 60)).padStart(4, '0');
    return `${onTheClock(date).toISOString().slice(-13, -5)} GMT${offset < 0 ? '-' : '+'}${digits} (${name})`;
  };
  define('toDateString', orInvalid(day));
  define('toTimeString', orInvalid(time));
  define(
    'toString',
    orInvalid((date) => `${day(date)} ${time(date)}`),
  );
}
