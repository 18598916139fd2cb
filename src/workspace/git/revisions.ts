/** Names of objects, such as `main~2`, `stash@{1}` and `HEAD:src/a.ts`. */
import { relativePath, resolvePath } from '../files/paths.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { BAD_USAGE, Fatal, linesOf, readGitFile, type Invocation } from './invocation.ts';
import { StagingArea } from './staging-area.ts';
import { EMPTY_TREE, TREE_MODE, type Entry } from './store.ts';

const USE_DIVIDER =
  "Use '--' to separate paths from revisions, like this:\n'git <command> [<revision>...] -- [<file>...]'";
const PLACES = ['', 'refs/', 'refs/tags/', 'refs/heads/', 'refs/remotes/'];

export function shortRefName(name: string): string {
  return name.replace(/^refs\/(heads\/|tags\/|remotes\/)?/, '');
}

/** The branch that a branch tracks, by its full name. */
export function upstreamOf({ config }: Invocation, branch: string): string | undefined {
  const [remote, merge] = ['remote', 'merge'].map((key) =>
    config.get(`branch.${branch}.${key}`.toLowerCase()),
  );
  if (remote === undefined || merge === undefined) return undefined;
  return remote === '.' ? merge : `refs/remotes/${remote}/${shortRefName(merge)}`;
}

/** The full name of the reference that `name` stands for. */
export async function fullRefName(git: Invocation, name: string): Promise<string | undefined> {
  const [tracks, given] = /^(.*)@\{(?:u|upstream)\}$/.exec(name) ?? [];
  if (tracks !== undefined) {
    const branch = given && given !== 'HEAD' ? given : ((await git.store.branch()) ?? 'HEAD');
    const upstream = upstreamOf(git, branch);
    if (upstream === undefined) throw new Fatal(`no upstream configured for branch '${branch}'`);
    return upstream;
  }
  if (name === '@') return 'HEAD';
  if (/\.\.|^$|[\s*?[\\]/.test(name)) return undefined;
  for (const place of /^([A-Z_]*HEAD$|refs\/)/.test(name) ? PLACES : PLACES.slice(1))
    if ((await git.store.target(place + name)) !== undefined) return place + name;
  return undefined;
}

/** The lines of a reference's log, the latest first. */
export function reflogOf(git: Invocation, ref: string): { hash: string; message: string }[] {
  return linesOf(readGitFile(git, `logs/${ref}`))
    .map((line) => ({ hash: line.slice(41, 81), message: line.slice(line.indexOf('\t') + 1) }))
    .reverse();
}

async function resolveName(git: Invocation, name: string): Promise<string | undefined> {
  const [, logged, position] = /^(.*)@\{(?!u\}|upstream\})(.*)\}$/.exec(name) ?? [];
  if (logged !== undefined) {
    if (!/^\d+$/.test(position ?? '')) throw unsupported(`the revision ${name}`, BAD_USAGE);
    const ref = await fullRefName(git, logged || ((await git.store.branch()) ?? 'HEAD'));
    const log = ref === undefined ? [] : reflogOf(git, ref);
    if (log.length > 0 && Number(position) >= log.length)
      throw new Fatal(`log for '${logged}' only has ${log.length} entries`);
    return log[Number(position)]?.hash;
  }
  if (name === EMPTY_TREE) return name;
  const ref = await fullRefName(git, name);
  if (ref !== undefined) return git.store.target(ref);
  const candidates = /^[0-9a-f]{4,40}$/.test(name) ? await git.store.objects.findByPrefix(name) : [];
  return candidates.length === 1 ? candidates[0] : undefined;
}

async function resolveFile(git: Invocation, revision: string, given: string): Promise<string | undefined> {
  if (revision === '' && given.startsWith('/')) return undefined;
  const [, stage = '0', name = given] = (revision === '' && /^([0-3]):(.*)/.exec(given)) || [];
  const path = /^\.\.?\//.test(name) ? relativePath(git.root, resolvePath(git.cwd, name)) : name;
  let entry: Entry | undefined;
  if (revision === '') {
    const index = new StagingArea(git);
    entry = stage === '0' ? index.files.get(path) : index.conflicts.get(path)?.get(Number(stage));
  } else {
    const top = await resolve(git, revision);
    if (top === undefined) return undefined;
    entry = { mode: TREE_MODE, hash: await git.store.treeOf(top) };
    for (const part of path.split('/').filter((each) => each !== '' && each !== '.'))
      entry = entry?.mode === TREE_MODE ? (await git.store.children(entry.hash)).get(part) : undefined;
  }
  return entry?.hash;
}

