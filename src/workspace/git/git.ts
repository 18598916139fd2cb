import { createGit, type GitHooks } from 'just-git';
import { FileError, READ_ONLY, reasonOf } from '../files/errors.ts';
import { resolvePath } from '../files/paths.ts';
import { COST } from '../machine.ts';
import type { Output } from '../program.ts';
import { Failure, stdinText, type Call } from '../shell/commands/command.ts';
import { takeFlag, withPathsMarked } from './arguments.ts';
import { commit } from './commit.ts';
import { diff } from './diff.ts';
import { apply, checkIgnore, lsFiles, revList, show } from './extras.ts';
import { AUTHOR } from './first-commit.ts';
import { fatal, type Invocation, type Subcommand } from './invocation.ts';
import { mergeBase, symbolicRef } from './plumbing.ts';
import { findRepository } from './repository.ts';
import { stash } from './stash.ts';
import { status } from './status.ts';

function markingPaths(name: string): Subcommand {
  return async (invocation) => invocation.library([name, ...(await withPathsMarked(invocation))]);
}

/** For these, just-git drops whatever follows `--`. */
function withoutDivider(name: string): Subcommand {
  return ({ args, library }) => library([name, ...args.filter((arg) => arg !== '--')]);
}

const SUBCOMMANDS = new Map<string, Subcommand>([
  ['add', withoutDivider('add')],
  ['apply', apply],
  ['check-ignore', checkIgnore],
  ['checkout', markingPaths('checkout')],
  ['commit', commit],
  ['diff', diff],
  ['log', markingPaths('log')],
  ['ls-files', lsFiles],
  ['merge-base', mergeBase],
  ['mv', withoutDivider('mv')],
  ['rev-list', revList],
  ['rm', withoutDivider('rm')],
  ['show', show],
  ['stash', stash],
  ['status', status],
  ['symbolic-ref', symbolicRef],
]);

const LOCKS_THE_INDEX =
  /^(add|checkout|cherry-pick|commit|merge|mv|pull|rebase|reset|restore|revert|rm|stash|switch)$/;
const CAN_BE_QUIET =
  /^(branch|checkout|clean|clone|commit|fetch|init|merge|pull|push|rebase|reset|restore|rm|stash|switch)$/;
/** There is no terminal, so these ask for what happens anyway. */
const NEEDLESS = ['--no-color', '--color=never', '--color=auto', '--no-ext-diff', '--no-gpg-sign'];

export async function git(call: Call): Promise<Output> {
  call.machine.spend(COST.git);
  const { cwd, config, words } = readGlobalOptions(call);
  if (call.files.find(cwd)?.kind !== 'directory')
    return fatal(`cannot change to '${cwd}': No such file or directory`);
  const [name = 'help', ...given] = words;
  const [, plain] = takeFlag(given, '', ...NEEDLESS);
  const [quiet, args] = CAN_BE_QUIET.test(name) ? takeFlag(plain, 'q', '--quiet') : [false, plain];
  const library = (libraryArgs: string[], hooks?: GitHooks): Promise<Output> =>
    runLibrary(call, cwd, config, libraryArgs, hooks);

  const root = findRepository(call.files, cwd);
  const subcommand = SUBCOMMANDS.get(name);
  try {
    const onlyReads = name === 'stash' && (args[0] === 'list' || args[0] === 'show');
    if (root !== null && LOCKS_THE_INDEX.test(name) && !onlyReads) lockIndex(call, root);
    const invocation: Invocation | null = root === null ? null : { call, args, cwd, root, library };
    const output = await (subcommand && invocation ? subcommand(invocation) : library([name, ...args]));
    if (!quiet || output.exitCode !== 0) return output;
    return { exitCode: 0, stdout: '', stderr: name === 'commit' ? output.stderr : '' };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return fatal(
      `Unable to ${error.code === 'EROFS' ? 'create' : 'open'} '${error.path}': ${reasonOf(error)}`,
    );
  }
}

function readGlobalOptions(call: Call): { cwd: string; config: Record<string, string>; words: string[] } {
  const words = [...call.args];
  const config: Record<string, string> = {};
  let { cwd } = call;
  while (words[0]?.startsWith('-') && !/^(--version|--help|-h)$/.test(words[0])) {
    const option = words.shift();
    if (option === '-C') {
      cwd = resolvePath(cwd, words.shift() ?? '');
    } else if (option === '-c') {
      const [key = '', ...value] = words.shift()?.split('=') ?? [];
      config[key] = value.join('=');
    } else if (!/^(--no-pager|-P|--no-optional-locks)$/.test(option ?? '')) {
      throw new Failure(`option '${option}' is not supported here`, 129);
    }
  }
  return { cwd, config, words };
}

/** Git takes this lock first, so with `.git` read-only even `git restore` touches nothing. */
function lockIndex({ files, machine }: Call, root: string): void {
  const lock = `${files.open(`${root}/.git`).path}/index.lock`;
  if (!machine.sandbox.mayWrite(lock)) machine.sandbox.refuseWrite(lock);
}

async function runLibrary(
  call: Call,
  cwd: string,
  locked: Record<string, string>,
  args: string[],
  hooks?: GitHooks,
): Promise<Output> {
  const { refusals } = call.machine.sandbox;
  const before = refusals.length;
  const defaults = { 'user.name': AUTHOR.name, 'user.email': AUTHOR.email };
  const library = createGit({ network: false, hooks, config: { locked, defaults } });
  const context = {
    fs: call.shell.libraryFiles,
    cwd,
    env: new Map(Object.entries(call.env)),
    stdin: stdinText(call),
  };
  const output = await library.execute(args, context);
  // just-git words a refused write in many ways, or not at all. A hook's refusals are its own affair.
  const refused = hooks ? undefined : refusals[before];
  if (refused) return fatal(`Unable to create '${refused.target}': ${READ_ONLY}`);
  return { ...output, stderr: output.stderr.replace(/[^\n]$/, '$&\n') };
}
