import { singleQuoted } from '../../../core/quoting.ts';
import { toText } from '../../files/bytes.ts';
import { Failure, readOperand, Report, type CommandCall, type Result } from './command.ts';
import { parseOptions, type Options } from './options.ts';

const OPTIONS =
  '0,null d,delimiter= I= n,max-args= L,max-lines= P,max-procs= r,no-run-if-empty t,verbose a,arg-file=';

export async function xargs(call: CommandCall): Promise<Result> {
  const args = call.args[0] === '-i' ? call.args.with(0, '-I{}') : call.args;
  const options = parseOptions(args, OPTIONS, { stopAtOperand: true });
  const command = options.operands.length > 0 ? options.operands : ['echo'];
  const placeholder = options.value('I');
  const report = new Report('xargs');

  for (const batch of batchesOf(toText(readOperand(call, options.value('a') ?? '-')), options)) {
    if (call.machine.stopped) break;
    const words =
      placeholder === undefined
        ? [...command, ...batch]
        : command.map((word) => word.split(placeholder).join(batch[0]));
    if (options.has('t')) report.include({ exitCode: 0, stdout: '', stderr: `${words.join(' ')}\n` });
    const output = await call.shell.run({
      source: words.map(singleQuoted).join(' '),
      cwd: call.cwd,
      env: call.env,
    });
    if (output.stdout + output.stderr === `bash: line 1: ${words[0]}: command not found\n`) {
      throw new Failure(`${words[0]}: No such file or directory`, 127);
    }
    report.include(output);
    if (output.exitCode !== 0) report.exitCode = output.exitCode === 255 ? 124 : 123;
    if (output.exitCode === 255) break;
  }
  return report;
}

function batchesOf(input: string, options: Options): string[][] {
  const delimiter = options.has('0') ? '\0' : options.value('d')?.replace('\\n', '\n').replace('\\t', '\t');
  const records = input
    .split(delimiter ?? '\n')
    .filter((record, index, all) =>
      delimiter === undefined ? record.trim() !== '' : record !== '' || index < all.length - 1,
    );
  if (options.has('I'))
    return records.map((record) => [delimiter === undefined ? record.trimStart() : record]);
  const lines = records.map((record) => (delimiter === undefined ? splitWords(record) : [record]));
  const units = options.has('L') ? lines : lines.flat().map((word) => [word]);
  const size = Number(options.value('L') ?? options.value('n') ?? Infinity);
  if (!(size >= 1)) throw new Failure('the number of arguments must be at least 1');
  const batches: string[][] = [];
  for (let start = 0; start < units.length; start += size)
    batches.push(units.slice(start, start + size).flat());
  return batches.length > 0 || options.has('r') ? batches : [[]];
}

function splitWords(line: string): string[] {
  const unmatched = /["']/.exec(line.replace(/"[^"]*"|'[^']*'|\\./g, ''))?.[0];
  if (unmatched) {
    const kind = unmatched === '"' ? 'double' : 'single';
    throw new Failure(
      `unmatched ${kind} quote; by default quotes are special to xargs unless you use the -0 option`,
    );
  }
  return (line.match(/(?:"[^"]*"|'[^']*'|\\.|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, '$1$2$3'),
  );
}
