/** What was dropped or chosen, as a folder that is listed only as far as it is needed. */
import { folderHolding, withoutWrapper, type Entry } from '../../learning/authoring/repository/entries.ts';
import type { Origin } from '../../learning/authoring/repository/survey.ts';
import { zipOrigin } from '../../learning/authoring/repository/zip-folder.ts';
import { bytesOf, entriesIn, fileOf, filesUnder, type Picked } from '../ui/picked-files.ts';

export interface Given {
  /** `null` for a single file that is no zip. */
  origin(): Promise<Origin | null>;
  /** Every file, for opening scenarios. */
  files(): Promise<Picked[]>;
}

/** The name of a project whose files came without their folder. */
const UNNAMED = 'project';

export function givenFiles(picked: Picked[]): Given {
  const origin = async (): Promise<Origin | null> => {
    const [only, another] = picked;
    if (only && !another && !only.path.includes('/')) return zipOrigin(only.path, only.file);
    const placed = picked.map(({ path, file }): [string[], Entry] => [
      path.split('/').slice(0, -1),
      fileEntry(file.name, async () => file),
    ]);
    return { folder: await withoutWrapper(folderHolding(UNNAMED, placed)) };
  };
  return { origin, files: async () => picked };
}

export function givenFolders(dropped: FileSystemEntry[]): Given {
  const list = async (): Promise<Entry[]> => dropped.map(droppedEntry);
  return {
    origin: async () => ({ folder: await withoutWrapper({ kind: 'folder', name: UNNAMED, list }) }),
    files: () => filesUnder(dropped),
  };
}

function droppedEntry(entry: FileSystemEntry): Entry {
  const { name } = entry;
  if (entry.isFile) return fileEntry(name, () => fileOf(entry as FileSystemFileEntry));
  const list = async (): Promise<Entry[]> =>
    (await entriesIn(entry as FileSystemDirectoryEntry)).map(droppedEntry);
  return { kind: 'folder', name, list };
}

function fileEntry(name: string, open: () => Promise<File>): Entry {
  let opened: Promise<File> | undefined;
  const file = (): Promise<File> => (opened ??= open());
  return {
    kind: 'file',
    name,
    size: async () => (await file()).size,
    read: async () => bytesOf(await file()),
  };
}
