/** Opens the zips in which students and an LMS gather files, and the zips inside those. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { utf8OrGbkZipName } from '../../decoding/zip-names.ts';
import { isZip } from '../../scenario/load/files/zip.ts';

export type ZipProblem = 'bad_zip' | 'zip_too_large' | 'zip_too_deep';

/** What a zip, and those inside it, may still expand to. */
export interface Allowance {
  files: number;
  bytes: number;
}

/** What to make of the files. In their paths a zip counts as a folder. */
export interface FileReader<Read> {
  /** If the outermost zip's own entries pass `shedAbove` bytes, the largest are refused, and the rest are read. */
  limits: { outermost: Allowance; inner: Allowance; depth: number; shedAbove?: number };
  /** Given all the paths in a zip, tells which are passed over. */
  clutterAmong(paths: readonly string[]): (path: string) => boolean;
  /** What stands for a file that is not worth reading, if its name and size show that. */
  unread(file: string, size: number): Read | null;
  read(file: string, bytes: Uint8Array): Read;
  refuse(file: string, problem: ZipProblem | 'damaged'): Read;
  /** What stands for a zip that held these. `paths` has its clutter too. */
  gather(zip: string, inside: Read[], paths: readonly string[]): Read[];
}

/** A Word document, a spreadsheet or a jar is a zip inside, so the name has to say so too. */
export const mayBeZip = (path: string): boolean => /\.zip$|(?:^|\/)[^./]+$/i.test(path);

export const isOtherArchive = (path: string): boolean => /\.(?:rar|7z|tar|tgz|gz)$/i.test(path);

export function unpack<Read>(path: string, content: Uint8Array, reader: FileReader<Read>): Read[] {
  const { outermost, inner, depth: deepest, shedAbove = Infinity } = reader.limits;

  function readAny(file: string, bytes: Uint8Array, left: Allowance, depth: number): Read[] {
    if (!mayBeZip(file) || !isZip(bytes))
      return [reader.unread(file, bytes.length) ?? reader.read(file, bytes)];
    if (depth > deepest) return [reader.refuse(file, 'zip_too_deep')];
    // One student's zip cannot use up what the whole class's has left.
    const most = depth === 1 ? outermost : inner;
    const granted = { files: Math.min(left.files, most.files), bytes: Math.min(left.bytes, most.bytes) };
    const own = { ...granted };
    const opened = unzip(bytes, own, reader, depth === 1 ? shedAbove : Infinity);
    if (typeof opened === 'string') return [reader.refuse(file, opened)];
    const inside = opened.entries.flatMap((entry) => {
      const at = `${file}/${entry.path}`;
      if (entry.content) return readAny(at, entry.content, own, depth + 1);
      return [reader.unread(at, entry.size) ?? reader.refuse(at, entry.isShed ? 'zip_too_large' : 'damaged')];
    });
    left.files -= granted.files - own.files;
    left.bytes -= granted.bytes - own.bytes;
    return reader.gather(file, inside, opened.paths);
  }
  return readAny(path, content, { ...outermost }, 1);
}

interface Entry {
  name: string;
  path: string;
  size: number;
  /** Absent if it is not worth inflating, or cannot be inflated. */
  content?: Uint8Array;
  isShed?: boolean;
}

const extract = (zip: Uint8Array, filter: (info: UnzipFileInfo) => boolean): Record<string, Uint8Array> =>
  unzipSync(zip, { filter, filenameDecoder: utf8OrGbkZipName });

/** Nothing is inflated past the size that it declares, so a zip is held to the limits before any work. */
function unzip<Read>(
  zip: Uint8Array,
  left: Allowance,
  reader: FileReader<Read>,
  shedAbove: number,
): { entries: Entry[]; paths: string[] } | ZipProblem {
  try {
    const listed: Entry[] = [];
    extract(zip, ({ name, size, originalSize }) => {
      const path = name.replaceAll('\\', '/').replace(/^\.?\/+/, '');
      if (path.length > LONGEST_PATH || path.split('/').length > MOST_STEPS)
        throw new RangeError('No real path.');
      listed.push({ name, path, size: Math.max(size, originalSize) });
      return false;
    });
    const paths = listed.map(({ path }) => path);
    const isClutter = reader.clutterAmong(paths);
    const entries = listed.filter(({ path }) => path !== '' && !isClutter(path));
    // Only one of two entries with one name could be taken out, and the other would be lost unseen.
    if (new Set(entries.map(({ name }) => name)).size < entries.length) return 'bad_zip';
    const wanted: Entry[] = [];
    let bytes = 0;
    for (const entry of entries.toSorted((a, b) => a.size - b.size)) {
      if (reader.unread(entry.path, entry.size)) continue;
      entry.isShed = bytes + entry.size > shedAbove;
      if (entry.isShed) continue;
      wanted.push(entry);
      bytes += entry.size;
    }
    if (entries.length > left.files || bytes > left.bytes) return 'zip_too_large';
    left.files -= entries.length;
    left.bytes -= bytes;
    const contents = inflated(zip, new Set(wanted.map(({ name }) => name)));
    return { entries: entries.map((entry) => ({ ...entry, content: contents.get(entry.name) })), paths };
  } catch {
    return 'bad_zip';
  }
}

/** A zip allows names of 64 kB, and sorting files by folder would take very long with those. */
const LONGEST_PATH = 1024;
const MOST_STEPS = 50;

/** With more than this, or with no sound entry, the zip itself is damaged or encrypted. */
const MOST_DAMAGED_ENTRIES = 5;

/** An entry that cannot be inflated is left out, and does not cost the others. */
function inflated(zip: Uint8Array, wanted: Set<string>): Map<string, Uint8Array> {
  for (let damaged = 1; ; damaged++) {
    let current = '';
    try {
      return new Map(Object.entries(extract(zip, ({ name }) => wanted.has((current = name)))));
    } catch (error) {
      if (!wanted.delete(current) || wanted.size === 0 || damaged > MOST_DAMAGED_ENTRIES) throw error;
    }
  }
}
