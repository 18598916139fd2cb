import { FileError } from '../../../files/errors.ts';
import { NetworkError } from '../../../network.ts';
import type { Imports } from '../engine/interpreter.ts';

/** The numbers of WebAssembly's C library. Python shows Linux's: see `guest/_turnlab/error_numbers.py`. */
// prettier-ignore
const NUMBERS = {
  EACCES: 2, EAGAIN: 6, EBADF: 8, EEXIST: 20, EINVAL: 28, EISDIR: 31, ELOOP: 32, EMFILE: 33, ENAMETOOLONG: 37,
  ENOENT: 44, ENOSPC: 51, ENOTDIR: 54, ENOTEMPTY: 55, ENOTTY: 59, EOVERFLOW: 61, EPERM: 63, EPIPE: 64,
  ERANGE: 68, EROFS: 69, ESPIPE: 70,
};

class SystemError extends Error {
  readonly code: keyof typeof NUMBERS;

  constructor(code: SystemError['code']) {
    super(code);
    this.code = code;
  }
}

export function fail(code: SystemError['code']): never {
  throw new SystemError(code);
}

/** Makes each call return its error's number: negative for a `__syscall`, and positive for one of WASI. */
export function returningErrors(calls: Imports): Imports {
  const wrap = (name: string, call: Imports[string]): Imports[string] => {
    return (...args) => {
      try {
        return call(...args) ?? 0;
      } catch (error) {
        if (!(error instanceof SystemError || error instanceof FileError)) throw error;
        return name.startsWith('__syscall') ? -NUMBERS[error.code] : NUMBERS[error.code];
      }
    };
  };
  return Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, wrap(name, call)]));
}

/** The answer to a host call. `guest/_turnlab/host.py` raises a failure as an `OSError`. */
export function valueOrFailure(call: () => unknown): { value: unknown } | { failure: string } {
  try {
    return { value: call() };
  } catch (error) {
    const isOfTheSystem =
      error instanceof SystemError || error instanceof FileError || error instanceof NetworkError;
    if (!isOfTheSystem) throw error;
    return { failure: error.code };
  }
}
