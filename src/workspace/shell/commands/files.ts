/** Small file tools. just-bash has them too, but its versions hide why a write was refused. */
import { compareText, toText } from '../../files/bytes.ts';
import { FileError } from '../../files/errors.ts';
import { locate } from '../../files/locate.ts';
import { entriesOf } from '../../files/name-map.ts';
import { joinPath, nameOf, relativePath, resolvePath, segments } from '../../files/paths.ts';
import { walk, type Node } from '../../files/tree.ts';
import { parseDate } from '../dates.ts';
import { Failure, Report, type CommandCall, type Result } from './command.ts';
import { parseOptions, requireOperands } from './options.ts';

export function rm(call: CommandCall): Result {
  const options = parseOptions(call.args, 'r,R,recursive f,force d,dir v,verbose');
  const report = new Report('rm');
  for (const operand of options.has('f') ? options.operands : requireOperands(options)) {
    const path = call.path(operand);
    const node = call.files.find(path, { follow: false });
    if (!node && options.has('f')) continue;
    if (options.has('r') && /^\.\.?$/.test(nameOf(operand))) {
      report.fail(`refusing to remove '.' or '..' directory: skipping '${operand}'`);
    } else if (options.has('r') && node === call.files.root) {
      report.fail("it is dangerous to operate recursively on '/'");
    } else {
      const isFolder = node?.kind === 'directory';
      report.attempt(`cannot remove '${operand}'`, () => {
        if (isFolder && !options.has('r') && !options.has('d')) throw new FileError('EISDIR', path);
        call.files.remove(path, { recursive: options.has('r') });
        if (node && options.has('v')) report.print(removals(node, operand));
      });
    }
  }
  return report;
}

/** What is in a folder goes before the folder. */
function removals(node: Node, name: string): string {
  if (node.kind !== 'directory') return `removed '${name}'\n`;
  const inside = [...entriesOf(node.entries)].sort(([a], [b]) => compareText(a, b));
  return `${inside.map(([child, each]) => removals(each, joinPath(name, child))).join('')}removed directory '${name}'\n`;
}

