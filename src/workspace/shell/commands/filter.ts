/** What the tools that turn lines into other lines share. As in GNU's, a character is a byte. */
import { fromLatin1, toBytes, toLatin1 } from '../../files/bytes.ts';
import { COST } from '../../machine.ts';
import { readOperand, Report, type CommandCall, type Result } from './command.ts';

/** An argument, with one character for each byte. */
export function asBytes(text: string): string {
  return toLatin1(toBytes(text));
}

export function recordsOf(text: string, terminator = '\n'): string[] {
  const records = text.split(terminator);
  return records.at(-1) === '' ? records.slice(0, -1) : records;
}

/** Changes the lines of all the files, or of standard input. */
export function filterLines(
  call: CommandCall,
  names: string[],
  change: (lines: string[]) => string[],
  terminator = '\n',
): Result {
  const report = new Report(call.name);
  let lines: string[] = [];
  for (const name of names.length > 0 ? names : ['-'])
    report.attempt(
      name,
      () => void (lines = lines.concat(recordsOf(toLatin1(readOperand(call, name)), terminator))),
    );
  call.machine.work(lines.length * COST.smallStep * 4);
  const text = change(lines)
    .map((line) => line + terminator)
    .join('');
  return { exitCode: report.exitCode, stdout: fromLatin1(text), stderr: report.stderr };
}
