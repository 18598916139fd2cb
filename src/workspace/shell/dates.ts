export const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

const SECONDS_IN: Record<string, number> = {
  sec: 1,
  second: 1,
  min: 60,
  minute: 60,
  hour: 3600,
  day: 86_400,
  week: 604_800,
};
const MONTHS_IN: Record<string, number> = { month: 1, year: 12 };
const SHIFT =
  /([+-]?\s*\d+|next|last)[\s.]*(second|sec|minute|min|hour|day|week|month|year)s?\b([\s.]+ago)?/g;
const TIME = /(?:t|\b)(\d{1,2}):(\d\d)(?::(\d\d(?:\.\d+)?))?\s*(?:z|utc|gmt)?\s*(?:([+-])(\d\d):?(\d\d)?)?/;

/**
 * Milliseconds since 1970, or `NaN`, for the dates that people give to `date -d`, `touch -d` and
 * git. `Date.parse` would use the host's time zone, and browsers disagree on what it accepts.
 */
export function parseDate(text: string, now: number): number {
  if (/^@-?\d+(\.\d+)?$/.test(text)) return Number(text.slice(1)) * 1000;
  let seconds = 0;
  let months = 0;
  const absolute = text
    .toLowerCase()
    .replace(/\byesterday\b/, '1 day ago')
    .replace(/\btomorrow\b/, '1 day')
    .replace(/\b(now|today)\b/, '')
    .replace(SHIFT, (_all, amount: string, unit: string, ago: string | undefined) => {
      const count = ({ next: 1, last: -1 }[amount] ?? Number(amount.replace(/\s/g, ''))) * (ago ? -1 : 1);
      seconds += count * (SECONDS_IN[unit] ?? 0);
      months += count * (MONTHS_IN[unit] ?? 0);
      return '';
    })
    .trim();
  const date = new Date(absolute === '' ? now : parseAbsolute(absolute, now));
  return date.setUTCMonth(date.getUTCMonth() + months) + seconds * 1000;
}

/** As `stat` and `diff -u` print it. */
export function fullTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace('T', ' ').replace('Z', '000000 +0000');
}

function parseAbsolute(text: string, now: number): number {
  const [time = '', hours = '0', minutes = '0', seconds = '0', sign, zoneHours = '0', zoneMinutes = '0'] =
    TIME.exec(text) ?? [];
  if (Number(hours) > 23 || Number(minutes) > 59 || Number(seconds) >= 61) return NaN;
  const zone = (Number(zoneHours) * 60 + Number(zoneMinutes)) * (sign === '-' ? -1 : 1);
  const day = text
    .replace(time, ' ')
    .replace(/\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(utc|gmt)\b|,/g, ' ')
    .trim();
  const midnight = day === '' ? now - (now % 86_400_000) : parseDay(day);
  return midnight + ((Number(hours) * 60 + Number(minutes) - zone) * 60 + Number(seconds)) * 1000;
}

function parseDay(text: string): number {
  const {
    year,
    month = '',
    day,
  } = (
    /^(?<year>\d{4})[-/]?(?<month>\d\d?)[-/]?(?<day>\d\d?)$/.exec(text) ??
    /^(?<month>[a-z]{3})[a-z]*\s+(?<day>\d\d?)\s+(?<year>\d{4})$/.exec(text) ??
    /^(?<day>\d\d?)\s+(?<month>[a-z]{3})[a-z]*\s+(?<year>\d{4})$/.exec(text)
  )?.groups ?? {};
  const index = /\d/.test(month)
    ? Number(month) - 1
    : MONTHS.findIndex((name) => name.toLowerCase() === month);
  const midnight = Date.UTC(Number(year), index, Number(day));
  return new Date(midnight).getUTCMonth() === index ? midnight : NaN;
}
