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

export async function droppedIn({ items, files }: DataTransfer): Promise<Picked[]> {
  // These can be read only before the first `await`.
  const entries = Array.from(items, (item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  if (!entries.some(({ isDirectory }) => isDirectory)) return pickedIn(files);
  const picked: Picked[] = [];
  for (const entry of entries) {
    if (picked.length >= MOST_LISTED) break;
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      picked.push({ path: entry.fullPath.slice(1), file });
    } else if (entry.name !== '.git') entries.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
  }
  return picked;
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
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
