/** A folder on a disk, in a drop or in a zip. Nothing is listed or read until it is asked for. */

export interface FileEntry {
  kind: 'file';
  name: string;
  size(): Promise<number>;
  read(): Promise<Uint8Array>;
}

export interface FolderEntry {
  kind: 'folder';
  name: string;
  list(): Promise<Entry[]>;
}

export interface LinkEntry {
  kind: 'link';
  name: string;
  /** The path that it holds, as written. */
  target(): Promise<string>;
}

export type Entry = FileEntry | FolderEntry | LinkEntry | { kind: 'special'; name: string };

/** The folder that a flat list describes. Each entry comes with the names of the folders that hold it. */
export function folderHolding(name: string, placed: readonly [folders: string[], Entry][]): FolderEntry {
  const list = async (): Promise<Entry[]> => {
    const inner = new Map<string, [string[], Entry][]>();
    const own: Entry[] = [];
    for (const [[first, ...rest], entry] of placed) {
      if (first === undefined) own.push(entry);
      else if (inner.has(first)) inner.get(first)?.push([rest, entry]);
      else inner.set(first, [[rest, entry]]);
    }
    return [
      ...own.filter((entry) => !inner.has(entry.name)),
      ...[...inner].map(([folder, entries]) => folderHolding(folder, entries)),
    ];
  };
  return { kind: 'folder', name, list };
}

/** A zip or a drop usually holds the project's folder, and nothing beside it. */
export async function withoutWrapper(folder: FolderEntry): Promise<FolderEntry> {
  const [only, another] = (await folder.list()).filter(({ name }) => !/^(?:__MACOSX|\.DS_Store)$/.test(name));
  return only?.kind === 'folder' && !another ? only : folder;
}

/** The bytes of a file under `folder`, or `undefined` if there is none that can be read. */
export async function readIfThere(folder: Entry | undefined, path: string): Promise<Uint8Array | undefined> {
  try {
    let entry = folder;
    for (const name of path.split('/'))
      entry = entry?.kind === 'folder' ? (await entry.list()).find((each) => each.name === name) : undefined;
    return entry?.kind === 'file' ? await entry.read() : undefined;
  } catch {
    return undefined;
  }
}
