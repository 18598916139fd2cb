import type { FileSystem } from '../files/file-system.ts';
import { IgnoreRules } from '../files/ignore-rules.ts';
import { joinPath, parentOf } from '../files/paths.ts';
import { gitFolderOf } from './git-folder.ts';

/** The nearest folder, from this one up, that holds a `.git`. */
export function findRepository(files: FileSystem, folder: string): string | null {
  if (files.find(gitFolderOf(files, folder).pathOf('HEAD'))) return folder;
  return folder === '/' ? null : findRepository(files, parentOf(folder));
}

/** The ignore rules in the files as they are now. The rules used for workspace versions may differ. */
export function ignoreRulesOf(files: FileSystem, root: string): IgnoreRules {
  return new IgnoreRules((name) => {
    const path = joinPath(root, name);
    return files.find(path)?.kind === 'file' ? files.readText(path) : undefined;
  }, files.count);
}
