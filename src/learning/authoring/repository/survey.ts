/** Lists a repository, and leaves out what a name, a size or a `.gitignore` rules out. Little is read yet. */
import { addIfNew } from '../../../core/sets.ts';
import { filePath, flawOfFilePath } from '../../../scenario/paths.ts';
import { readIfThere, type Entry, type FileEntry, type FolderEntry } from './entries.ts';
import { hasBinaryName, isLockFile, isToolsFolder, isToolsName } from './file-kinds.ts';
import { GitRules } from './git-rules.ts';
import { MAX_FILE_BYTES, MAX_LOCK_FILE_BYTES, type LeftOut, type Reason } from './left-out.ts';
import { hasSecretName, isSecretFolder } from './secrets.ts';

/** The git repository that a folder lies in, and the folder's path there. */
export interface GitPlace {
  rules: GitRules;
  prefix: string;
}

export interface Origin {
  folder: FolderEntry;
  /** For a caller that can look outside the folder. Otherwise the folder's own `.git` is read. */
  git?: GitPlace;
  /** Git made the list of files, so none of them is ignored. */
  allTracked?: boolean;
}

export interface Candidate {
  path: string;
  size: number;
  read: FileEntry['read'];
}

export interface Survey {
  name: string;
  files: Candidate[];
  links: { path: string; target: string }[];
  leftOut: LeftOut[];
  /** False if the folder held so much that the listing stopped. */
  isWhole: boolean;
}

/** A folder that was chosen by mistake may hold a whole disk. */
const MOST_FILES = 10_000;
const MOST_ENTRIES = 100_000;

/** `onEntry` is told how many entries have been seen, and may throw to stop the work. */
export async function survey(origin: Origin, onEntry?: (seen: number) => void): Promise<Survey> {
  const found: Survey = { name: origin.folder.name, files: [], links: [], leftOut: [], isWhole: true };
  const taken = new Set<string>();
  let seen = 0;

  async function walk(home: string, entries: Entry[], outer: GitPlace | undefined): Promise<void> {
    const entryNamed = (name: string): Entry | undefined => entries.find((each) => each.name === name);
    const gitFolder = entryNamed('.git');
    // A repository inside another, such as a submodule, follows only its own rules.
    const git =
      outer && (home === '' || !gitFolder) ? outer : { rules: await GitRules.of(gitFolder), prefix: '' };
    if (!origin.allTracked) {
      const listed: FolderEntry = { kind: 'folder', name: home, list: async () => entries };
      git.rules.addIgnoreFile(`${git.prefix}.gitignore`, await readIfThere(listed, '.gitignore'));
    }
    for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      found.isWhole &&= found.files.length < MOST_FILES && seen < MOST_ENTRIES;
      if (!found.isWhole) return;
      seen++;
      onEntry?.(seen);
      // macOS may list an accented name in its decomposed form.
      const name = entry.name.normalize('NFC') + (entry.kind === 'folder' ? '/' : '');
      const path = home + name;
      const reason =
        reasonInName(entry, git.rules.ignores(git.prefix + name)) ??
        (isFitPath(path, entry.name)
          ? await take(entry, path, { ...git, prefix: git.prefix + name })
          : 'badName');
      if (reason) found.leftOut.push({ path, reason });
    }
  }

  /** Also false for the second of two names that differ only in how an accent is written. */
  function isFitPath(path: string, name: string): boolean {
    const bare = path.replace(/\/$/, '');
    const isNew = addIfNew(taken, bare);
    return isNew && !name.includes('\uFFFD') && flawOfFilePath(bare) === null && filePath(bare) === bare;
  }

  async function take(entry: Entry, path: string, git: GitPlace): Promise<Reason | null> {
    if (entry.kind === 'special') return 'special';
    if (entry.kind === 'link') {
      found.links.push({ path, target: await entry.target().catch(() => '') });
      return null;
    }
    if (entry.kind === 'file') {
      const size = await entry.size().catch(() => null);
      if (size === null) return 'unreadable';
      if (isLockFile(path) && size > MAX_LOCK_FILE_BYTES) return 'lockFile';
      if (size > MAX_FILE_BYTES) return 'tooLarge';
      found.files.push({ path, size, read: entry.read });
      return null;
    }
    const entries = await entry.list().catch(() => null);
    if (entries === null) return 'unreadable';
    if (entries.length === 0) return 'empty';
    const names = entries.map(({ name }) => name);
    if (isToolsFolder(entry.name, names)) return 'tools';
    await walk(path, entries, git);
    return null;
  }

  await walk('', await origin.folder.list(), origin.git);
  return found;
}

function reasonInName({ kind, name }: Entry, isIgnored: boolean): Reason | null {
  if (isToolsName(name)) return 'tools';
  if (kind === 'folder' ? isSecretFolder(name) : hasSecretName(name)) return 'secret';
  if (isIgnored) return 'ignored';
  return kind === 'file' && hasBinaryName(name) ? 'binary' : null;
}
