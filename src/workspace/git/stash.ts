import { isWithin, relativePath, resolvePath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import { takeFlag, withPathsMarked } from './arguments.ts';
import { fatal, linesOf, type Invocation } from './invocation.ts';

export async function stash(invocation: Invocation): Promise<Output> {
  const { args, library } = invocation;
  if (args[0] === 'show') return show(invocation);
  const marked = args[0] === 'push' ? await withPathsMarked(invocation) : args;
  const divider = marked.indexOf('--');
  return divider < 0
    ? library(['stash', ...args])
    : pushOnly(invocation, marked.slice(0, divider), marked.slice(divider + 1));
}

/** just-git stashes everything, so the other edits are set aside meanwhile. */
async function pushOnly(
  { cwd, root, call, library }: Invocation,
  args: string[],
  paths: string[],
): Promise<Output> {
  const othersIn = async (...command: string[]): Promise<string[]> =>
    linesOf((await library(command)).stdout)
      .map((name) => resolvePath(root, name))
      .filter((path) => !paths.some((wanted) => isWithin(resolvePath(cwd, wanted), path)));
  const [untracked] = takeFlag(args, 'u', '--include-untracked');
  if (untracked || (await othersIn('diff', '--cached', '--name-only')).length > 0) {
    return fatal('stashing some paths is not supported here with -u, or while others are staged');
  }
  const others = await othersIn('diff', '--name-only');
  const contents = others.map((path) => (call.files.find(path) ? call.files.readBytes(path) : null));
  if (others.length > 0) await library(['checkout', '--', ...others.map((path) => relativePath(cwd, path))]);
  const output = await library(['stash', ...args]);
  for (const [index, path] of others.entries()) {
    const content = contents[index];
    if (content) call.files.write(path, content);
    else call.files.remove(path, { recursive: false });
  }
  return output;
}

/** `git stash show` prints a summary unless it is asked for the patch. */
async function show({ args, root, call, library }: Invocation): Promise<Output> {
  const position = Number(/\d+/.exec(args.slice(1).find((arg) => !arg.startsWith('-')) ?? '') ?? 0);
  const flags = args.slice(1).filter((arg) => arg.startsWith('-'));
  const format = flags.length === 0 ? ['--stat'] : takeFlag(flags, 'p', '--patch')[1];
  const log = `${root}/.git/logs/refs/stash`;
  const hash = linesOf(call.files.find(log) ? call.files.readText(log) : '')
    .at(-1 - position)
    ?.split(' ')[1];
  if (hash === undefined) return { exitCode: 1, stdout: '', stderr: 'No stash entries found.\n' };
  return library(['diff', ...format, `${hash}^`, hash]);
}
