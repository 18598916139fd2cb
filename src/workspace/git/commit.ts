import type { GitHooks } from 'just-git';
import { resolvePath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import { quote } from '../shell/words.ts';
import { takeFlag, withPathsMarked } from './arguments.ts';
import type { Invocation } from './invocation.ts';

/** `git commit`, with the repository's own hooks. As in git, what they print goes to stderr. */
export async function commit(invocation: Invocation): Promise<Output> {
  const { call, root, library } = invocation;
  const [unverified, given] = takeFlag(await withPathsMarked(invocation), 'n', '--no-verify');
  const divider = given.includes('--') ? given.indexOf('--') : given.length;
  const [args, paths] = [given.slice(0, divider), given.slice(divider + 1)];
  const [stagesAll] = takeFlag(args, 'a', '--all');
  const folder = (await library(['config', 'core.hooksPath'])).stdout.trim() || '.git/hooks';
  let said = '';

  async function hookPasses(name: string, ...hookArgs: string[]): Promise<boolean> {
    const path = resolvePath(root, `${folder}/${name}`);
    const hook = call.files.find(path);
    if (hook?.kind !== 'file') return true;
    if ((hook.mode & 0o111) === 0) {
      said += `hint: The '${folder}/${name}' hook was ignored because it's not set as executable.\n`;
      said += 'hint: You can disable this warning with `git config advice.ignoredHook false`.\n';
      return true;
    }
    const source = `${[path, ...hookArgs].map(quote).join(' ')} 2>&1`;
    const output = await call.shell.run({ source, cwd: root, env: call.env });
    said += output.stdout + output.stderr;
    return output.exitCode === 0 && !call.machine.stopped;
  }

  // With `-a` or paths, the hook must see what will be committed, yet a refusal must leave it unstaged.
  const indexPath = `${root}/.git/index`;
  const oldIndex =
    (stagesAll || paths.length > 0) && call.files.find(indexPath) ? call.files.readBytes(indexPath) : null;
  if (oldIndex && paths.length > 0) await library(['reset']);
  if (oldIndex) await library(paths.length > 0 ? ['add', ...paths] : ['add', '-u']);

  const messagePath = `${root}/.git/COMMIT_EDITMSG`;
  const hooks: GitHooks = {
    commitMsg: async (event) => {
      call.files.write(messagePath, event.message.replace(/\n*$/, '\n'));
      if (!(await hookPasses('commit-msg', '.git/COMMIT_EDITMSG'))) return { reject: true };
      event.message = call.files.readText(messagePath);
      return undefined;
    },
  };
  const admitted = unverified || (await hookPasses('pre-commit'));
  const output = admitted
    ? await library(['commit', ...args], unverified ? {} : hooks)
    : { exitCode: 1, stdout: '', stderr: '' };
  const committed = output.exitCode === 0;
  // Naming paths leaves whatever else was staged for a later commit.
  if (oldIndex && (!committed || paths.length > 0)) call.files.write(indexPath, oldIndex);
  if (committed && paths.length > 0) await library(['add', ...paths]);
  if (committed) await hookPasses('post-commit');
  return { ...output, stderr: said + output.stderr, combined: said + output.stderr + output.stdout };
}
