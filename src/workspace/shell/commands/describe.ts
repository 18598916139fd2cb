/** What `stat`, `ls`, `du` and `find -printf` say about a file. */
import { sizeOf } from '../../files/file-system.ts';
import type { Node } from '../../files/tree.ts';
import { fullTime } from '../dates.ts';
import { Report, type CommandCall, type Result } from './command.ts';
import { USER } from './identity.ts';
import { parseOptions, requireOperands } from './options.ts';
import { unsupported } from './unsupported.ts';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', 0: '\0', '\\': '\\' };

export function permissionsOf(node: Node): string {
  const bits = 'rwxrwxrwx'.replace(/./g, (letter, index: number) =>
    node.mode & (0o400 >> index) ? letter : '-',
  );
  return (
    { file: '-', directory: 'd', link: 'l' }[node.kind] + (node.mode & 0o1000 ? `${bits.slice(0, 8)}t` : bits)
  );
}

/** The blocks of 4 KiB that a file takes up, in KiB. */
export function diskUsageOf(node: Node): number {
  return node.kind === 'link' ? 0 : Math.ceil(sizeOf(node) / 4096) * 4;
}

/** A size as `-h` prints it. It is rounded up, and has a decimal only below 10. */
export function readableSize(bytes: number): string {
  const power = Math.floor(Math.log2(bytes || 1) / 10);
  const amount = bytes / 1024 ** power;
  if (power === 0) return String(bytes);
  return (
    (amount <= 9.9 ? (Math.ceil(amount * 10) / 10).toFixed(1) : String(Math.ceil(amount))) +
    'KMGT'.charAt(power - 1)
  );
}

export function unescaped(format: string): string {
  return format.replace(/\\(.)/gs, (escape, letter: string) => ESCAPES[letter] ?? escape);
}

/** Fills in directives such as `%s` and `%-20p`. */
export function fillFields(
  format: string,
  field: (code: string) => string | number | undefined,
  codes = '.',
): string {
  return format.replace(
    new RegExp(`%(-?)(\\d{0,3})(${codes})`, 'gs'),
    (whole, left: string, width: string, code: string) => {
      const value = code === '%' ? '%' : field(code);
      if (value === undefined) throw unsupported(`the format ${whole}`);
      return left ? String(value).padEnd(Number(width)) : String(value).padStart(Number(width));
    },
  );
}

export async function stat(call: CommandCall): Promise<Result> {
  const options = parseOptions(call.args, 'c,format= printf= L,dereference');
  const format = options.has('c')
    ? `${options.value('c')}\n`
    : options.has('printf')
      ? unescaped(options.value('printf') ?? '')
      : undefined;
  if (format === undefined) return call.library(requireOperands(options));
  const report = new Report('stat');
  for (const name of requireOperands(options)) {
    const node = call.files.find(call.path(name), { follow: options.has('L') });
    if (!node) report.fail(`cannot statx '${name}': No such file or directory`);
    if (!node) continue;
    const kind = {
      file: sizeOf(node) === 0 ? 'regular empty file' : 'regular file',
      directory: 'directory',
      link: 'symbolic link',
    }[node.kind];
    // prettier-ignore
    const fields: Record<string, string | number> = {
      n: name, N: node.kind === 'link' ? `'${name}' -> '${node.target}'` : `'${name}'`, s: sizeOf(node), a: node.mode.toString(8),
      A: permissionsOf(node), F: kind, U: USER, G: USER, u: 1000, g: 1000, y: fullTime(node.modified), Y: Math.floor(node.modified / 1000),
    };
    report.print(fillFields(format, (code) => fields[code]));
  }
  return report;
}
