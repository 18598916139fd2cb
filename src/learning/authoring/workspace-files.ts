/** A scenario's workspace as files, whether they lie in its folder or are written under `files`. */
import {
  filesUnder,
  mainText,
  prefixOf,
  treeOf,
  withFile,
  type Folder,
} from '../../scenario/load/files/folder.ts';
import { filePath } from '../../scenario/paths.ts';
import { child, entriesOf, textOf } from '../../scenario/load/yaml/tree.ts';
import { workspaceFolderOf } from '../../scenario/load/files/workspace-folder.ts';
import { removeEntry, setKeys } from '../../scenario/write/yaml-edits.ts';

export interface WorkspaceFile {
  path: string;
  text: string;
  /** Its key under `files`, or its path in the scenario's folder. */
  home: { key: string } | { file: string };
}

export interface Workspace {
  files: WorkspaceFile[];
  /** The folder that `workspace` names. */
  folder: string | undefined;
}

/** `null` while the scenario's text cannot be parsed. */
export function workspaceOf(folder: Folder): Workspace | null {
  const tree = treeOf(folder.main, mainText(folder));
  if (tree?.kind !== 'map') return null;
  const inner = workspaceFolderOf(tree);
  const files = new Map<string, WorkspaceFile>();
  for (const [path, text] of inner === undefined ? [] : filesUnder(folder, inner))
    files.set(path, { path, text, home: { file: prefixOf(inner ?? '') + path } });
  for (const [key, { value }] of entriesOf(child(tree, 'files')))
    files.set(filePath(key), { path: filePath(key), text: textOf(value) ?? '', home: { key } });
  return { files: [...files.values()].toSorted((a, b) => (a.path < b.path ? -1 : 1)), folder: inner };
}

export function newHome({ folder }: Workspace, path: string): WorkspaceFile['home'] {
  return folder === undefined || path.startsWith('/') ? { key: path } : { file: prefixOf(folder) + path };
}

export function withWorkspaceFile(folder: Folder, home: WorkspaceFile['home'], text: string): Folder {
  if ('file' in home) return withFile(folder, home.file, text);
  return withFile(folder, folder.main, setKeys(mainText(folder), ['files'], { [home.key]: text }));
}

export function withoutWorkspaceFile(folder: Folder, home: WorkspaceFile['home']): Folder {
  if ('key' in home) return withFile(folder, folder.main, removeEntry(mainText(folder), ['files', home.key]));
  const { [home.file]: _removed, ...files } = folder.files;
  return { main: folder.main, files };
}
