import { isWithin, relativePath, resolvePath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import { parseOptions } from '../shell/commands/options.ts';
import { asLines, fatal, linesOf, type Invocation } from './invocation.ts';

/** `git status`. just-git's short format is narrowed here by paths and by `-u`. */
export async function status({ args, cwd, root, library }: Invocation): Promise<Output> {
  const spelledOut = args.map((arg) => arg.replace(/^-u(.*)/, '--untracked-files=$1'));
  const options = parseOptions(spelledOut, 's,short b,branch porcelain long untracked-files', {
    failureCode: 129,
  });
  if (!['', '1', 'v1'].includes(options.value('porcelain') ?? ''))
    return fatal('only --porcelain=v1 is supported here');
  if (!options.has('s') && !options.has('porcelain')) return library(['status']);

  const output = await library(['status', '--porcelain', ...(options.has('b') ? ['-b'] : [])]);
  const untracked = options.value('untracked-files') ?? 'normal';
  let lines = linesOf(output.stdout);
  if (untracked !== 'normal') lines = lines.filter((line) => !line.startsWith('??'));
  if (untracked === '' || untracked === 'all') {
    const others = await library(['ls-files', '--others', '--exclude-standard']);
    lines.push(...linesOf(others.stdout).map((path) => `?? ${path}`));
  }

  const wanted = options.operands.map((operand) => resolvePath(cwd, operand));
  const shown = (path: string): string =>
    options.has('porcelain')
      ? path
      : relativePath(cwd, resolvePath(root, path)) + (path.endsWith('/') ? '/' : '');
  const kept = lines.flatMap((line) => {
    if (line.startsWith('##')) return [line];
    const paths = line.slice(3).split(' -> ');
    const isWanted = wanted.some((folder) => paths.some((path) => isWithin(folder, resolvePath(root, path))));
    return isWanted || wanted.length === 0 ? [line.slice(0, 3) + paths.map(shown).join(' -> ')] : [];
  });
  return { ...output, stdout: asLines(kept) };
}
