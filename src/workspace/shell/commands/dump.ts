/** `od` and `xxd`, which show a file byte by byte. */
import { joinBytes } from '../../files/bytes.ts';
import { COST } from '../../machine.ts';
import { printed, readOperand, type CommandCall, type Result } from './command.ts';
import { parseOptions } from './options.ts';
import { unsupported } from './unsupported.ts';

const NAMES: Record<number, string> = {
  0: '\\0',
  7: '\\a',
  8: '\\b',
  9: '\\t',
  10: '\\n',
  11: '\\v',
  12: '\\f',
  13: '\\r',
};
const isPrintable = (byte: number): boolean => byte >= 0x20 && byte < 0x7f;
const hex = (byte: number): string => byte.toString(16).padStart(2, '0');
const octal = (byte: number): string => byte.toString(8).padStart(3, '0');
const asText = (row: number[]): string =>
  row.map((byte) => (isPrintable(byte) ? String.fromCharCode(byte) : '.')).join('');

const TYPES = new Map<string, (byte: number) => string>([
  ['c', (byte) => NAMES[byte] ?? (isPrintable(byte) ? String.fromCharCode(byte) : octal(byte))],
  ['x1', hex],
  ['o1', octal],
  ['u1', String],
]);

function rowsOf(call: CommandCall, names: string[], limit: string | undefined, width: number): number[][] {
  const all = joinBytes((names.length > 0 ? names : ['-']).map((name) => readOperand(call, name)));
  const bytes = all.subarray(0, limit === undefined ? undefined : Number(limit));
  call.machine.work(bytes.length * COST.step);
  return Array.from({ length: Math.ceil(bytes.length / width) }, (_, row) => [
    ...bytes.subarray(row * width, (row + 1) * width),
  ]);
}

export function od(call: CommandCall): Result {
  const args = call.args.map((arg) => ({ '-c': '-tc', '-b': '-to1' })[arg] ?? arg);
  const options = parseOptions(args, 't,format= A,address-radix= N,read-bytes= v,output-duplicates');
  const types = options.has('t') ? options.values('t') : ['o2'];
  const unknown = types.find((type) => !TYPES.has(type.replace(/z$/, '')));
  if (unknown !== undefined) throw unsupported(`the type ${unknown}`);
  const radix = { o: 8, d: 10, x: 16 }[options.value('A') ?? 'o'];
  const address = (offset: number): string =>
    radix ? offset.toString(radix).padStart(radix === 16 ? 6 : 7, '0') : '';
  const width = types.every((type) => type.startsWith('x')) ? 3 : 4;
  const rows = rowsOf(call, options.operands, options.value('N'), 16);
  const repeats = (index: number): boolean =>
    !options.has('v') && index > 0 && rows[index]?.join() === rows[index - 1]?.join();
  const lines = rows.flatMap((row, index) => {
    if (repeats(index)) return repeats(index - 1) ? [] : ['*'];
    return types.map((type, position) => {
      const cells = row.map((byte) => TYPES.get(type.replace(/z$/, ''))?.(byte).padStart(width)).join('');
      const margin = position === 0 ? address(index * 16) : ' '.repeat(address(0).length);
      return margin + (type.endsWith('z') ? `${cells.padEnd(16 * width)}  >${asText(row)}<` : cells);
    });
  });
  if (radix) lines.push(address(rows.flat().length));
  return printed(lines.map((line) => `${line}\n`).join(''));
}

export function xxd(call: CommandCall): Result {
  const options = parseOptions(
    call.args.map((arg) => arg.replace(/^-(ps|plain)$/, '-p')),
    'p l=',
  );
  if (options.operands.length > 1) throw unsupported('an output file');
  const lines = rowsOf(call, options.operands, options.value('l'), options.has('p') ? 30 : 16).map(
    (row, index) => {
      const digits = row.map(hex).join('');
      if (options.has('p')) return `${digits}\n`;
      return `${(index * 16).toString(16).padStart(8, '0')}: ${digits.replace(/..../g, '$& ').padEnd(41)}${asText(row)}\n`;
    },
  );
  return printed(lines.join(''));
}
