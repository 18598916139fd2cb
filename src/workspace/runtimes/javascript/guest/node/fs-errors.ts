import path from 'path-browserify';
import { withCode } from '../runtime/errors.ts';

export type PathLike = string | URL | Uint8Array;

const ERRORS: Record<string, [errno: number, text: string]> = {
  ENOENT: [-2, 'no such file or directory'],
  EBADF: [-9, 'bad file descriptor'],
  EACCES: [-13, 'permission denied'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  EINVAL: [-22, 'invalid argument'],
  ENOSPC: [-28, 'no space left on device'],
  EROFS: [-30, 'read-only file system'],
  ENOTEMPTY: [-39, 'directory not empty'],
  ELOOP: [-40, 'too many symbolic links encountered'],
};

/** The path as the program wrote it, which is how Node shows it in an error. */
export function pathText(file: PathLike): string {
  if (typeof file === 'string') return file;
  if (file instanceof Uint8Array) return file.toString();
  if (typeof file === 'object' && file?.protocol === 'file:') return decodeURIComponent(file.pathname);
  const message = `The "path" argument must be of type string or an instance of Buffer or URL. Received ${String(file)}`;
  throw withCode('ERR_INVALID_ARG_TYPE', new TypeError(message));
}

export function absolute(file: PathLike): string {
  return path.resolve(pathText(file));
}

/** For use inside `systemCall`, which words it. */
export function fail(code: string): never {
  throw withCode(code, new Error(code));
}

/** Runs `action` on the absolute paths, and words a failure as Node does. */
export function systemCall<Result>(
  syscall: string,
  files: [PathLike] | [PathLike, PathLike],
  action: (path: string, destination: string) => Result,
): Result {
  const [first = '', second] = files.map(pathText);
  try {
    return first === '' ? fail('ENOENT') : action(absolute(first), absolute(second ?? first));
  } catch (error) {
    const { code = '' } = error as { code?: string };
    const [errno, text] = ERRORS[code] ?? [];
    if (errno === undefined) throw error;
    const isRead = code === 'EISDIR' && syscall === 'read';
    const call = syscall === 'read' && !isRead ? 'open' : syscall;
    const target = isRead ? '' : ` '${first}'${second === undefined ? '' : ` -> '${second}'`}`;
    const details = {
      errno,
      code,
      syscall: call,
      ...(!isRead && { path: first }),
      ...(second && { dest: second }),
    };
    throw Object.assign(new Error(`${code}: ${text}, ${call}${target}`), details);
  }
}
