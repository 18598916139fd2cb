import { COST } from '../../machine.ts';
import { CHARACTER_CLASSES } from '../patterns/wildcard.ts';
import { Failure, printed, type CommandCall, type Result } from './command.ts';
import { asBytes } from './filter.ts';
import { parseOptions, requireOperands } from './options.ts';
import { unsupported } from './unsupported.ts';

const ALL_BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const ONE = String.raw`\\[0-7]{1,3}|\\.|.`;
const MEMBER = new RegExp(String.raw`\[:(\w+):\]|(${ONE})(?:-(${ONE}))?`, 'gs');
const CONTROLS: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };

function byteOf(token: string): number {
  if (token.length === 1) return token.charCodeAt(0);
  return /\d/.test(token) && token < '\\8'
    ? Number.parseInt(token.slice(1), 8)
    : (CONTROLS[token.charAt(1)] ?? token.charCodeAt(1));
}

function bytesIn(set: string): number[] {
  if (/\[(=.=|\\?.\*\d*)\]/.test(set)) throw unsupported(`the set '${set}'`);
  return Array.from(asBytes(set).matchAll(MEMBER)).flatMap(([whole, name, low = '', high = low]) => {
    if (name === undefined) {
      if (byteOf(low) > byteOf(high))
        throw new Failure(`range-endpoints of '${whole}' are in reverse collating sequence order`);
      return ALL_BYTES.slice(byteOf(low), byteOf(high) + 1);
    }
    if (!CHARACTER_CLASSES.has(name)) throw new Failure(`invalid character class ‘${name}’`);
    const members = new RegExp(`[${CHARACTER_CLASSES.get(name)}]`);
    return ALL_BYTES.filter((byte) => members.test(String.fromCharCode(byte)));
  });
}

export function tr(call: CommandCall): Result {
  const options = parseOptions(call.args, 'c,C,complement d,delete s,squeeze-repeats', {
    stopAtOperand: true,
  });
  const sets = requireOperands(options);
  const most = options.has('d') && !options.has('s') ? 1 : 2;
  if (sets.length > most) throw new Failure(`extra operand ‘${sets[most]}’`);
  if (sets.length === 1 && options.has('d') === options.has('s'))
    throw new Failure(`missing operand after ‘${sets[0]}’`);
  const [given = [], second] = sets.map(bytesIn);
  const first = options.has('c') ? ALL_BYTES.filter((byte) => !given.includes(byte)) : given;
  if (second?.length === 0 && first.length > 0 && !options.has('d'))
    throw new Failure('when not truncating set1, string2 must be non-empty');

  const table: (number | null)[] = [...ALL_BYTES];
  for (const [index, byte] of first.entries())
    table[byte] = options.has('d') ? null : (second?.[index] ?? second?.at(-1) ?? byte);
  const squeezed = new Set(options.has('s') ? (second ?? first) : []);
  const input = call.stdin();
  call.machine.work((input.length * COST.byte) / 4);
  const output = new Uint8Array(input.length);
  let length = 0;
  for (const byte of input) {
    const changed = table[byte] ?? null;
    if (changed !== null && !(changed === output[length - 1] && squeezed.has(changed)))
      output[length++] = changed;
  }
  return printed(output.subarray(0, length));
}
