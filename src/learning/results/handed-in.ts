/** Reads what students hand in: result files, or the zips in which they and an LMS gather them. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { decodeFile } from '../../decoding/text.ts';
import { utf8OrGbkZipName } from '../../decoding/zip-names.ts';
import { isLitter } from '../../scenario/load/files/litter.ts';
import { isZip } from '../../scenario/load/files/zip.ts';
import { MOST_RESULT_BYTES, readResultFile, type Result } from '../progress-file.ts';
import { hasWork, type Progress } from '../progress.ts';

/** A zip's limits cover the zips inside it too. */
export const RESULT_LIMITS = {
  fileBytes: MOST_RESULT_BYTES,
  zipBytes: 50 * 1024 * 1024,
  zipFiles: 2000,
  zipDepth: 5,
} as const;

export interface ResultFile extends Result {
  /** Its path, in which a zip counts as a folder. */
  file: string;
}

/** All that one student handed in. */
export interface Submission {
  /** The paths of their files. */
  file: string;
  student: string;
  /** Their student number, or else what the LMS calls them. */
  id: string | null;
  progress: Progress;
}

export interface Refused {
  file: string;
  problem:
    | 'not_progress'
    | 'newer'
    | 'empty'
    | 'too_large'
    | 'bad_zip'
    | 'no_results'
    | 'other_archive'
    | 'zip_too_large'
    | 'zip_too_deep'
    | 'unreadable';
}

export type HandedIn = ResultFile | Refused;

/** What a zip, and those inside it, may still expand to. */
interface Allowance {
  files: number;
  bytes: number;
}

/** A Word document, a spreadsheet or a jar is a zip inside, so the name has to say so too. */
const mayBeZip = (path: string): boolean => /\.zip$|(?:^|\/)[^./]+$/i.test(path);

/** Folders, and what an operating system leaves among the files. */
export const isClutter = (path: string): boolean => isLitter(path) || /\/$|(?:^|\/)\._/.test(path);

/** Why a file is not worth reading, if its name and size show that. */
export function refusedUnread(file: string, size: number): Refused | null {
  if (/\.(?:rar|7z|tar|tgz|gz)$/i.test(file)) return { file, problem: 'other_archive' };
  if (size <= (mayBeZip(file) ? RESULT_LIMITS.zipBytes : RESULT_LIMITS.fileBytes)) return null;
  return { file, problem: mayBeZip(file) || /\.json$/i.test(file) ? 'too_large' : 'not_progress' };
}

export function readHandedIn(file: string, bytes: Uint8Array): HandedIn[] {
  return readAny(file, bytes, { files: RESULT_LIMITS.zipFiles, bytes: RESULT_LIMITS.zipBytes }, 1);
}

function readAny(file: string, bytes: Uint8Array, left: Allowance, depth: number): HandedIn[] {
  if (!mayBeZip(file) || !isZip(bytes)) return [refusedUnread(file, bytes.length) ?? readOne(file, bytes)];
  if (depth > RESULT_LIMITS.zipDepth) return [{ file, problem: 'zip_too_deep' }];
  const entries = unzip(bytes, left);
  if (typeof entries === 'string') return [{ file, problem: entries }];
  const read = entries.flatMap(({ path, size, content }) =>
    content
      ? readAny(`${file}/${path}`, content, left, depth + 1)
      : (refusedUnread(`${file}/${path}`, size) ?? []),
  );
  const isOther = (each: HandedIn): boolean => 'problem' in each && each.problem === 'not_progress';
  return read.every(isOther) ? [{ file, problem: 'no_results' }] : read;
}

function readOne(file: string, bytes: Uint8Array): HandedIn {
  if (bytes.length > RESULT_LIMITS.fileBytes) return { file, problem: 'too_large' };
  const { text, isValid } = decodeFile(bytes);
  if (!isValid) return { file, problem: 'not_progress' };
  const result = readResultFile(text);
  if (typeof result === 'string') return { file, problem: result };
  const holdsWork = result.agents !== undefined || Object.values(result.progress).some(hasWork);
  return holdsWork ? { file, ...result } : { file, problem: 'empty' };
}

interface Entry {
  name: string;
  path: string;
  size: number;
  /** Absent if it is not worth inflating. */
  content?: Uint8Array;
}

/** Nothing is inflated past the size that it declares, so a zip is held to the limits before any work. */
function unzip(bytes: Uint8Array, left: Allowance): Entry[] | 'bad_zip' | 'zip_too_large' {
  const each = (filter: (info: UnzipFileInfo) => boolean): Record<string, Uint8Array> =>
    unzipSync(bytes, { filter, filenameDecoder: utf8OrGbkZipName });
  const entries: Entry[] = [];
  const after = { ...left };
  const pastLimit = (): boolean => after.files < 0 || after.bytes < 0;
  try {
    const [names, wanted] = [new Set<string>(), new Set<string>()];
    each(({ name, size, originalSize }) => {
      const path = name.replaceAll('\\', '/').replace(/^\.?\/+/, '');
      if (path === '' || isClutter(path)) return false;
      // Only one of two entries with one name could be taken out, and the other would be lost unseen.
      if (names.has(name)) throw new Error('Two entries have one name.');
      names.add(name);
      const entry = { name, path, size: Math.max(size, originalSize) };
      entries.push(entry);
      after.files -= 1;
      if (!refusedUnread(path, entry.size)) {
        after.bytes -= entry.size;
        wanted.add(name);
      }
      if (pastLimit()) throw new RangeError('The zip is past a limit.');
      return false;
    });
    Object.assign(left, after);
    const contents = each(({ name }) => wanted.has(name));
    return entries.map((entry) => ({ ...entry, content: contents[entry.name] }));
  } catch {
    return pastLimit() ? 'zip_too_large' : 'bad_zip';
  }
}
