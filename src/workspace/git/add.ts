import { foldersAbove } from '../../core/paths.ts';
import { joinPath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { changesBetween } from './changes.ts';
import { asLines, BAD_USAGE, Fatal, gitOptions, succeeded, type Invocation } from './invocation.ts';
import { Pathspec } from './pathspec.ts';
import { ignoreRulesOf } from './repository.ts';
import { StagingArea } from './staging-area.ts';
import { untrackedFiles, workingFiles } from './working-tree.ts';

const OPTIONS = 'A,all u,update f,force n,dry-run v,verbose N,intent-to-add';

function withAdvice(hint: string, setting: string): string {
  return `hint: ${hint}\nhint: Turn this message off by running\nhint: "git config advice.${setting} false"\n`;
}

export async function add(git: Invocation): Promise<Output> {
  const options = gitOptions(git.args, OPTIONS);
  if (options.operands.length === 0 && !options.has('A') && !options.has('u')) {
    const advice = withAdvice("Maybe you wanted to say 'git add .'?", 'addEmptyPathspec');
    return succeeded('', `Nothing specified, nothing added.\n${advice}`);
  }
  const index = new StagingArea(git);
  const pathspec = new Pathspec(git, options.operands);
  const tracked = index.paths.filter(pathspec.matches);
  const others = options.has('u') ? [] : untrackedFiles(git, index, { withIgnored: options.has('f') });
  const fresh = others.filter(({ path, kind }) => kind !== 'empty' && pathspec.matches(path));
  const nested = fresh.find(({ kind }) => kind === 'repository');
  if (nested) throw unsupported(`adding the repository ${nested.path} to another`, BAD_USAGE);
  const freshPaths = fresh.map(({ path }) => path);
  const ignored = options.has('u')
    ? []
    : namedButIgnored(git, pathspec, [...index.paths, ...others.map(({ path }) => path)]);

  const [kept, added] = [workingFiles(git, tracked, index), workingFiles(git, freshPaths)];
  const isTracked = new Set(tracked);
  const updates = changesBetween(index.files, kept, (path) => isTracked.has(path));
  const changes = [...(options.has('N') ? [] : updates), ...changesBetween(new Map(), added, () => true)];
  if (!options.has('n')) {
    for (const path of tracked) if (!kept.has(path)) index.set(path, undefined);
    for (const { path, after } of changes) {
      if (options.has('N')) index.intended.add(path);
      else index.set(path, after && (await git.store.save(after)));
    }
    index.save();
  }
  const said = changes.map(({ path, after }) => `${after ? 'add' : 'remove'} '${path}'`);
  const stdout = options.has('n') || options.has('v') ? asLines(said) : '';
  if (ignored.length === 0) return succeeded(stdout);
  const advice = withAdvice('Use -f if you really want to add them.', 'addIgnoredFile');
  return {
    exitCode: 1,
    stdout,
    stderr: `The following paths are ignored by one of your .gitignore files:\n${asLines(ignored)}${advice}`,
  };
}

/** The ignored files and folders that the arguments name. Throws if an argument names nothing that exists. */
function namedButIgnored(git: Invocation, pathspec: Pathspec, known: string[]): string[] {
  const rules = ignoreRulesOf(git.call.files, git.root);
  const ignored = pathspec.included.flatMap(({ given, path, matches }) => {
    if (known.some(matches)) return [];
    const node = git.call.files.find(joinPath(git.root, path), { follow: false });
    if (!node) throw new Fatal(`pathspec '${given}' did not match any files`);
    const whole = node.kind === 'directory' ? `${path}/` : path;
    return [...foldersAbove(whole), whole].find((each) => rules.ignores(each))?.replace(/\/$/, '') ?? [];
  });
  return [...new Set(ignored)];
}
