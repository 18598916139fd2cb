/** `tree` and `du`. */
import { sizeOf } from '../../files/file-system.ts';
import { joinPath, nameOf } from '../../files/paths.ts';
import { COST } from '../../machine.ts';
import { wildcard } from '../patterns/wildcard.ts';
import { Report, type CommandCall, type Result } from './command.ts';
import { diskUsageOf, readableSize } from './describe.ts';
import { parseOptions } from './options.ts';

function fitsAny(call: CommandCall, patterns: string[]): (name: string) => boolean {
  const tests = patterns.map((pattern) => wildcard(call.machine, pattern));
  return (name) => tests.some((test) => test(name));
}

export function tree(call: CommandCall): Result {
  const options = parseOptions(call.args, 'a d f i F L= I= P= dirsfirst noreport');
  const [isHidden, isWanted] = ['I', 'P'].map((name) =>
    fitsAny(
      call,
      options.values(name).flatMap((list) => list.split('|')),
    ),
  );
  const report = new Report('tree');
  const counts = { folders: 0, files: 0 };
  const visit = (folder: string, margin: string, depth: number): number => {
    const entries = call.files
      .list(call.path(folder))
      .map((name) => ({
        name,
        node: call.files.open(call.path(joinPath(folder, name)), { follow: false }).node,
      }))
      .filter(({ name }) => (options.has('a') || !name.startsWith('.')) && !isHidden?.(name))
      .filter(
        ({ name, node }) =>
          node.kind === 'directory' || (!options.has('d') && (!options.has('P') || isWanted?.(name))),
      );
    if (options.has('dirsfirst'))
      entries.sort((a, b) => Number(b.node.kind === 'directory') - Number(a.node.kind === 'directory'));
    for (const [index, { name, node }] of entries.entries()) {
      call.machine.work(COST.fileOperation);
      const [isLast, isFolder, path] = [
        index === entries.length - 1,
        node.kind === 'directory',
        joinPath(folder, name),
      ];
      const mark =
        node.kind === 'link'
          ? ` -> ${node.target}`
          : !options.has('F')
            ? ''
            : isFolder
              ? '/'
              : node.mode & 0o100
                ? '*'
                : '';
      report.print(
        `${options.has('i') ? '' : margin + (isLast ? '└── ' : '├── ')}${options.has('f') ? path : name}${mark}\n`,
      );
      counts[isFolder ? 'folders' : 'files']++;
      if (isFolder && depth < Number(options.value('L') ?? Infinity))
        visit(path, margin + (isLast ? '    ' : '│\u00a0\u00a0 '), depth + 1);
    }
    return entries.length;
  };
  for (const top of options.operands.length > 0 ? options.operands : ['.']) {
    const kind = call.files.find(call.path(top))?.kind;
    report.print(
      kind === 'directory'
        ? `${options.has('F') ? joinPath(top, '') : top}\n`
        : `${top}  [error opening dir]\n`,
    );
    if (kind === 'directory' && visit(top, '', 1) > 0) counts.folders++;
    if (kind === 'file') counts.files++;
    if (!kind) report.exitCode = 2;
  }
  const files = options.has('d') ? '' : `, ${counts.files} file${counts.files === 1 ? '' : 's'}`;
  if (!options.has('noreport'))
    report.print(`\n${counts.folders} director${counts.folders === 1 ? 'y' : 'ies'}${files}\n`);
  return report;
}

/** As on a disk with blocks of 4 KiB. */
export function du(call: CommandCall): Result {
  const options = parseOptions(
    call.args,
    's,summarize a,all h,human-readable k m b,bytes c,total d,max-depth= exclude=',
  );
  const deepest = options.has('s') ? 0 : Number(options.value('d') ?? Infinity);
  const isExcluded = fitsAny(call, options.values('exclude'));
  const report = new Report('du');
  const unit = options.has('b') ? 1 : options.has('m') ? 2 ** 20 : 1024;
  const print = (bytes: number, name: string): void =>
    report.print(`${options.has('h') ? readableSize(bytes) : Math.ceil(bytes / unit)}\t${name}\n`);
  const measure = (path: string, depth: number): number => {
    call.machine.work(COST.fileOperation);
    const node = call.files.find(call.path(path), { follow: false });
    if (!node) report.fail(`cannot access '${path}': No such file or directory`);
    if (!node || isExcluded(nameOf(path)) || isExcluded(path)) return 0;
    let bytes = options.has('b') ? sizeOf(node) : diskUsageOf(node) * 1024;
    for (const name of node.kind === 'directory' ? call.files.list(call.path(path)) : [])
      bytes += measure(joinPath(path, name), depth + 1);
    if (depth === 0 || (depth <= deepest && (node.kind === 'directory' || options.has('a'))))
      print(bytes, path);
    return bytes;
  };
  const total = (options.operands.length > 0 ? options.operands : ['.']).reduce(
    (sum, path) => sum + measure(path, 0),
    0,
  );
  if (options.has('c')) print(total, 'total');
  return report;
}
