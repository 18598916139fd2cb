/** Reads what students hand in: result files, or the zip in which an LMS gathers them. */
import { unzipSync } from 'fflate';
import { decodeText } from '../../scenario/load/decode.ts';
import { readResultFile, tidyName } from '../progress-file.ts';
import type { Progress } from '../progress.ts';

export const RESULT_LIMITS = { fileBytes: 1024 * 1024, zipBytes: 50 * 1024 * 1024, zipFiles: 2000 } as const;

export interface Submission {
  file: string;
  /** As written in the file, or else the file's own name. */
  student: string;
  progress: Progress;
}

export interface Refused {
  file: string;
  problem: 'not_progress' | 'newer' | 'empty' | 'too_large' | 'bad_zip' | 'zip_too_large' | 'unreadable';
}

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** Folders, and what an operating system leaves in a zip. */
const LITTER = /\/$|(?:^|\/)(?:__MACOSX\/|\.DS_Store$|Thumbs\.db$|\._)/;

export function readHandedIn(file: string, bytes: Uint8Array): (Submission | Refused)[] {
  return isZip(bytes) ? readZip(file, bytes) : [readOne(file, bytes)];
}

function readOne(file: string, bytes: Uint8Array): Submission | Refused {
  if (bytes.length > RESULT_LIMITS.fileBytes) return { file, problem: 'too_large' };
  let text;
  try {
    text = decodeText(file, bytes);
  } catch {
    return { file, problem: 'not_progress' };
  }
  const result = readResultFile(text);
  if (typeof result === 'string') return { file, problem: result };
  const { student, progress } = result;
  const didAnything = Object.values(progress).some(
    ({ runs, questions }) => runs.length + Object.keys(questions).length > 0,
  );
  if (!didAnything) return { file, problem: 'empty' };
  return { file, student: student ?? tidyName(file.replace(/\.json$/i, '')) ?? '?', progress };
}

function readZip(file: string, bytes: Uint8Array): (Submission | Refused)[] {
  const oversized: Refused[] = [];
  let [entries, expanded] = [0, 0];
  const pastLimit = (): boolean => entries > RESULT_LIMITS.zipFiles || expanded > RESULT_LIMITS.zipBytes;
  try {
    // An entry is never inflated past the size that it declares, so that size can be trusted.
    const files = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        const held = Math.max(size, originalSize);
        const tooLarge = held > RESULT_LIMITS.fileBytes;
        entries += 1;
        expanded += tooLarge ? 0 : held;
        if (pastLimit()) throw new RangeError('The zip is past a limit.');
        if (LITTER.test(name)) return false;
        if (tooLarge) oversized.push({ file: name, problem: 'too_large' });
        return !tooLarge;
      },
    });
    const read = [...Object.entries(files).map(([name, content]) => readOne(name, content)), ...oversized];
    return read.length > 0 ? read : [{ file, problem: 'bad_zip' }];
  } catch {
    return [{ file, problem: pastLimit() ? 'zip_too_large' : 'bad_zip' }];
  }
}
