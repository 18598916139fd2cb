/** Files from a picker or a drop, each with its path inside the folder that it came in. */
export interface Picked {
  path: string;
  file: File;
}

export const pickedIn = (files: FileList | null): Picked[] =>
  Array.from(files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }));

export const bytesOf = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** A folder dropped by mistake may hold a whole disk. */
const MOST_LISTED = 20_000;

/** What was dropped, if there is a folder among it. This can be read only during the drop's event. */
export function foldersDropped({ items }: DataTransfer): FileSystemEntry[] | null {
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  return entries.some(({ isDirectory }) => isDirectory) ? entries : null;
}

export async function filesUnder(dropped: readonly FileSystemEntry[]): Promise<Picked[]> {
  const entries = [...dropped];
  const picked: Picked[] = [];
  for (const entry of entries) {
    if (picked.length >= MOST_LISTED) break;
    if (entry.isFile)
      picked.push({ path: entry.fullPath.slice(1), file: await fileOf(entry as FileSystemFileEntry) });
    else if (entry.name !== '.git') entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
  }
  return picked;
}

export const fileOf = (entry: FileSystemFileEntry): Promise<File> =>
  new Promise((resolve, reject) => entry.file(resolve, reject));

export async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}
