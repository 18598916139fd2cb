/** The heading of a commit, in each of git's formats. */
import { unsupported } from '../shell/commands/unsupported.ts';
import { strftime, type Zone } from '../shell/strftime.ts';
import { BAD_USAGE, counted, Fatal, short } from './invocation.ts';
import { bodyOf, signature, subjectOf, type Commit, type Person } from './store.ts';

// prettier-ignore
const DATE_FORMATS = new Map(Object.entries({
  default: '%a %b %-d %T %Y %z', local: '%a %b %-d %T %Y', iso: '%F %T %z', iso8601: '%F %T %z', short: '%F',
  'iso-strict': '%FT%T%:z', 'iso8601-strict': '%FT%T%:z', rfc: '%a, %-d %b %Y %T %z', rfc2822: '%a, %-d %b %Y %T %z',
  raw: '%s %z', unix: '%s',
}));
// prettier-ignore
const DATE_LETTERS: Record<string, string> = { D: 'rfc', r: 'relative', t: 'unix', i: 'iso', I: 'iso-strict', s: 'short' };
const PLACEHOLDER =
  /%(?:([<>])\((\d+)(,trunc)?\)|C(?:\([^)]*\)|red|green|blue|reset)|x([\da-fA-F]{2})|([-+ ]?)([acg].|.))|[^%]+|%/gs;

export interface Style {
  /** The value of `--format` or `--pretty`. */
  format: string;
  date: string;
  abbreviates: boolean;
  decorates: boolean;
  /** Milliseconds since 1970. */
  now: number;
  /** The names of branches and tags, by commit. */
  labels: ReadonlyMap<string, string[]>;
}

function timeAgo(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  const hours = Math.round(minutes / 60);
  const days = Math.round(hours / 24);
  if (seconds < 0) return 'in the future';
  if (seconds < 90) return `${counted(seconds, 'second')} ago`;
  if (minutes < 90) return `${counted(minutes, 'minute')} ago`;
  if (hours < 36) return `${counted(hours, 'hour')} ago`;
  if (days < 14) return `${counted(days, 'day')} ago`;
  if (days < 70) return `${counted(Math.round(days / 7), 'week')} ago`;
  if (days < 365) return `${counted(Math.round(days / 30), 'month')} ago`;
  if (days >= 5 * 365) return `${counted(Math.round(days / 365), 'year')} ago`;
  const months = Math.round((days * 12) / 365);
  return `${counted(Math.floor(months / 12), 'year')}${months % 12 ? `, ${counted(months % 12, 'month')}` : ''} ago`;
}

export function formatDate({ seconds, zone }: Person, style: string, now: number): string {
  if (style === 'relative') return timeAgo(Math.floor(now / 1000) - seconds);
  const format = style.startsWith('format:') ? style.slice('format:'.length) : DATE_FORMATS.get(style);
  if (format === undefined) throw unsupported(`the date format ${style}`, BAD_USAGE);
  return strftime(format, seconds * 1000, zoneOf(zone));
}

/** From git's `+0800`. */
export function zoneOf(digits: string): Zone {
  return { offset: Math.trunc(Number(digits) / 100) * 60 + (Number(digits) % 100), name: '' };
}

/** A format of the user's own, such as `%h %s`, without its `format:`. */
export function templateOf(format: string): string | undefined {
  if (format === 'reference') return '%h (%s, %as)';
  return format === '' || /^t?format:|%/.test(format) ? format.replace(/^t?format:/, '') : undefined;
}

function fieldOf(commit: Commit, code: string, style: Style): string {
  const labels = style.labels.get(commit.hash)?.join(', ') ?? '';
  const person = code.startsWith('a') ? commit.author : commit.committer;
  const detail = /^[ac].$/.test(code) ? code.charAt(1) : '';
  const date = detail === 'd' ? style.date : DATE_LETTERS[detail];
  if (date !== undefined) return formatDate(person, date, style.now);
  if (/^[nNeE]$/.test(detail)) return /n/i.test(detail) ? person.name : person.email;
  // prettier-ignore
  const fields: Record<string, string> = {
    H: commit.hash, h: short(commit.hash), T: commit.tree, t: short(commit.tree), P: commit.parents.join(' '),
    p: commit.parents.map(short).join(' '), s: subjectOf(commit), b: bodyOf(commit), B: commit.message, n: '\n',
    '%': '%', D: labels, d: labels && ` (${labels})`, N: '',
    f: subjectOf(commit).replace(/[^\w.]+/g, '-').replace(/\.+/g, '.').replace(/^-|[-.]+$/g, ''),
  };
  const field = fields[code];
  if (field === undefined) throw unsupported(`the placeholder %${code}`, BAD_USAGE);
  return field;
}

function fill(template: string, commit: Commit, style: Style): string {
  let text = '';
  let pad: ((field: string) => string) | undefined;
  for (const [whole, side, digits, cuts, hex, sign, code] of template.matchAll(PLACEHOLDER)) {
    if (side !== undefined) {
      const width = Math.min(Number(digits), 1000);
      pad = (field) => {
        if (cuts && field.length > width) return `${field.slice(0, width - 2)}..`;
        return side === '<' ? field.padEnd(width) : field.padStart(width);
      };
    } else if (hex !== undefined) {
      text += String.fromCharCode(Number.parseInt(hex, 16));
    } else if (code !== undefined) {
      const field = fieldOf(commit, code, style);
      if (sign === '-' && field === '') text = text.replace(/\n+$/, '');
      text += (field && ({ '+': '\n', ' ': ' ' }[sign ?? ''] ?? '')) + (pad?.(field) ?? field);
      pad = undefined;
    } else if (!whole.startsWith('%C')) {
      // Colours are left out, since the output is no terminal.
      text += whole;
    }
  }
  return text;
}

/** Without a newline at its end. */
export function formatHeading(commit: Commit, style: Style): string {
  const template = templateOf(style.format);
  if (template !== undefined) return fill(template, commit, style);
  const title = fill(`${style.abbreviates ? '%h' : '%H'}${style.decorates ? '%d' : ''}`, commit, style);
  if (style.format === 'oneline') return `${title} ${subjectOf(commit)}`;
  const details = new Map([
    ['short', 'Author: %an <%ae>'],
    ['medium', 'Author: %an <%ae>%nDate:   %ad'],
    ['full', 'Author: %an <%ae>%nCommit: %cn <%ce>'],
    ['fuller', 'Author:     %an <%ae>%nAuthorDate: %ad%nCommit:     %cn <%ce>%nCommitDate: %cd'],
  ]).get(style.format);
  let header: string[];
  if (details !== undefined) {
    header = [fill((commit.parents.length > 1 ? 'Merge: %p%n' : '') + details, commit, style)];
  } else if (style.format === 'raw') {
    const people = [`author ${signature(commit.author)}`, `committer ${signature(commit.committer)}`];
    header = [`tree ${commit.tree}`, ...commit.parents.map((parent) => `parent ${parent}`), ...people];
  } else {
    throw /email|mbox/.test(style.format)
      ? unsupported(`the format ${style.format}`, BAD_USAGE)
      : new Fatal(`invalid --pretty format: ${style.format}`);
  }
  const message = style.format === 'short' ? subjectOf(commit) : commit.message.trimEnd();
  return [`commit ${title}`, ...header, '', ...message.split('\n').map((line) => `    ${line}`)].join('\n');
}