export function rmdir(call: CommandCall): Result {
  const options = parseOptions(call.args, 'p,parents');
  const report = new Report('rmdir');
  const remove = (operand: string): boolean =>
    report.attempt(`failed to remove '${operand}'`, () => {
      const { node, path } = call.files.open(call.path(operand), { follow: false });
      if (node.kind !== 'directory') throw new FileError('ENOTDIR', path);
      call.files.remove(path, { recursive: false });
    });
  for (let operand of requireOperands(options)) {
    while (remove(operand) && options.has('p') && segments(operand).length > 1) {
      operand = operand.replace(/\/+[^/]+\/*$/, '');
    }
  }
  return report;
}

export function mkdir(call: CommandCall): Result {
  const options = parseOptions(call.args, 'p,parents v,verbose m,mode=');
  const report = new Report('mkdir');
  for (const operand of requireOperands(options)) {
    const path = call.path(operand);
    if (options.has('p') && call.files.find(path)?.kind === 'directory') continue;
    report.attempt(`cannot create directory ‘${operand}’`, () => {
      const mode = options.value('m');
      const above = Array.from(operand.matchAll(/(?<=[^/])\/(?=[^/])/g), ({ index }) =>
        operand.slice(0, index),
      );
      const created = [...above.filter((name) => !call.files.find(call.path(name))), operand];
      call.files.makeDirectory(path, { recursive: options.has('p') });
      if (mode !== undefined) call.files.setMetadata(path, { mode: changeMode(mode, 0o777, true) });
      for (const name of options.has('v') ? created : [])
        report.print(`mkdir: created directory '${name}'\n`);
    });
  }
  return report;
}

export function touch(call: CommandCall): Result {
  const options = parseOptions(call.args, 'a m c,no-create d,date= t= r,reference=');
  const reference = options.value('r');
  const stamp = options
    .value('t')
    ?.replace(
      /^(\d{8})(\d\d)(\d\d)(?:\.(\d\d))?$/,
      (_all, day, hours, minutes, seconds = '00') => `${day} ${hours}:${minutes}:${seconds}`,
    );
  const date = stamp ?? options.value('d') ?? 'now';
  const base =
    reference === undefined ? call.machine.clock.now() : call.files.open(call.path(reference)).node.modified;
  const modified = Math.floor(parseDate(date, base));
  if (!(Math.abs(modified) < 8.64e15)) throw new Failure(`invalid date format ‘${date}’`);

  const report = new Report('touch');
  for (const operand of requireOperands(options)) {
    const path = call.path(operand);
    if (options.has('c') && !call.files.find(path)) continue;
    report.attempt(`cannot touch '${operand}'`, () => {
      if (!call.files.find(path)) call.files.write(path, '');
      call.files.setMetadata(path, { modified });
    });
  }
  return report;
}

export function chmod(call: CommandCall): Result {
  // A mode such as `-x` looks like an option.
  const mode = call.args.find((arg) => !/^(-[Rvf]+|--.*)$/.test(arg));
  if (mode === undefined) throw new Failure('missing operand');
  const options = parseOptions(call.args.toSpliced(call.args.indexOf(mode), 1), 'R,recursive f');
  changeMode(mode, 0, false);
  const report = new Report('chmod');
  for (const operand of requireOperands(options)) {
    const top = call.files.find(call.path(operand));
    if (!top) report.fail(`cannot access '${operand}': No such file or directory`);
    if (!top) continue;
    const below = options.has('R') && top.kind === 'directory' ? [...walk(top, operand)] : [];
    for (const [name, node] of [[operand, top] as const, ...below]) {
      if (node.kind === 'link') continue;
      report.attempt(`changing permissions of '${name}'`, () =>
        call.files.setMetadata(call.path(name), {
          mode: changeMode(mode, node.mode, node.kind === 'directory'),
        }),
      );
    }
  }
  return report;
}

const CLASS_BITS: Record<string, number> = { u: 0o700, g: 0o070, o: 0o007, a: 0o777 };
const PERMISSION_BITS: Record<string, number> = { r: 0o444, w: 0o222, x: 0o111 };
const UMASK = 0o022;

export function changeMode(change: string, old: number, isFolder: boolean): number {
  if (/^0?[0-7]{1,4}$/.test(change)) return Number.parseInt(change, 8);
  const union = (letters: string, bits: Record<string, number>): number =>
    letters.split('').reduce((sum, letter) => sum | (bits[letter] ?? 0), 0);
  let mode = old;
  for (const clause of change.split(',')) {
    const [, classes, actions = ''] = /^([ugoa]*)((?:[-+=][rwxX]*)+)$/.exec(clause) ?? [];
    if (classes === undefined) throw new Failure(`invalid mode: ‘${change}’`);
    const affected = classes === '' ? 0o777 & ~UMASK : union(classes, CLASS_BITS);
    for (const action of actions.split(/(?=[-+=])/)) {
      const bits =
        union(isFolder || mode & 0o111 ? action.replace('X', 'x') : action, PERMISSION_BITS) & affected;
      if (action.startsWith('=')) mode &= ~(classes === '' ? 0o777 : affected);
      mode = action.startsWith('-') ? mode & ~bits : mode | bits;
    }
  }
  return mode;
}

export function tee(call: CommandCall): Result {
  const options = parseOptions(call.args, 'a,append i,ignore-interrupts');
  const input = call.stdin();
  const report = new Report('tee');
  for (const operand of options.operands) {
    if (operand === '/dev/stderr') report.stderr += toText(input);
    else
      report.attempt(operand, () =>
        call.files[options.has('a') ? 'append' : 'write'](call.path(operand), input),
      );
  }
  return { exitCode: report.exitCode, stdout: input, stderr: report.stderr };
}

export function realpath(call: CommandCall): Result {
  const options = parseOptions(
    call.args,
    'e,canonicalize-existing m,canonicalize-missing s,no-symlinks relative-to=',
  );
  const real = (operand: string): string => {
    if (options.has('s')) return resolvePath(call.cwd, operand);
    const { path, node, parentExists } = locate(call.files.root, call.path(operand), true);
    if (options.has('e') ? !node : !parentExists && !options.has('m')) throw new FileError('ENOENT', path);
    return path;
  };
  const report = new Report('realpath');
  const base = options.value('relative-to');
  for (const operand of requireOperands(options)) {
    report.attempt(operand, () =>
      report.print(`${base === undefined ? real(operand) : relativePath(real(base), real(operand))}\n`),
    );
  }
  return report;
}
