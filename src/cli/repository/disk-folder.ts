/** A project's folder or zip on the disk. Nothing here writes, and no link inside the folder is followed. */
import {
  existsSync,
  openAsBlob,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
  type Dirent,
} from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { foldersAbove } from '../../core/paths.ts';
import { decodeFile } from '../../decoding/text.ts';
import { readIfThere, type Entry, type FolderEntry } from '../../learning/authoring/repository/entries.ts';
import { GitRules } from '../../learning/authoring/repository/git-rules.ts';
import type { GitPlace, Origin } from '../../learning/authoring/repository/survey.ts';
import { zipOrigin } from '../../learning/authoring/repository/zip-folder.ts';

/** `null` for a path that is neither a folder nor a zip. */
export async function originAt(path: string): Promise<Origin | null> {
  const stats = existsSync(path) ? statSync(path) : null;
  if (stats?.isFile()) return zipOrigin(basename(path), await openAsBlob(path));
  if (!stats?.isDirectory()) return null;
  const real = realpathSync(path);
  return { folder: { ...folderAt(real), name: basename(resolve(path)) }, git: await gitPlaceOf(real) };
}

function folderAt(path: string): FolderEntry {
  const list = async (): Promise<Entry[]> =>
    readdirSync(path, { withFileTypes: true }).map((found) => entryAt(join(path, found.name), found));
  return { kind: 'folder', name: basename(path), list };
}

function entryAt(path: string, found: Dirent): Entry {
  const { name } = found;
  if (found.isDirectory()) return folderAt(path);
  if (found.isSymbolicLink()) return { kind: 'link', name, target: async () => readlinkSync(path) };
  if (!found.isFile()) return { kind: 'special', name };
  return { kind: 'file', name, size: async () => statSync(path).size, read: async () => readFileSync(path) };
}

/** The repository that holds `folder`, with the `.gitignore` files between its top and the folder. */
async function gitPlaceOf(folder: string): Promise<GitPlace | undefined> {
  let top = folder;
  while (!existsSync(join(top, '.git'))) {
    if (dirname(top) === top) return undefined;
    top = dirname(top);
  }
  // In a worktree or a submodule, `.git` is a file that names the real one.
  const own = resolve(top, (await pathWrittenIn(top, '.git')) ?? '.git');
  const shared = resolve(own, (await pathWrittenIn(own, 'commondir')) ?? '.');
  const rules = await GitRules.of(folderAt(own), folderAt(shared));
  if (top === folder) return { rules, prefix: '' };

  const prefix = `${relative(top, folder).replaceAll(sep, '/')}/`;
  for (const above of ['', ...foldersAbove(prefix)]) {
    const bytes = await readIfThere(folderAt(join(top, above)), '.gitignore');
    rules.addIgnoreFile(`${above}.gitignore`.normalize('NFC'), bytes);
  }
  // A folder that the repository ignores whole is no part of it, and was asked for all the same.
  const place = { rules, prefix: prefix.normalize('NFC') };
  return rules.ignores(place.prefix) ? undefined : place;
}

async function pathWrittenIn(folder: string, name: string): Promise<string | undefined> {
  const bytes = await readIfThere(folderAt(folder), name);
  return (
    bytes &&
    decodeFile(bytes)
      .text.replace(/^gitdir:/, '')
      .trim()
  );
}
