import type { SystemError } from '../language/en/problems/files.ts';
import { mistake, type Mistake } from '../scenario/mistake.ts';
import { MistakeError } from '../scenario/problem.ts';

const SYSTEM_ERRORS = new Map<string, SystemError>([
  ['ENOENT', mistake('noSuchFile')],
  ['ENOTDIR', mistake('fileInPath')],
  ['EISDIR', mistake('isFolder')],
  ['EACCES', mistake('permissionDenied')],
  ['EPERM', mistake('permissionDenied')],
  ['ELOOP', mistake('linkLoop')],
  ['ENOSPC', mistake('diskFull')],
]);

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function systemErrorIn(error: unknown): SystemError {
  const text = error instanceof Error ? error.message : String(error);
  return SYSTEM_ERRORS.get(errorCode(error)) ?? mistake('verbatim', { text });
}

/** Why a file could not be read or written, for `wordProblem` to say in any language. */
export const fileMistakeIn = (error: unknown): Mistake =>
  error instanceof MistakeError ? error.mistake : systemErrorIn(error);
