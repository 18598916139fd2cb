import { toText } from '../../files/bytes.ts';
import { reasonOf } from '../../files/errors.ts';
import { COST } from '../../machine.ts';
import { Failure, readOperand, type CommandCall, type Result } from '../commands/command.ts';
import { parseOptions } from '../commands/options.ts';
import { Channels } from './channels.ts';
import { assignFromArgument } from './input.ts';
import { Memory } from './memory.ts';
import { ProgramParser } from './parse.ts';
import { Run } from './run.ts';
import { fromInput } from './values.ts';

/**
 * POSIX awk, with gawk's choices where the standard leaves one. just-bash has an awk too, but it cannot
 * be stopped from outside, and its values have no "unset" or "looks like a number", which awk's rules need.
 */
export async function awk(call: CommandCall): Promise<Result> {
  const options = parseOptions(call.args, 'F,field-separator= v,assign= f,file=', {
    stopAtOperand: true,
    failureCode: 2,
  });
  const operands = [...options.operands];
  const source = options.has('f')
    ? options
        .values('f')
        .map((name) => readProgram(call, name))
        .join('\n')
    : operands.shift();
  if (source === undefined) throw new Failure('a program is required', 2);
  call.machine.work(source.length * COST.step);
  const program = new ProgramParser(source).program();

  const memory = new Memory(call.machine);
  memory.global('ENVIRON').table = new Map(
    Object.entries(call.env).map(([name, text]) => [name, fromInput(text)]),
  );
  memory.global('ARGC').value = memory.fill(
    (memory.global('ARGV').table = new Map()),
    ['awk', ...operands].map(fromInput),
    0,
  );
  for (const text of [...options.values('F').map((separator) => `FS=${separator}`), ...options.values('v')])
    if (!assignFromArgument(memory, text)) throw new Failure(`\`${text}' is not in \`var=value' form`, 2);

  const channels = new Channels(call, memory);
  const { report } = channels;
  const fail = (error: unknown): void => {
    channels.flushStandardOutput();
    report.exitCode = 2;
    if (!call.machine.stopped) report.warn(reasonOf(error));
  };
  await new Run(program, { memory, channels, random: { seed: 1, state: null } })
    .toEnd()
    .then((exitCode) => (report.exitCode = exitCode), fail);
  if (!call.machine.stopped) await channels.closeAll().catch(fail);
  channels.flushStandardOutput();
  return report;
}

function readProgram(call: CommandCall, name: string): string {
  try {
    return toText(readOperand(call, name));
  } catch (error) {
    throw new Failure(`fatal: cannot open source file \`${name}' for reading: ${reasonOf(error)}`, 2);
  }
}
