/** `git worktree`: more working trees of one repository. */
import { joinPath, nameOf, parentOf, resolvePath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import type { Options } from '../shell/commands/options.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { gitFolderOf } from './git-folder.ts';
import { asLines, BAD_USAGE, Fatal, gitOptions, short, succeeded, type Invocation } from './invocation.ts';
import { resolve } from './revisions.ts';
import { StagingArea } from './staging-area.ts';
import { subjectOf } from './store.ts';
import { checkOut } from './working-tree.ts';

interface Worktree {
  root: string;
  /** The folder with its `HEAD` and its index. */
  own: string;
  head: string;
  branch?: string;
}

/** The main one first. */
export function worktreesOf({ call: { files }, folder }: Invocation): Worktree[] {
  const linked = folder.pathOf('worktrees');
  const folders = [
    folder.common,
    ...(files.find(linked) ? files.list(linked) : []).map((name) => joinPath(linked, name)),
  ];
  return folders.map((own) => {
    const head = files.readText(`${own}/HEAD`).trim();
    const root = parentOf(own === folder.common ? own : files.readText(`${own}/gitdir`).trim());
    return { root, own, head, branch: /^ref: refs\/heads\/(.*)/.exec(head)?.[1] };
  });
}

/** A branch can be checked out in only one place. */
export function requireFreeBranch(git: Invocation, branch: string, except = git.root): void {
  const holder = worktreesOf(git).find((each) => each.branch === branch && each.root !== except);
  if (holder) throw new Fatal(`'${branch}' is already checked out at '${holder.root}'`);
}

export async function worktree(git: Invocation): Promise<Output> {
  const [verb, ...args] = git.args;
  if (verb === 'add') return add(git, gitOptions(args, 'b= d,detach f,force q,quiet'));
  if (verb === 'list') return list(git, gitOptions(args, 'porcelain'));
  if (verb === 'remove') return remove(git, gitOptions(args, 'f,force'));
  if (verb !== 'prune' || args.length > 0) throw unsupported(`worktree ${git.args.join(' ')}`, BAD_USAGE);
  for (const { root, own } of worktreesOf(git))
    if (!git.call.files.find(root)) git.call.files.remove(own, { recursive: true });
  return succeeded();
}

async function add(git: Invocation, options: Options): Promise<Output> {
  const { store, folder } = git;
  const { files } = git.call;
  const [path = '', start] = options.operands;
  const root = resolvePath(git.cwd, path);
  const name = start ?? nameOf(root);
  const isBranch =
    !options.has('d') && !options.has('b') && (await store.target(`refs/heads/${name}`)) !== undefined;
  const created =
    options.value('b') ?? (start === undefined && !isBranch && !options.has('d') ? name : undefined);
  const named = await resolve(git, isBranch ? name : (start ?? 'HEAD'));
  if (named === undefined) throw new Fatal(`invalid reference: ${start ?? 'HEAD'}`);
  const hash = await store.peel(named);
  const existing = files.find(root);
  if (existing && (existing.kind !== 'directory' || files.list(root).length > 0))
    throw new Fatal(`'${path}' already exists`);
  if (isBranch && !options.has('f')) requireFreeBranch(git, name, '');
  const branching = created === undefined ? undefined : await git.library(['branch', created, hash]);
  if (branching && branching.exitCode !== 0) return { ...branching, exitCode: 255 };

  const branch = created ?? (isBranch ? name : undefined);
  let own = folder.pathOf(`worktrees/${nameOf(root)}`);
  for (let number = 1; files.find(own); number++) own = folder.pathOf(`worktrees/${nameOf(root)}${number}`);
  for (const made of [own, root]) files.makeDirectory(made, { recursive: true });
  files.write(`${own}/HEAD`, branch === undefined ? `${hash}\n` : `ref: refs/heads/${branch}\n`);
  files.write(`${own}/commondir`, '../..\n');
  files.write(`${own}/gitdir`, `${root}/.git\n`);
  files.write(`${root}/.git`, `gitdir: ${own}\n`);
  const inside: Invocation = { ...git, root, cwd: root, folder: gitFolderOf(files, root) };
  const index = new StagingArea(inside);
  for (const [file, entry] of await store.listing(hash)) {
    await checkOut(inside, file, entry);
    index.set(file, entry);
  }
  index.save();
  if (options.has('q')) return succeeded();
  const how =
    branch === undefined
      ? `detached HEAD ${short(hash)}`
      : `${created ? 'new branch' : 'checking out'} '${branch}'`;
  const [stderr, stdout] = [
    `Preparing worktree (${how})\n`,
    `HEAD is now at ${short(hash)} ${subjectOf(await store.commit(hash))}\n`,
  ];
  return { ...succeeded(stdout, stderr), combined: stderr + stdout };
}

async function list(git: Invocation, options: Options): Promise<Output> {
  const worktrees = worktreesOf(git);
  const width = Math.max(...worktrees.map(({ root }) => root.length)) + 2;
  const lines: string[] = [];
  for (const { root, head, branch } of worktrees) {
    const hash = branch === undefined ? head : ((await git.store.target(`refs/heads/${branch}`)) ?? '');
    const state = branch === undefined ? '(detached HEAD)' : `[${branch}]`;
    lines.push(
      options.has('porcelain')
        ? `worktree ${root}\nHEAD ${hash}\n${branch === undefined ? 'detached' : `branch refs/heads/${branch}`}\n`
        : `${root.padEnd(width)}${short(hash)} ${state}${git.call.files.find(root) ? '' : ' prunable'}`,
    );
  }
  return succeeded(asLines(lines));
}

async function remove(git: Invocation, options: Options): Promise<Output> {
  const { files } = git.call;
  const [path = ''] = options.operands;
  const found = worktreesOf(git).find(
    ({ root }) => root === resolvePath(git.cwd, path) || root.endsWith(`/${path}`),
  );
  if (!found) throw new Fatal(`'${path}' is not a working tree`);
  if (found.own === git.folder.common) throw new Fatal(`'${path}' is a main working tree`);
  if (files.find(found.root)) {
    const { stdout } = await git.library(['status', '--porcelain'], { cwd: found.root });
    if (stdout !== '' && !options.has('f'))
      throw new Fatal(`'${path}' contains modified or untracked files, use --force to delete it`);
    files.remove(found.root, { recursive: true });
  }
  files.remove(found.own, { recursive: true });
  return succeeded();
}
