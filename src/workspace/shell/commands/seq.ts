import { fromLatin1, toText } from '../../files/bytes.ts';
import { COST } from '../../machine.ts';
import { Failure, printed, type CommandCall, type Result } from './command.ts';
import { parseOptions, requireOperands } from './options.ts';
import { fillFormat } from './printf.ts';

const MOST_OUTPUT = 2 ** 25;

export function seq(call: CommandCall): Result {
  // A negative number is no option.
  const firstNumber = call.args.findIndex(
    (arg, index) => /^-?[\d.]/.test(arg) && !/^-[sf]$/.test(call.args[index - 1] ?? ''),
  );
  const args = firstNumber < 0 ? call.args : call.args.toSpliced(firstNumber, 0, '--');
  const options = parseOptions(args, 's,separator= w,equal-width f,format=');
  const operands = requireOperands(options);
  const invalid = operands.find((operand) => operand.trim() === '' || !Number.isFinite(Number(operand)));
  if (invalid !== undefined) throw new Failure(`invalid floating point argument: ‘${invalid}’`);
  if (operands.length > 3) throw new Failure(`extra operand ‘${operands[3]}’`);
  const [first = '1', step = '1'] = operands.slice(0, -1);
  if (Number(step) === 0) throw new Failure(`invalid Zero increment value: ‘${step}’`);
  const decimals = Math.min(Math.max(...[first, step].map((text) => text.split('.')[1]?.length ?? 0)), 20);
  const count = Math.max(0, Math.floor((Number(operands.at(-1)) - Number(first)) / Number(step) + 1e-9) + 1);
  call.machine.work(count * COST.smallStep * 4);
  let numbers = Array.from({ length: count }, (_, index) =>
    (Number(first) + index * Number(step)).toFixed(decimals),
  );
  const format = options.value('f');
  if (format !== undefined)
    numbers = numbers.map((number) => toText(fromLatin1(fillFormat(call, format, [number]).text)));
  if (options.has('w')) {
    const width = Math.max(
      first.length,
      operands.at(-1)?.length ?? 0,
      numbers[0]?.length ?? 0,
      numbers.at(-1)?.length ?? 0,
    );
    numbers = numbers.map((number) =>
      number.replace(/\d.*/, (digits) => digits.padStart(width - number.length + digits.length, '0')),
    );
  }
  const separators = count * (options.value('s')?.length ?? 0);
  if (separators > MOST_OUTPUT) call.machine.outOfCompute('output');
  call.machine.work(separators * COST.byte);
  return printed(count === 0 ? '' : `${numbers.join(options.value('s') ?? '\n')}\n`);
}
