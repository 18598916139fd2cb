import { findRepo } from 'just-git';
import { singleQuoted } from '../../core/quoting.ts';
import { FileError, reasonOf } from '../files/errors.ts';
import { resolvePath } from '../files/paths.ts';
import { COST } from '../machine.ts';
import type { CommandCall, Result } from '../shell/commands/command.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { takeFlag } from './arguments.ts';
import { readConfig, requireObeyed } from './config.ts';
import { gitFolderOf } from './git-folder.ts';
import { BAD_USAGE, fatal, Fatal, succeeded, type Invocation, type Config } from './invocation.ts';
import { libraryView, runLibrary } from './library.ts';
import { findRepository } from './repository.ts';
import { Store } from './store.ts';
import { subcommandNamed } from './subcommands.ts';

const LOCKS_THE_INDEX =
  /^(add|checkout|cherry-pick|commit|merge|mv|pull|rebase|reset|restore|revert|rm|stash|switch)$/;
const CAN_BE_QUIET =
  /^(branch|checkout|clone|commit|fetch|init|merge|pull|push|rebase|reset|restore|rm|switch)$/;
const NEEDS_NO_REPOSITORY = /^(init|clone|help|--help|-h)$/;
/** These flags are dropped, since nothing here uses colour, an external diff tool or signing anyway. */
const IGNORED_FLAGS = ['--no-color', '--color=never', '--color=auto', '--no-ext-diff', '--no-gpg-sign'];

export async function git(call: CommandCall): Promise<Result> {
  call.machine.spend(COST.git);
  const { cwd, given, words } = readGlobalOptions(call);
  if (call.files.find(cwd)?.kind !== 'directory')
    return fatal(`cannot change to '${cwd}': No such file or directory`);
  const [name = 'help', ...rest] = words;
  if (name === '--version' || name === 'version') return succeeded('git version 2.39.5\n');
  const [, plain] = takeFlag(rest, '', ...IGNORED_FLAGS);
  const [quiet, args] = CAN_BE_QUIET.test(name) ? takeFlag(plain, 'q', '--quiet') : [false, plain];
  try {
    const output = await run(call, cwd, given, name, args);
    if (!quiet || output.exitCode !== 0) return output;
    return succeeded('', name === 'commit' ? output.stderr : '');
  } catch (error) {
    if (error instanceof Fatal) return fatal(error.message);
    if (!(error instanceof FileError)) throw error;
    return fatal(
      `Unable to ${error.code === 'EROFS' ? 'create' : 'open'} '${error.path}': ${reasonOf(error)}`,
    );
  }
}

async function run(
  call: CommandCall,
  cwd: string,
  given: Config,
  name: string,
  args: string[],
): Promise<Result> {
  const library: Invocation['library'] = (words, extras) =>
    runLibrary(call, given, words, { cwd, ...extras });
  if (NEEDS_NO_REPOSITORY.test(name)) {
    const output = await library([name, ...args]);
    const clone = output.exitCode === 0 ? /^Cloning into '(.*)'/.exec(output.stderr)?.[1] : undefined;
    // just-git leaves out the executable bits.
    if (clone !== undefined) await run(call, resolvePath(cwd, clone), given, 'restore', ['.']);
    return output;
  }
  const root = findRepository(call.files, cwd);
  const found = root === null ? null : await findRepo(libraryView(call, cwd), root);
  if (root === null || !found) {
    if (args.includes('--no-index') || args.includes('--global') || name === 'apply')
      throw unsupported(`${name} outside a repository`, BAD_USAGE);
    return fatal('not a git repository (or any of the parent directories): .git');
  }
  const folder = gitFolderOf(call.files, root);
  const config = readConfig(call.files, folder.pathOf('config'), given);
  const subcommand = subcommandNamed(name);
  const alias = subcommand ? undefined : config.get(`alias.${name}`);
  if (alias !== undefined) {
    const source = [alias.startsWith('!') ? alias.slice(1) : `git ${alias}`, ...args.map(singleQuoted)].join(
      ' ',
    );
    return call.shell.run({ source, cwd: alias.startsWith('!') ? root : cwd, env: call.env });
  }
  if (!subcommand) return library([name, ...args]);
  const onlyReads = name === 'stash' && (args[0] === 'list' || args[0] === 'show');
  if (LOCKS_THE_INDEX.test(name) && !onlyReads) lockIndex(call, folder.own);
  return subcommand({
    call,
    args,
    cwd,
    root,
    folder,
    config,
    library,
    store: new Store(found, call.machine),
  });
}

function readGlobalOptions(call: CommandCall): { cwd: string; given: Config; words: string[] } {
  const words = [...call.args];
  const given: Config = new Map();
  let { cwd } = call;
  const moved = Object.keys(call.env).find((name) => /^GIT_(DIR|WORK_TREE|INDEX_FILE)$/.test(name));
  if (moved !== undefined) throw unsupported(moved, BAD_USAGE);
  while (words[0]?.startsWith('-') && !/^(--version|--help|-h)$/.test(words[0])) {
    const option = words.shift();
    if (option === '-C') {
      cwd = resolvePath(cwd, words.shift() ?? '');
    } else if (option === '-c') {
      const [key = '', ...value] = words.shift()?.split('=') ?? [];
      requireObeyed(key, value.join('='));
      given.set(key.toLowerCase(), value.join('='));
    } else if (!/^(--no-pager|-P|--no-optional-locks)$/.test(option ?? '')) {
      throw unsupported(`option '${option}'`, BAD_USAGE);
    }
  }
  return { cwd, given, words };
}

/** Git takes this lock first, so with `.git` read-only even `git restore` touches nothing. */
function lockIndex({ files, machine }: CommandCall, folder: string): void {
  const lock = `${files.open(folder).path}/index.lock`;
  if (!machine.sandbox.mayWrite(lock)) machine.sandbox.refuseWrite(lock);
}
