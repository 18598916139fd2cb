import { diffArrays } from 'diff';
import { compareText, linesWithEndings, sameBytes, toText } from '../../files/bytes.ts';
import { joinPath, nameOf } from '../../files/paths.ts';
import { COST } from '../../machine.ts';
import { formatHunks, marked, type Edit } from '../../patch/hunks.ts';
import { fullTime } from '../dates.ts';
import { wildcard } from '../patterns/wildcard.ts';
import { Failure, readOperand, Report, type CommandCall, type Result } from './command.ts';
import { parseOptions, type Options } from './options.ts';

const OPTIONS = `u,unified? U= q,brief s,report-identical-files r,recursive N,new-file i,ignore-case a,text
  w,ignore-all-space b,ignore-space-change Z,ignore-trailing-space B,ignore-blank-lines strip-trailing-cr
  L,label= x,exclude= color?`;
/** Beyond this many edits, the files are shown as wholly replaced rather than searched further. */
const MOST_EDITS = 2000;

export function diff(call: CommandCall): Result {
  const options = parseOptions(call.args, OPTIONS, { failureCode: 2 });
  const [first, second, extra] = options.operands;
  if (first === undefined || second === undefined) throw new Failure('missing operand', 2);
  if (extra !== undefined) throw new Failure(`extra operand '${extra}'`, 2);
  const report = new Report('diff', 2);
  const kindOf = (name: string): string | undefined =>
    name === '-' ? 'file' : call.files.find(call.path(name))?.kind;
  const excluded = options.values('x').map((pattern) => wildcard(call.machine, pattern));
  const differ = (text: string): void => {
    report.print(text);
    report.exitCode ||= 1;
  };

  const compareFiles = (a: string, b: string, heading: string): void => {
    const missing = [a, b].filter((name) => !kindOf(name));
    if (missing.length > (options.has('N') ? 1 : 0)) {
      return missing.forEach((name) => report.fail(`${name}: No such file or directory`));
    }
    const read = (name: string): Uint8Array => (kindOf(name) ? readOperand(call, name) : new Uint8Array());
    const [before, after] = [read(a), read(b)];
    const [oldLines, newLines] = [linesWithEndings(toText(before)), linesWithEndings(toText(after))];
    const edits = sameBytes(before, after) ? [] : findEdits(oldLines, newLines, options);
    const edited = edits.reduce(
      (sum, edit) => sum + edit.oldEnd - edit.oldStart + edit.newEnd - edit.newStart,
      0,
    );
    call.machine.spend(Math.min(edited, MOST_EDITS) ** 2 * COST.smallStep);
    call.machine.spend((before.length + after.length) * COST.byte + edits.length * COST.builtin);
    if (edits.length === 0)
      return options.has('s') ? report.print(`Files ${a} and ${b} are identical\n`) : undefined;
    if (options.has('q')) return differ(`Files ${a} and ${b} differ\n`);
    if (!options.has('a') && (before.includes(0) || after.includes(0)))
      return differ(`Binary files ${a} and ${b} differ\n`);
    if (!options.has('u') && !options.has('U'))
      return differ(heading + normalFormat(oldLines, newLines, edits));
    const [oldLabel = labelOf(call, a), newLabel = labelOf(call, b)] = options.values('L');
    const context = Number(options.value('U') ?? (options.value('u') || 3));
    differ(
      `${heading}--- ${oldLabel}\n+++ ${newLabel}\n${formatHunks({ oldLines, newLines, edits }, context, 'diff')}`,
    );
  };

  const compareFolders = (a: string, b: string): void => {
    const names = new Set(
      [a, b].flatMap((folder) => (kindOf(folder) ? call.files.list(call.path(folder)) : [])),
    );
    const flags = call.args.filter((arg) => !options.operands.includes(arg));
    for (const name of [...names].sort(compareText)) {
      const [left, right] = [joinPath(a, name), joinPath(b, name)];
      const kinds = [kindOf(left), kindOf(right)];
      if (excluded.some((fits) => fits(name))) continue;
      if (kinds.includes(undefined) && !options.has('N')) differ(`Only in ${kinds[0] ? a : b}: ${name}\n`);
      else if (!kinds.includes('directory'))
        compareFiles(
          left,
          right,
          `${['diff', ...flags.map((flag) => (/[*?[ ]/.test(flag) ? `'${flag}'` : flag)), left, right].join(' ')}\n`,
        );
      else if (kinds.includes('file')) differ(`File ${left} and file ${right} are of different kinds\n`);
      else if (options.has('r')) compareFolders(left, right);
      else report.print(`Common subdirectories: ${left} and ${right}\n`);
    }
  };

  const inside = (name: string, other: string): string =>
    kindOf(name) === 'directory' ? joinPath(name, nameOf(other)) : name;
  if (kindOf(first) === 'directory' && kindOf(second) === 'directory') compareFolders(first, second);
  else compareFiles(inside(first, second), inside(second, first), '');
  return report;
}

function labelOf(call: CommandCall, name: string): string {
  const modified =
    name === '-' ? call.machine.clock.now() : (call.files.find(call.path(name))?.modified ?? 0);
  return `${name}\t${fullTime(modified)}`;
}

function findEdits(oldLines: string[], newLines: string[], options: Options): Edit[] {
  const key = (line: string): string => {
    const cased = options.has('i') ? line.toLowerCase() : line;
    if (options.has('w')) return cased.replace(/\s/g, '');
    if (options.has('b')) return cased.trimEnd().replace(/\s+/g, ' ');
    if (options.has('Z')) return cased.trimEnd();
    return options.has('strip-trailing-cr') ? cased.replace(/\r\n$/, '\n') : cased;
  };
  const runs = diffArrays(oldLines.map(key), newLines.map(key), { maxEditLength: MOST_EDITS });
  if (!runs) return [{ oldStart: 0, oldEnd: oldLines.length, newStart: 0, newEnd: newLines.length }];

  const edits: Edit[] = [];
  let [oldAt, newAt] = [0, 0];
  for (const { added, removed, count } of runs) {
    const last = edits.at(-1);
    const continues = last?.oldEnd === oldAt && last.newEnd === newAt;
    const edit = continues ? last : { oldStart: oldAt, oldEnd: oldAt, newStart: newAt, newEnd: newAt };
    if (!added) oldAt += count;
    if (!removed) newAt += count;
    if (!added && !removed) continue;
    Object.assign(edit, { oldEnd: oldAt, newEnd: newAt });
    if (!continues) edits.push(edit);
  }
  const isBlank = (edit: Edit): boolean =>
    [...oldLines.slice(edit.oldStart, edit.oldEnd), ...newLines.slice(edit.newStart, edit.newEnd)].every(
      (line) => line.trim() === '',
    );
  return options.has('B') ? edits.filter((edit) => !isBlank(edit)) : edits;
}

function normalFormat(oldLines: string[], newLines: string[], edits: Edit[]): string {
  const range = (start: number, end: number): string =>
    end - start > 1 ? `${start + 1},${end}` : String(end);
  return edits
    .map(({ oldStart, oldEnd, newStart, newEnd }) => {
      const verb = oldStart === oldEnd ? 'a' : newStart === newEnd ? 'd' : 'c';
      const [removed, added] = [
        marked('< ', oldLines.slice(oldStart, oldEnd)),
        marked('> ', newLines.slice(newStart, newEnd)),
      ];
      return `${range(oldStart, oldEnd)}${verb}${range(newStart, newEnd)}\n${removed}${verb === 'c' ? '---\n' : ''}${added}`;
    })
    .join('');
}
