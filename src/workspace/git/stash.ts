import { toBytes } from '../files/bytes.ts';
import { joinPath, parentOf, relativePath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import type { Options } from '../shell/commands/options.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { changesBetween, sameEntry } from './changes.ts';
import { asksForPatch, asksForSummary, compareFiles, DIFF_OPTIONS, formatDiffs } from './diff-output.ts';
import {
  asLines,
  BAD_USAGE,
  failed,
  Fatal,
  gitOptions,
  readGitFile,
  short,
  succeeded,
  type Invocation,
} from './invocation.ts';
import { notKnownToGit, Pathspec } from './pathspec.ts';
import { reflogOf } from './revisions.ts';
import { StagingArea } from './staging-area.ts';
import { applyStash } from './stash-apply.ts';
import { status } from './status.ts';
import { NO_HASH, signature, subjectOf, type Listing } from './store.ts';
import { checkOut, untrackedFiles, workingFiles } from './working-tree.ts';

const REF = 'refs/stash';
const PUSH_OPTIONS = 'm,message= u,include-untracked a,all k,keep-index no-keep-index S,staged q,quiet';

export async function stash(git: Invocation): Promise<Output> {
  const [first = '', ...rest] = git.args;
  if (first === '' || first.startsWith('-')) {
    const options = gitOptions(git.args, PUSH_OPTIONS);
    if (options.operands.length === 0 || git.args.includes('--')) return push(git, options, options.operands);
    throw unexpected(options.operands[0]);
  }
  if (first === 'push' || first === 'save') {
    const options = gitOptions(rest, PUSH_OPTIONS);
    return first === 'push'
      ? push(git, options, options.operands)
      : push(git, options, [], options.operands.join(' '));
  }
  if (first === 'list') {
    const options = gitOptions(
      rest.map((arg) => arg.replace(/^-(?=\d)/, '-n')),
      'n,max-count=',
    );
    const lines = reflogOf(git, REF).map(({ message }, position) => `stash@{${position}}: ${message}`);
    return succeeded(asLines(lines.slice(0, Number(options.value('n') ?? Infinity))));
  }
  if (first === 'clear') return git.library(['stash', ...git.args]);
  if (first === 'create' || first === 'store') throw unsupported(`stash ${first}`, BAD_USAGE);
  if (!['show', 'drop', 'apply', 'pop', 'branch'].includes(first)) throw unexpected(first);

  const options = gitOptions(
    rest,
    first === 'show' ? `${DIFF_OPTIONS} include-untracked,u` : 'q,quiet index',
  );
  const given = options.operands[first === 'branch' ? 1 : 0];
  const log = reflogOf(git, REF);
  if (log.length === 0 && given === undefined) return failed('No stash entries found.\n');
  const [, digits] = /^(?:stash@\{)?(\d+)\}?$/.exec(given === 'stash' ? '0' : (given ?? '0')) ?? [];
  if (digits === undefined && /^[\da-f]{7,40}$/.test(given ?? ''))
    throw unsupported('naming a stash by its hash', BAD_USAGE);
  if (digits === undefined || log.length === 0) return failed(`error: ${given} is not a valid reference\n`);
  const { hash } = log[Number(digits)] ?? {};
  if (hash === undefined) throw new Fatal(`log for 'stash' only has ${log.length} entries`);
  if (first === 'show') return show(git, hash, options);

  const name = given?.startsWith('stash') ? given : `refs/stash@{${digits}}`;
  return use(git, first, options, { hash, position: Number(digits), name });
}

function unexpected(word: string | undefined): Fatal {
  return new Fatal(`subcommand wasn't specified; 'push' can't be assumed due to unexpected token '${word}'`);
}

/** `apply`, `pop`, `drop` and `branch`. */
async function use(
  git: Invocation,
  verb: string,
  options: Options,
  entry: { hash: string; position: number; name: string },
): Promise<Output> {
  const output = succeeded();
  if (verb === 'branch') {
    const [base = ''] = (await git.store.commit(entry.hash)).parents;
    Object.assign(output, await git.library(['checkout', '-b', options.operands[0] ?? '', base]));
    if (output.exitCode !== 0) return output;
  }
  if (verb !== 'drop') {
    const applied = await applyStash(git, entry, {
      withIndex: options.has('index') || verb === 'branch',
      quiet: options.has('q'),
    });
    output.exitCode = applied.exitCode;
    output.stderr += applied.stderr;
    output.stdout += applied.stdout;
    if (applied.showsStatus && !options.has('q'))
      output.stdout += (await status({ ...git, args: [] })).stdout;
  }
  if (verb !== 'apply' && output.exitCode !== 0) {
    output.stdout += 'The stash entry is kept in case you need it again.\n';
  } else if (verb !== 'apply') {
    await git.library(['stash', 'drop', `stash@{${entry.position}}`]);
    if (!options.has('q')) output.stdout += `Dropped ${entry.name} (${entry.hash})\n`;
  }
  return { ...output, combined: output.stderr + output.stdout };
}

async function show(git: Invocation, hash: string, options: Options): Promise<Output> {
  const [base, , untracked] = (await git.store.commit(hash)).parents;
  const extra = await git.store.listing(options.has('include-untracked') ? untracked : undefined);
  const changes = changesBetween(
    await git.store.listing(base),
    new Map([...(await git.store.listing(hash)), ...extra]),
    () => true,
  );
  const style =
    asksForPatch(options) || asksForSummary(options) ? options : gitOptions(['--stat'], DIFF_OPTIONS);
  return succeeded(formatDiffs(git, await compareFiles(git, changes, options), style, false));
}

async function push(git: Invocation, options: Options, paths: string[], words = ''): Promise<Output> {
  const { store } = git;
  const said = (text: string): Output => succeeded(options.has('q') ? '' : `${text}\n`);
  const index = new StagingArea(git);
  const pathspec = new Pathspec(git, paths);
  const takesUntracked = options.has('u') || options.has('a');
  const unknown = takesUntracked ? [] : pathspec.unmatched(index.paths);
  if (unknown.length > 0) {
    const here = git.cwd === git.root ? '' : `${relativePath(git.root, git.cwd)}/`;
    const named = unknown.map((path) => `:(,prefix:${here.length})${here}${path}`);
    return failed(`${notKnownToGit(named)}Did you forget to 'git add'?\n`);
  }
  if (index.conflicts.size > 0)
    return {
      ...failed(),
      stdout: asLines([...index.conflicts.keys()].map((path) => `${path}: needs merge`)),
    };
  const head = await store.target('HEAD');
  if (head === undefined) return failed('You do not have the initial commit yet\n');
  const [intended] = index.intended;
  if (intended !== undefined)
    return failed(
      `error: Entry '${intended}' not uptodate. Cannot merge.\nCannot save the current worktree state\n`,
    );

  const committed = await store.listing(head);
  const tracked = [...new Set([...committed.keys(), ...index.paths])].filter(pathspec.matches);
  const working = workingFiles(git, tracked, index);
  const others = takesUntracked ? untrackedFiles(git, index, { withIgnored: options.has('a') }) : [];
  const loose = others.filter(({ path, kind }) => kind !== 'repository' && pathspec.matches(path));
  const untracked = workingFiles(
    git,
    loose.map(({ path }) => path),
  );
  const isStaged = (path: string): boolean => !sameEntry(committed.get(path), index.files.get(path));
  const isEdited = (path: string): boolean => !sameEntry(index.files.get(path), working.get(path));
  let changed = tracked.filter((path) => isStaged(path) || isEdited(path));
  if (changed.length === 0 && untracked.size === 0) return said('No local changes to save');
  if (options.has('S')) {
    changed = changed.filter(isStaged);
    if (changed.length === 0) return failed('No staged changes\n');
    if (changed.some(isEdited)) throw unsupported('--staged with a file that is partly staged', BAD_USAGE);
  }

  const saved: Listing = new Map(index.files);
  for (const path of changed) {
    const entry = working.get(path);
    if (entry) saved.set(path, entry);
    else saved.delete(path);
  }
  const title = await record(git, head, options.value('m') ?? words, {
    staged: index.files,
    saved,
    untracked: takesUntracked ? untracked : undefined,
  });
  for (const { path, kind } of loose) {
    const absolute = joinPath(git.root, path);
    if (kind === 'file') await checkOut(git, path, undefined);
    else if (git.call.files.find(absolute)) git.call.files.remove(absolute, { recursive: true });
  }
  const restored = options.has('k') ? new Map(index.files) : committed;
  for (const path of changed) {
    await checkOut(git, path, restored.get(path));
    index.set(path, restored.get(path));
  }
  index.save();
  // Git ends a whole stash with a reset, which leaves a line in the log of `HEAD`.
  if (pathspec.isEmpty && !options.has('S')) appendToLog(git, 'HEAD', head, head, 'reset: moving to HEAD');
  return said(`Saved working directory and index state ${title}`);
}

function signedNow({ config, call }: Invocation): string {
  const [name = '', email = ''] = [config.get('user.name'), config.get('user.email')];
  return signature({ name, email, seconds: Math.floor(call.machine.clock.now() / 1000), zone: '+0000' });
}

function appendToLog(git: Invocation, ref: string, from: string, to: string, message: string): void {
  const path = git.folder.pathOf(`logs/${ref}`);
  git.call.files.makeDirectory(parentOf(path), { recursive: true });
  git.call.files.write(
    path,
    `${readGitFile(git, `logs/${ref}`)}${from} ${to} ${signedNow(git)}\t${message}\n`,
  );
}

/** A stash is a commit of the files, whose parents are `HEAD`, the index and perhaps the untracked files. */
async function record(
  git: Invocation,
  head: string,
  message: string,
  files: { staged: Listing; saved: Listing; untracked?: Listing },
): Promise<string> {
  const { store } = git;
  const commit = async (listing: Listing, parents: string[], text: string): Promise<string> => {
    const people = ['author', 'committer'].map((role) => `${role} ${signedNow(git)}`);
    const header = [
      `tree ${await store.writeTree(listing)}`,
      ...parents.map((parent) => `parent ${parent}`),
      ...people,
    ];
    return store.objects.write('commit', toBytes(`${asLines(header)}\n${text}`));
  };
  const branch = (await store.branch()) ?? '(no branch)';
  const place = `${branch}: ${short(head)} ${subjectOf(await store.commit(head))}`;
  const title = message === '' ? `WIP on ${place}` : `On ${branch}: ${message}`;
  const parents = [head, await commit(files.staged, [head], `index on ${place}\n`)];
  if (files.untracked) parents.push(await commit(files.untracked, [], `untracked files on ${place}\n`));
  const hash = await commit(files.saved, parents, title);
  const previous = (await store.target(REF)) ?? NO_HASH;
  await store.refs.writeRef(REF, hash);
  if (hash !== previous) appendToLog(git, REF, previous, hash, title.replaceAll('\n', ' '));
  return title;
}
