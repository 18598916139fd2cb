import { foldersAbove } from '../../../core/paths.ts';
import { decodeFile } from '../../../decoding/text.ts';
import { EXCLUDE_FILE, IgnoreRules } from '../../../workspace/files/ignore-rules.ts';
import { readIfThere, type Entry } from './entries.ts';
import { trackedPaths } from './git-index.ts';

/** What one git repository ignores. Paths start at its top, and a folder's ends in a slash. */
export class GitRules {
  private readonly ignoreFiles = new Map<string, string>();
  private readonly rules = new IgnoreRules((path) => this.ignoreFiles.get(path));
  /** The tracked files, and the folders that hold them. */
  private readonly tracked = new Set<string>();

  /** `gitFolder` is the repository's `.git`. A worktree has its own index, and shares the rest. */
  static async of(gitFolder: Entry | undefined, shared = gitFolder): Promise<GitRules> {
    const git = new GitRules();
    git.addIgnoreFile(EXCLUDE_FILE, await readIfThere(shared, 'info/exclude'));
    const index = await readIfThere(gitFolder, 'index');
    for (const path of index ? trackedPaths(index) : [])
      for (const each of [path, `${path}/`, ...foldersAbove(path)]) git.tracked.add(each);
    return git;
  }

  /** A folder's `.gitignore` must be added before anything in that folder is asked about. */
  addIgnoreFile(path: string, bytes: Uint8Array | undefined): void {
    if (bytes) this.ignoreFiles.set(path, decodeFile(bytes).text);
  }

  /** As in git, no rule applies to a file that is tracked already. */
  ignores(path: string): boolean {
    return !this.tracked.has(path) && this.rules.ignores(path);
  }
}