export async function resolve(git: Invocation, revision: string): Promise<string | undefined> {
  const { store } = git;
  const [, holder, path] = /^((?:[^:{]|\{[^}]*\})*):(.*)$/s.exec(revision) ?? [];
  if (holder !== undefined) return resolveFile(git, holder, path ?? '');
  const [, name = '', steps = ''] = /^([^~^]*)(.*)$/s.exec(revision) ?? [];
  let hash = await resolveName(git, name);
  for (const [step, type, count] of steps.matchAll(/\^\{(\w*)\}|[~^](\d*)|./g)) {
    if (hash === undefined || (type === undefined && count === undefined)) return undefined;
    hash = type === 'tree' ? await store.treeOf(hash) : await store.peel(hash);
    if (type !== undefined) continue;
    const number = Number(count || 1);
    if (step.startsWith('^') && number > 0) hash = (await store.commit(hash)).parents[number - 1];
    for (let left = step.startsWith('~') ? number : 0; left > 0 && hash !== undefined; left--)
      hash = (await store.commit(hash)).parents[0];
  }
  return hash;
}

export function unknownRevision(git: Invocation, name: string): Fatal {
  const [, holder, path = ''] = /^([^:]+):(.+)$/.exec(name) ?? [];
  if (holder !== undefined) {
    const exists = git.call.files.find(resolvePath(git.root, path)) !== undefined;
    return new Fatal(
      `path '${path}' ${exists ? 'exists on disk, but not' : 'does not exist'} in '${holder}'`,
    );
  }
  return new Fatal(
    `ambiguous argument '${name}': unknown revision or path not in the working tree.\n${USE_DIVIDER}`,
  );
}

export async function requireObject(git: Invocation, revision: string): Promise<string> {
  const hash = await resolve(git, revision);
  if (hash === undefined) throw unknownRevision(git, revision);
  return hash;
}

export async function requireCommit(git: Invocation, revision: string): Promise<string> {
  return git.store.peel(await requireObject(git, revision));
}

/** The two ends of `a..b`, `a...b` or `a^!`. */
export function rangeOf(text: string): { from: string; to: string; symmetric: boolean } | undefined {
  if (text.endsWith('^!')) return { from: text.slice(0, -1), to: text.slice(0, -2), symmetric: false };
  const [, from, dots, to] = /^([^:]*?)(\.{2,3})([^/:][^:]*)?$/.exec(text) ?? [];
  if (dots === undefined || text === '..' || from?.endsWith('/')) return undefined;
  return { from: from || 'HEAD', to: to || 'HEAD', symmetric: dots === '...' };
}

/** The arguments before `--`, and the paths after it, if it is there. */
export function splitAtDivider(args: readonly string[]): [string[], string[] | undefined] {
  const divider = args.indexOf('--');
  return divider < 0 ? [[...args], undefined] : [args.slice(0, divider), args.slice(divider + 1)];
}

/** Without `--`, the paths begin at the first word that names no revision. */
export async function revisionsAndPaths(
  git: Invocation,
  words: string[],
  afterDivider: string[] | undefined,
): Promise<{ revisions: string[]; paths: string[] }> {
  for (const [index, word] of words.entries()) {
    const range = rangeOf(word);
    const names = range ? [range.from, range.to] : [word.replace(/^\^/, '')];
    const hashes = await Promise.all(names.map((name) => resolve(git, name)));
    const isRevision = !hashes.includes(undefined);
    if (isRevision && !afterDivider && git.call.files.find(resolvePath(git.cwd, word)))
      throw new Fatal(`ambiguous argument '${word}': both revision and filename\n${USE_DIVIDER}`);
    if (isRevision) continue;
    if (afterDivider) throw new Fatal(`bad revision '${word}'`);
    const paths = words.slice(index);
    const isMissing = (path: string): boolean =>
      !/^:[(!^/]|[*?[]/.test(path) && !git.call.files.find(resolvePath(git.cwd, path), { follow: false });
    const missing = paths.find(isMissing);
    if (missing !== undefined) throw unknownRevision(git, missing);
    return { revisions: words.slice(0, index), paths };
  }
  return { revisions: words, paths: afterDivider ?? [] };
}
