import { compareText } from '../../files/bytes.ts';
import { sizeOf } from '../../files/file-system.ts';
import { entriesOf } from '../../files/name-map.ts';
import { joinPath } from '../../files/paths.ts';
import type { Node } from '../../files/tree.ts';
import { MONTHS } from '../dates.ts';
import { Report, type CommandCall, type Result } from './command.ts';
import { diskUsageOf, permissionsOf, readableSize } from './describe.ts';
import { parseOptions, type Options } from './options.ts';

interface Entry {
  name: string;
  path: string;
  node: Node;
}

const OPTIONS = `1 l a,all A,almost-all d,directory h,human-readable R,recursive r,reverse t S F,classify p
  color? group-directories-first`;
const HALF_A_YEAR = 182.5 * 86_400_000;

/** GNU `ls` as it behaves when its output is not a terminal. */
export function ls(call: CommandCall): Result {
  const options = parseOptions(call.args, OPTIONS, { failureCode: 2 });
  const operands = options.operands.length > 0 ? options.operands : ['.'];
  const report = new Report('ls', 2);
  const given: Entry[] = [];
  for (const name of operands) {
    report.attempt(`cannot access '${name}'`, () => {
      const path = call.path(name);
      const showsLink = (options.has('l') || options.has('d') || options.has('F')) && !name.endsWith('/');
      const target = showsLink ? undefined : call.files.find(path);
      given.push({ name, path, node: target ?? call.files.open(path, { follow: false }).node });
    });
  }

  const listFolder = (folder: Entry): void => {
    if (report.stdout !== '') report.print('\n');
    if (operands.length > 1 || options.has('R')) report.print(`${folder.name}:\n`);
    const names = [...(options.has('a') ? ['.', '..'] : []), ...call.files.list(folder.path)];
    const entries = names
      .filter((name) => options.has('a') || options.has('A') || !name.startsWith('.'))
      .map((name) => {
        const path = joinPath(folder.path, name);
        return { name, path, node: call.files.open(path, { follow: name === '.' }).node };
      });
    const ordered = inOrder(entries, options);
    if (options.has('l')) report.print(`total ${totalOf(ordered, options)}\n`);
    report.print(format(call, ordered, options));
    for (const entry of options.has('R') ? ordered : []) {
      const descends = entry.node.kind === 'directory' && !/^\.\.?$/.test(entry.name);
      if (descends) listFolder({ ...entry, name: joinPath(folder.name, entry.name) });
    }
  };

  const opens = ({ node }: Entry): boolean => node.kind === 'directory' && !options.has('d');
  const ordered = inOrder(given, options);
  report.print(
    format(
      call,
      ordered.filter((entry) => !opens(entry)),
      options,
    ),
  );
  for (const folder of ordered.filter(opens)) listFolder(folder);
  return report;
}

function inOrder(entries: Entry[], options: Options): Entry[] {
  const key = ({ node }: Entry): number =>
    options.has('t') ? node.modified : options.has('S') ? sizeOf(node) : 0;
  const group = ({ node }: Entry): number =>
    Number(options.has('group-directories-first') && node.kind === 'directory');
  const direction = options.has('r') ? -1 : 1;
  return entries.toSorted(
    (a, b) => group(b) - group(a) || direction * (key(b) - key(a) || compareText(a.name, b.name)),
  );
}

function totalOf(entries: Entry[], options: Options): string {
  const kibibytes = entries.reduce((sum, { node }) => sum + diskUsageOf(node), 0);
  return options.has('h') ? readableSize(kibibytes * 1024) : String(kibibytes);
}

function format(call: CommandCall, entries: Entry[], options: Options): string {
  if (!options.has('l')) return entries.map(({ name, node }) => `${name}${markOf(node, options)}\n`).join('');
  const links = entries.map((entry) => String(linkCount(call, entry)));
  const sizes = entries.map(({ node }) =>
    options.has('h') ? readableSize(sizeOf(node)) : String(sizeOf(node)),
  );
  const [linkWidth = 0, sizeWidth = 0] = [links, sizes].map((column) =>
    column.reduce((most, text) => Math.max(most, text.length), 0),
  );
  return entries
    .map(({ name, node }, row) => {
      const label = node.kind === 'link' ? `${name} -> ${node.target}` : name + markOf(node, options);
      const when = timeOf(node.modified, call.machine.clock.now());
      return `${permissionsOf(node)} ${links[row]?.padStart(linkWidth)} agent agent ${sizes[row]?.padStart(sizeWidth)} ${when} ${label}\n`;
    })
    .join('');
}

function markOf(node: Node, options: Options): string {
  if (node.kind === 'directory') return options.has('F') || options.has('p') ? '/' : '';
  if (!options.has('F')) return '';
  return node.kind === 'link' ? '@' : node.mode & 0o111 ? '*' : '';
}

function linkCount(call: CommandCall, { path, node }: Entry): number {
  if (node.kind !== 'directory') return call.files.namesOf(path, node).length;
  return 2 + [...entriesOf(node.entries)].filter(([, child]) => child.kind === 'directory').length;
}

function timeOf(modified: number, now: number): string {
  const date = new Date(modified);
  const isRecent = modified <= now && now - modified < HALF_A_YEAR;
  const detail = isRecent ? date.toISOString().slice(11, 16) : ` ${date.getUTCFullYear()}`;
  return `${MONTHS[date.getUTCMonth()]} ${String(date.getUTCDate()).padStart(2)} ${detail}`;
}
