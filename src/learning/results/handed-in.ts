/** Reads what students hand in: result files, or the zips in which they and an LMS gather them. */
import { decodeFile } from '../../decoding/text.ts';
import { isLitter } from '../../scenario/load/files/litter.ts';
import { agentsIn, MOST_RESULT_BYTES, readResultFile, type Result } from '../progress-file.ts';
import { hasWork, type Progress } from '../progress.ts';
import { isOtherArchive, mayBeZip, unpack } from './unpack.ts';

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

/** Folders, and what an operating system leaves among the files. */
export const isClutter = (path: string): boolean => isLitter(path) || /\/$|(?:^|\/)\._/.test(path);

/** Why a file is not worth reading, if its name and size show that. */
export function refusedUnread(file: string, size: number): Refused | null {
  if (isOtherArchive(file)) return { file, problem: 'other_archive' };
  if (size <= (mayBeZip(file) ? RESULT_LIMITS.zipBytes : RESULT_LIMITS.fileBytes)) return null;
  return { file, problem: mayBeZip(file) || /\.json$/i.test(file) ? 'too_large' : 'not_progress' };
}

const ZIP_ALLOWANCE = { files: RESULT_LIMITS.zipFiles, bytes: RESULT_LIMITS.zipBytes };

const isOther = (each: HandedIn): boolean => 'problem' in each && each.problem === 'not_progress';

export function readHandedIn(path: string, bytes: Uint8Array): HandedIn[] {
  return unpack<HandedIn>(path, bytes, {
    limits: { outermost: ZIP_ALLOWANCE, inner: ZIP_ALLOWANCE, depth: RESULT_LIMITS.zipDepth },
    clutterAmong: () => isClutter,
    unread: refusedUnread,
    read: readOne,
    refuse: (file, problem) => ({ file, problem: problem === 'damaged' ? 'unreadable' : problem }),
    gather: (file, inside) => (inside.every(isOther) ? [{ file, problem: 'no_results' }] : inside),
  });
}

function readOne(file: string, bytes: Uint8Array): HandedIn {
  if (bytes.length > RESULT_LIMITS.fileBytes) return { file, problem: 'too_large' };
  const { text, isValid } = decodeFile(bytes);
  if (!isValid) return { file, problem: 'not_progress' };
  const result = readResultFile(text);
  if (typeof result === 'string') return { file, problem: result };
  const holdsWork = agentsIn(result).length > 0 || Object.values(result.progress).some(hasWork);
  return holdsWork ? { file, ...result } : { file, problem: 'empty' };
}
