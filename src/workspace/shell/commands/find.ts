import { joinPath, nameOf } from '../../files/paths.ts';
import { COST } from '../../machine.ts';
import { Report, type CommandCall, type Result } from './command.ts';
import { Expression, type Found } from './find-expression.ts';
import { unsupported } from './unsupported.ts';

/** Folders are read in the order of their names. The real one takes whatever order the disk has. */
export async function find(call: CommandCall): Promise<Result> {
  const args = [...call.args];
  const follows = args[0] === '-L';
  if (/^-[HLP]$/.test(args[0] ?? '') && args.shift() === '-H') throw unsupported("option '-H'");
  const firstTest = args.findIndex((arg) => /^(-.+|[(!])$/.test(arg));
  const starts = args.splice(0, firstTest < 0 ? args.length : firstTest);
  const report = new Report('find');
  const expression = new Expression(call, args, report);

  async function visit(path: string, start: string, depth: number, above: string[]): Promise<void> {
    call.machine.work(COST.fileOperation);
    const node =
      (follows ? call.files.find(call.path(path)) : undefined) ??
      call.files.find(call.path(path), { follow: false });
    if (!node) return report.fail(`‘${path}’: No such file or directory`);
    const real = follows && node.kind === 'directory' ? call.files.open(call.path(path)).path : path;
    if (above.includes(real)) return report.fail(`File system loop detected; ‘${path}’ is part of a loop.`);
    const found: Found = { path, name: nameOf(path), start, depth, node, pruned: false };
    const isDeepEnough = depth >= expression.minDepth;
    if (isDeepEnough && !expression.depthFirst) await expression.apply(found);
    if (node.kind === 'directory' && depth < expression.maxDepth && !found.pruned && !expression.hasQuit) {
      // What `-exec` ran may have removed the folder.
      if (!call.files.find(call.path(path))) return report.fail(`‘${path}’: No such file or directory`);
      for (const name of call.files.list(call.path(path)))
        if (!expression.hasQuit && !call.machine.stopped)
          await visit(joinPath(path, name), start, depth + 1, [...above, real]);
    }
    if (isDeepEnough && expression.depthFirst && !expression.hasQuit) await expression.apply(found);
  }

  for (const start of starts.length > 0 ? starts : ['.'])
    if (!expression.hasQuit) await visit(start, start, 0, []);
  await expression.runBatches();
  return report;
}
