/** Tools that count or cut their input. */
import { fromLatin1, joinBytes, linesWithEndings, toLatin1, toText } from '../../files/bytes.ts';
import { reasonOf } from '../../files/errors.ts';
import { Failure, printed, readOperand, Report, type CommandCall, type Result } from './command.ts';
import { parseOptions } from './options.ts';

const COUNTERS: [string, (bytes: Uint8Array) => number][] = [
  ['l', (bytes) => bytes.reduce((count, byte) => count + Number(byte === 10), 0)],
  ['w', (bytes) => toText(bytes).match(/\S+/g)?.length ?? 0],
  ['m', (bytes) => bytes.reduce((count, byte) => count + Number((byte & 0xc0) !== 0x80), 0)],
  ['c', (bytes) => bytes.length],
  [
    'L',
    (bytes) =>
      toText(bytes)
        .split('\n')
        .reduce((longest, line) => Math.max(longest, line.length), 0),
  ],
];

export function wc(call: CommandCall): Result {
  const options = parseOptions(call.args, 'l,lines w,words m,chars c,bytes L,max-line-length');
  const chosen = COUNTERS.filter(([letter]) => options.has(letter));
  const counters = chosen.length > 0 ? chosen : COUNTERS.filter(([letter]) => 'lwc'.includes(letter));
  const operands = options.operands.length > 0 ? options.operands : ['-'];
  const report = new Report('wc');

  // Columns are as wide as the total size could need. The size of a pipe is not known ahead.
  const stdin = operands.includes('-') ? call.stdin() : null;
  const size = operands.reduce(
    (sum, name) =>
      sum + (name === '-' ? (stdin?.length ?? 0) : (call.files.stat(call.path(name))?.size ?? 0)),
    0,
  );
  const hasFolder = options.operands.some((name) => call.files.find(call.path(name))?.kind === 'directory');
  const isSingle = counters.length === 1 && operands.length === 1;
  const width = isSingle
    ? 1
    : Math.max(String(size).length, (stdin && call.shell.streams.inputIsPiped) || hasFolder ? 7 : 1);
  const printRow = (counts: number[], label: string): void =>
    report.print(`${counts.map((count) => String(count).padStart(width)).join(' ')}${label}\n`);

  let totals = counters.map(() => 0);
  for (const name of operands) {
    if (name !== '-' && call.files.find(call.path(name))?.kind === 'directory') {
      report.fail(`${name}: Is a directory`);
      printRow(
        counters.map(() => 0),
        ` ${name}`,
      );
      continue;
    }
    report.attempt(name, () => {
      const content = readOperand(call, name);
      const counts = counters.map(([, count]) => count(content));
      totals = totals.map((total, index) =>
        counters[index]?.[0] === 'L' ? Math.max(total, counts[index] ?? 0) : total + (counts[index] ?? 0),
      );
      printRow(counts, options.operands.length > 0 ? ` ${name}` : '');
    });
  }
  if (operands.length > 1) printRow(totals, ' total');
  return report;
}

/** `head` and `tail`. */
export function headOrTail(call: CommandCall): Result {
  const args = call.args.map((arg, index) =>
    /^-\d+$/.test(arg) && !/^(-[nc]|--lines|--bytes)$/.test(call.args[index - 1] ?? '')
      ? `-n${arg.slice(1)}`
      : arg,
  );
  const isTail = call.name === 'tail';
  if (isTail && /^\+\d+$/.test(args[0] ?? '')) args.unshift('-n');
  const options = parseOptions(args, `n,lines= c,bytes= q,quiet v,verbose ${isTail ? 'f,F,follow?' : ''}`);
  const amount = options.value('c') ?? options.value('n') ?? '10';
  const [, sign, digits, unit = ''] = /^([-+]?)(\d+)([kKM]?)$/.exec(amount) ?? [];
  if (digits === undefined)
    throw new Failure(`invalid number of ${options.has('c') ? 'bytes' : 'lines'}: ‘${amount}’`);
  const count = Number(digits) * (unit === '' ? 1 : unit === 'M' ? 2 ** 20 : 1024);

  const range = (length: number): [number, number] => {
    if (isTail) return [Math.max(sign === '+' ? count - 1 : length - count, 0), length];
    return [0, sign === '-' ? Math.max(length - count, 0) : count];
  };
  const cut = (bytes: Uint8Array): Uint8Array => {
    if (options.has('c')) return bytes.subarray(...range(bytes.length));
    const lines = linesWithEndings(toLatin1(bytes));
    return fromLatin1(lines.slice(...range(lines.length)).join(''));
  };

  const operands = options.operands.length > 0 ? options.operands : ['-'];
  const titled = options.has('v') || (operands.length > 1 && !options.has('q'));
  const report = new Report(call.name);
  const pieces: (string | Uint8Array)[] = [];
  for (const name of operands) {
    try {
      const piece = cut(readOperand(call, name));
      if (titled)
        pieces.push(`${pieces.length > 0 ? '\n' : ''}==> ${name === '-' ? 'standard input' : name} <==\n`);
      pieces.push(piece);
    } catch (error) {
      const what = call.files.find(call.path(name))
        ? `error reading '${name}'`
        : `cannot open '${name}' for reading`;
      report.fail(`${what}: ${reasonOf(error)}`);
    }
  }
  // Nothing else runs meanwhile, so following a file can only wait until it is stopped.
  if (options.has('f') && options.operands.length > 0 && pieces.length > 0)
    call.machine.clock.sleep(Infinity);
  return { exitCode: report.exitCode, stdout: joinBytes(pieces), stderr: report.stderr };
}

export function cmp(call: CommandCall): Result {
  const options = parseOptions(call.args, 's,quiet,silent', { failureCode: 2 });
  const [first, second = '-'] = options.operands;
  if (first === undefined) throw new Failure('missing operand', 2);
  const report = new Report('cmp', 2);
  const contents: Uint8Array[] = [];
  for (const name of [first, second]) report.attempt(name, () => void contents.push(readOperand(call, name)));
  const [a, b] = contents;
  if (!a || !b) return options.has('s') ? printed('', 2) : report;

  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  if (index === a.length && index === b.length) return printed('');
  if (options.has('s')) return printed('', 1);
  const line = 1 + a.subarray(0, index).filter((byte) => byte === 10).length;
  if (index < a.length && index < b.length)
    return printed(`${first} ${second} differ: byte ${index + 1}, line ${line}\n`, 1);
  throw new Failure(`EOF on ${a.length < b.length ? first : second} after byte ${index}`);
}
