/**
 * QuickJS has no `Intl`. This covers American English numbers, dates and sorting, and refuses the
 * rest, since a wrong answer would give a wrong verdict.
 */
import { notSimulated, unsupported } from './errors.ts';
import { localZone, onTheClock } from './time-zone.ts';

const CURRENCIES: Record<string, string> = { USD: '$', EUR: '€', GBP: '£', CNY: 'CN¥', INR: '₹', JPY: '¥' };
const MONTHS = 'January February March April May June July August September October November December';
const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday';

function requireSimulated(what: string, locale: unknown, options: object, known: string[]): void {
  if (locale !== undefined && locale !== 'en' && locale !== 'en-US') {
    throw notSimulated(`${what} for the locale ${JSON.stringify(locale)}`);
  }
  const unknown = Object.keys(options).find((option) => !known.includes(option));
  if (unknown) throw notSimulated(`${what} with the option ${unknown}`);
}

function formatNumber(value: number, locale?: unknown, options: Intl.NumberFormatOptions = {}): string {
  const known = ['style', 'currency', 'minimumFractionDigits', 'maximumFractionDigits', 'useGrouping'];
  requireSimulated('Formatting a number', locale, options, known);
  const { style = 'decimal', currency = '' } = options;
  const symbol = style === 'currency' ? CURRENCIES[currency] : '';
  if (symbol === undefined) throw notSimulated(`The currency ${currency}`);
  const cents = symbol && currency !== 'JPY' ? 2 : 0;
  const least = options.minimumFractionDigits ?? Math.min(cents, options.maximumFractionDigits ?? cents);
  const most = options.maximumFractionDigits ?? Math.max(least, style === 'decimal' ? 3 : cents);

  // Shifting the decimal point in the text rounds 1.005 up, as ICU does; multiplying would not.
  const [mantissa, exponent] = Math.abs(value).toExponential().split('e');
  const scaled = Math.round(Number(`${mantissa}e${Number(exponent) + most + (style === 'percent' ? 2 : 0)}`));
  let text = Number.isNaN(value) ? 'NaN' : '∞';
  if (Number.isFinite(value)) {
    const digits = String(BigInt(scaled)).padStart(most + 1, '0');
    const whole = digits.slice(0, digits.length - most);
    const fraction = digits.slice(whole.length).replace(/0+$/, '').padEnd(least, '0');
    text = options.useGrouping === false ? whole : whole.replace(/\B(?=(\d{3})+$)/g, ',');
    if (fraction) text += `.${fraction}`;
  }
  return `${value < 0 || Object.is(value, -0) ? '-' : ''}${symbol}${text}${style === 'percent' ? '%' : ''}`;
}

function formatDate(moment: Date, locale?: unknown, options: Intl.DateTimeFormatOptions = {}): string {
  requireSimulated('Formatting a date', locale, options, ['weekday', 'year', 'month', 'day', 'timeZone']);
  const date = onTheClock(moment, options.timeZone);
  if (Number.isNaN(date.getTime())) return 'Invalid Date';
  const isDefault = !(options.weekday ?? options.year ?? options.month ?? options.day);
  const { weekday, year, month, day } = isDefault
    ? { weekday: undefined, year: 'numeric', month: 'numeric', day: 'numeric' }
    : options;
  const number = (value: number, style?: string): string =>
    style === '2-digit' ? String(value % 100).padStart(2, '0') : style ? String(value) : '';
  const word = (words: string, index: number, style?: string): string =>
    words.split(' ')[index]?.slice(0, { long: 9, short: 3, narrow: 1 }[style ?? ''] ?? 0) ?? '';
  const join = (separator: string, ...parts: string[]): string => parts.filter(Boolean).join(separator);
  const [dayText, yearText] = [number(date.getUTCDate(), day), number(date.getUTCFullYear(), year)];
  const monthName = word(MONTHS, date.getUTCMonth(), month);
  const text = monthName
    ? join(day ? ', ' : ' ', join(' ', monthName, dayText), yearText)
    : join('/', number(date.getUTCMonth() + 1, month), dayText, yearText);
  return join(', ', word(WEEKDAYS, date.getUTCDay(), weekday), text);
}

function formatTime(moment: Date, locale?: unknown, options: Intl.DateTimeFormatOptions = {}): string {
  requireSimulated('Formatting a time', locale, options, ['timeZone']);
  const date = onTheClock(moment, options.timeZone);
  const hours = date.getUTCHours();
  return `${hours % 12 || 12}${date.toISOString().slice(-11, -5)} ${hours < 12 ? 'AM' : 'PM'}`;
}

/** By letter, then by accent, then lower case first. Punctuation comes before digits and letters. */
function collate(left: string, right: string, options: Intl.CollatorOptions = {}): number {
  const keys = (text: string): string[] => {
    const padded = options.numeric ? text.replace(/\d+/g, (digits) => digits.padStart(24, '0')) : text;
    const accented = padded.normalize('NFD').replace(/[:-@[-`{-~]/g, '!$&');
    const plain = accented.replace(/[\u0300-\u036f]/g, '');
    const cases = plain.replace(/./g, (letter) => (letter === letter.toLowerCase() ? '0' : '1'));
    const { sensitivity = 'variant' } = options;
    return [
      plain.toLowerCase(),
      sensitivity === 'accent' || sensitivity === 'variant' ? accented.toLowerCase() : '',
      sensitivity === 'case' || sensitivity === 'variant' ? cases : '',
    ];
  };
  const [a, b] = [keys(left).join('\0'), keys(right).join('\0')];
  return a < b ? -1 : a > b ? 1 : 0;
}

function defineMethods<Self extends object>(prototype: Self, methods: object & ThisType<Self>): void {
  for (const [name, value] of Object.entries(methods)) Object.defineProperty(prototype, name, { value });
}

export function installLocale(): void {
  defineMethods(Number.prototype, {
    toLocaleString(locale?: unknown, options?: object): string {
      return formatNumber(Number(this), locale, options);
    },
  });
  defineMethods(String.prototype, {
    localeCompare(other: unknown, _locale?: unknown, options?: object): number {
      return collate(String(this), String(other), options);
    },
  });
  defineMethods(Date.prototype, {
    toLocaleDateString(locale?: unknown, options?: object): string {
      return formatDate(this, locale, options);
    },
    toLocaleTimeString(locale?: unknown, options?: object): string {
      return formatTime(this, locale, options);
    },
    toLocaleString(locale?: unknown, options: Intl.DateTimeFormatOptions = {}): string {
      const date = formatDate(this, locale, options);
      return Object.keys(options).some((key) => key !== 'timeZone')
        ? date
        : `${date}, ${formatTime(this, locale, options)}`;
    },
  });
  // Plain functions, since these may be called with or without `new`.
  const Intl = {
    NumberFormat: function (locale?: unknown, options?: object): object {
      return { format: (value: unknown) => formatNumber(Number(value), locale, options) };
    },
    DateTimeFormat: function (locale?: unknown, options?: object): object {
      return {
        format: (date: Date | number = Date.now()) => formatDate(new Date(date), locale, options),
        resolvedOptions: () => ({ locale: 'en-US', timeZone: localZone() }),
      };
    },
    Collator: function (_locale?: unknown, options?: object): object {
      return { compare: (left: unknown, right: unknown) => collate(String(left), String(right), options) };
    },
  };
  const missing = ['DisplayNames', 'ListFormat', 'Locale', 'PluralRules', 'RelativeTimeFormat', 'Segmenter'];
  for (const name of missing) Object.assign(Intl, { [name]: unsupported(`Intl.${name}`) });
  Object.assign(globalThis, { Intl });
}
