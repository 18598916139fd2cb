import { unsupported } from './commands/unsupported.ts';

const DAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
const DAY = 86_400_000;

// prettier-ignore
const SHORTHANDS: Record<string, string> = {
  c: '%a %b %e %T %Y', D: '%m/%d/%y', F: '%Y-%m-%d', h: '%b', r: '%I:%M:%S %p', R: '%H:%M', T: '%H:%M:%S', x: '%D', X: '%T',
};

export interface Zone {
  /** Minutes east of Greenwich. */
  offset: number;
  name: string;
}

const UTC: Zone = { offset: 0, name: 'UTC' };

const dayOfYear = (date: Date): number =>
  Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear(), 0)) / DAY);

/** A number with its usual width and padding, or a text. */
type Field = [number, number, string?] | string;

function fieldsOf(time: number, zone: Zone): Record<string, Field | undefined> {
  const date = new Date(time + zone.offset * 60_000);
  const [year, month, weekday, hour] = [
    date.getUTCFullYear(),
    date.getUTCMonth(),
    date.getUTCDay(),
    date.getUTCHours(),
  ];
  const sinceMonday = (weekday + 6) % 7;
  // An ISO week belongs to the year of its Thursday.
  const thursday = new Date(date.getTime() + (3 - sinceMonday) * DAY);
  const week = (daysIntoWeek: number): Field => [Math.floor((dayOfYear(date) + 7 - daysIntoWeek) / 7), 2];
  const away = Math.abs(zone.offset);
  const offset =
    (zone.offset < 0 ? '-' : '+') + String(Math.floor(away / 60) * 100 + (away % 60)).padStart(4, '0');
  // prettier-ignore
  return {
    a: DAYS[weekday]?.slice(0, 3), A: DAYS[weekday], b: MONTHS[month]?.slice(0, 3), B: MONTHS[month],
    C: [Math.floor(year / 100), 2], d: [date.getUTCDate(), 2], e: [date.getUTCDate(), 2, ' '],
    G: [thursday.getUTCFullYear(), 1], H: [hour, 2], I: [hour % 12 || 12, 2], j: [dayOfYear(date) + 1, 3],
    k: [hour, 2, ' '], l: [hour % 12 || 12, 2, ' '], m: [month + 1, 2], M: [date.getUTCMinutes(), 2], n: '\n',
    N: String(date.getUTCMilliseconds() * 1e6).padStart(9, '0'), p: hour < 12 ? 'AM' : 'PM', P: hour < 12 ? 'am' : 'pm',
    q: [Math.floor(month / 3) + 1, 1], s: [Math.floor(time / 1000), 1], S: [date.getUTCSeconds(), 2], t: '\t',
    u: [sinceMonday + 1, 1], U: week(weekday), V: [Math.floor(dayOfYear(thursday) / 7) + 1, 2], w: [weekday, 1],
    W: week(sinceMonday), y: [year % 100, 2], Y: [year, 1], z: offset, ':z': offset.replace(/..$/, ':$&'),
    Z: zone.name, '%': '%',
  };
}

/** Formats milliseconds since 1970 as `date +FORMAT` does. */
export function strftime(format: string, time: number, zone: Zone = UTC): string {
  const fields = fieldsOf(time, zone);
  return format.replace(/%([-_0^]?)(\d{0,2})(:?.)/g, (whole, flag: string, width: string, letter: string) => {
    const shorthand = SHORTHANDS[letter];
    const field = shorthand === undefined ? fields[letter] : strftime(shorthand, time, zone);
    if (field === undefined) throw unsupported(`the format ${whole}`);
    if (typeof field === 'string') {
      if (letter === 'N') return field.slice(0, Number(width || 9));
      return (flag === '^' ? field.toUpperCase() : field).padStart(Number(width));
    }
    const [number, usualWidth, usualPadding = '0'] = field;
    const padding = { _: ' ', '0': '0', '-': '' }[flag] ?? usualPadding;
    return String(number).padStart(Number(width || usualWidth), padding);
  });
}
