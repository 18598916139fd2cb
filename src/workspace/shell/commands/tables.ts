/** Tools that put lines in another order, or side by side. */
import { compareText, linesWithEndings, toText } from '../../files/bytes.ts';
import { COST } from '../../machine.ts';
import { Failure, readOperand, Report, type CommandCall, type Result } from './command.ts';
import { unescaped } from './describe.ts';
import { recordsOf } from './filter.ts';
import { parseOptions } from './options.ts';
import { unsupported } from './unsupported.ts';

/** The text of each file that can be read, or of standard input. */
function textsOf(call: CommandCall, names: string[], report: Report): string[] {
  const texts: string[] = [];
  for (const name of names.length > 0 ? names : ['-'])
    report.attempt(name, () => void texts.push(toText(readOperand(call, name))));
  return texts;
}

export function tac(call: CommandCall): Result {
  const report = new Report('tac');
  for (const text of textsOf(call, parseOptions(call.args, '').operands, report))
    report.print(linesWithEndings(text).reverse().join(''));
  return report;
}

export function paste(call: CommandCall): Result {
  const options = parseOptions(call.args, 's,serial d,delimiters=');
  const names = options.operands.length > 0 ? options.operands : ['-'];
  const report = new Report('paste');
  const delimiters = Array.from(unescaped(options.value('d') ?? '\t'), (each) => each.replace('\0', ''));
  const input = names.includes('-') ? recordsOf(toText(call.stdin())).reverse() : [];
  // Each `-` takes the next line of standard input in its turn.
  const sources = names.map((name) =>
    name === '-' ? input : recordsOf(textsOf(call, [name], report)[0] ?? '').reverse(),
  );
  if (report.exitCode !== 0) return report;
  const print = (cells: string[]): void => {
    call.machine.work(cells.length * COST.smallStep);
    const parts = cells.map(
      (cell, index) => (index === 0 ? '' : (delimiters[(index - 1) % delimiters.length] ?? '')) + cell,
    );
    report.print(`${parts.join('')}\n`);
  };
  if (options.has('s')) for (const lines of sources) print(lines.splice(0).reverse());
  while (sources.some((lines) => lines.length > 0)) print(sources.map((lines) => lines.pop() ?? ''));
  return report;
}

export function comm(call: CommandCall): Result {
  const options = parseOptions(call.args, '1 2 3');
  if (options.operands.length !== 2) throw new Failure('missing operand');
  const report = new Report('comm');
  const files = textsOf(call, options.operands, report).map((text) => recordsOf(text));
  const [first, second] = files;
  if (!first || !second) return report;
  const shown = ['1', '2', '3'].filter((column) => !options.has(column));
  let allPair = true;
  for (let [a, b] = [0, 0]; a < first.length || b < second.length;) {
    const order =
      a === first.length ? 1 : b === second.length ? -1 : compareText(first[a] ?? '', second[b] ?? '');
    const column = shown.indexOf(order < 0 ? '1' : order > 0 ? '2' : '3');
    if (column >= 0) report.print(`${'\t'.repeat(column)}${order > 0 ? second[b] : first[a]}\n`);
    allPair &&= order === 0;
    if (order <= 0) a++;
    if (order >= 0) b++;
  }
  for (const [index, lines] of allPair ? [] : files.entries())
    if (lines.some((line, at) => compareText(line, lines[at - 1] ?? '') < 0))
      report.fail(`file ${index + 1} is not in sorted order`);
  if (report.exitCode !== 0) report.warn('input is not in sorted order');
  return report;
}

/** East Asian characters and emoji take two columns. */
function displayWidth(text: string): number {
  const wide = text.match(/[\p{sc=Han}\p{sc=Hangul}\u3000-\u30ff\uff01-\uff60\p{Emoji_Presentation}]/gu);
  return Array.from(text).length + (wide?.length ?? 0);
}

export function column(call: CommandCall): Result {
  const options = parseOptions(call.args, 't,table s,separator= o,output-separator=');
  if (!options.has('t')) throw unsupported('column without -t');
  const report = new Report('column');
  const [first, ...others] = options.value('s') ?? '';
  const cellsOf = (line: string): string[] =>
    first === undefined
      ? line.trim().split(/[ \t]+/)
      : others.reduce((text, each) => text.replaceAll(each, first), line).split(first);
  const rows = textsOf(call, options.operands, report)
    .flatMap((text) => recordsOf(text))
    .filter((line) => line.trim() !== '')
    .map(cellsOf);
  const widths: number[] = [];
  for (const row of rows)
    for (const [index, cell] of row.entries())
      widths[index] = Math.max(widths[index] ?? 0, displayWidth(cell));
  call.machine.work(rows.length * widths.reduce((sum, width) => sum + width + 2, 0) * COST.byte);
  for (const row of rows) {
    const cells = widths.map((width, index) => {
      const cell = row[index] ?? '';
      return index === widths.length - 1 ? cell : cell + ' '.repeat(width - displayWidth(cell));
    });
    report.print(`${cells.join(options.value('o') ?? '  ')}\n`);
  }
  return report;
}
