/** `--stat` and `--shortstat`. */
import { counted } from './invocation.ts';

export interface FileCount {
  name: string;
  /** Lines, or for a binary file its new and its old size. */
  added: number;
  removed: number;
  isBinary: boolean;
}

/** `src/{a.ts => b.ts}`: the folders that both names share are written once. */
export function renameLabel(from: string, to: string): string {
  const [a, b] = [from.split('/'), to.split('/')];
  const shorter = Math.min(a.length, b.length);
  let [lead, tail] = [0, 0];
  while (lead < shorter - 1 && a[lead] === b[lead]) lead++;
  while (tail < shorter - Math.max(lead, 1) && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  if (lead + tail === 0) return `${from} => ${to}`;
  const middle = (parts: string[]): string => parts.slice(lead, parts.length - tail).join('/');
  return [...a.slice(0, lead), `{${middle(a)} => ${middle(b)}}`, ...a.slice(a.length - tail)].join('/');
}

export function shortStat(counts: FileCount[]): string {
  if (counts.length === 0) return '';
  const total = (side: 'added' | 'removed'): number =>
    counts.reduce((sum, count) => sum + (count.isBinary ? 0 : count[side]), 0);
  const [added, removed] = [total('added'), total('removed')];
  const parts = [
    `${counted(counts.length, 'file')} changed`,
    (added > 0 || removed === 0) && `${counted(added, 'insertion')}(+)`,
    (removed > 0 || added === 0) && `${counted(removed, 'deletion')}(-)`,
  ];
  return ` ${parts.filter(Boolean).join(', ')}\n`;
}

const sizes = ({ added, removed }: FileCount): string =>
  added + removed > 0 ? ` ${removed} -> ${added} bytes` : '';

export function fullStat(counts: FileCount[], width: number): string {
  const widest = (measure: (count: FileCount) => number): number =>
    counts.reduce((most, count) => Math.max(most, measure(count)), 0);
  const most = widest((count) => (count.isBinary ? 0 : count.added + count.removed));
  const digits = widest((count) => (count.isBinary ? 3 : String(most).length));
  const room = width - digits - 6;
  let nameWidth = widest(({ name }) => name.length);
  let barWidth = widest((count) => (count.isBinary ? sizes(count).length - 1 : most));
  if (nameWidth + barWidth > room) {
    // The line is too long. Shorten the bars first, to about three eighths of it, and then the names.
    barWidth = Math.min(barWidth, Math.max(Math.floor((width * 3) / 8) - digits - 6, 6));
    if (nameWidth > room - barWidth) nameWidth = room - barWidth;
    else barWidth = room - nameWidth;
  }
  const scale = (lines: number): number =>
    lines === 0 ? 0 : 1 + Math.floor((lines * (barWidth - 1)) / most);
  const bar = ({ added, removed }: FileCount): string => {
    if (barWidth > most) return '+'.repeat(added) + '-'.repeat(removed);
    const length = Math.max(scale(added + removed), added > 0 && removed > 0 ? 2 : 0);
    const pluses = added < removed ? scale(added) : length - scale(removed);
    return '+'.repeat(pluses).padEnd(length, '-');
  };
  const rows = counts.map((count) => {
    const { name, added, removed, isBinary } = count;
    const fitted =
      name.length > nameWidth ? `...${name.slice(3 - nameWidth).replace(/^[^/]*\//, '/')}` : name;
    const amount = isBinary ? 'Bin' : String(added + removed);
    const picture = isBinary ? sizes(count) : ` ${bar(count)}`.trimEnd();
    return ` ${fitted.padEnd(nameWidth)} | ${amount.padStart(digits)}${picture}\n`;
  });
  return rows.join('') + shortStat(counts);
}
