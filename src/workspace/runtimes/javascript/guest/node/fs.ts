/** `node:fs`. The synchronous functions do the work, and the other two styles are derived from them. */
import path from 'path-browserify';
import type { Content } from '../../protocol.ts';
import { withCode } from '../runtime/errors.ts';
import { host, library } from '../runtime/host.ts';
import { absolute, fail, pathText, systemCall, type PathLike } from './fs-errors.ts';
import { lacking } from './members.ts';

type Data = string | Uint8Array;
type FileOptions = string | { encoding?: string | null; flag?: string } | null;
type Entry = { kind: 'file' | 'directory'; size: number; mode: number };

const constants = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4, COPYFILE_EXCL: 1 };
const STREAMS: Record<string, 'stdout' | 'stderr'> = {
  1: 'stdout',
  2: 'stderr',
  '/dev/stdout': 'stdout',
  '/dev/stderr': 'stderr',
};

class Dirent {
  readonly #kind: Entry['kind'] | undefined;

  constructor(kind: Entry['kind'] | undefined) {
    this.#kind = kind;
  }

  isFile(): boolean {
    return this.#kind === 'file';
  }

  isDirectory(): boolean {
    return this.#kind === 'directory';
  }

  /** Links are always followed. */
  isSymbolicLink(): boolean {
    return false;
  }
}

class Stats extends Dirent {}

function encodingOf(options: FileOptions | undefined): string | undefined {
  return (typeof options === 'string' ? options : options?.encoding) ?? undefined;
}

function existing(file: string): Entry {
  return host('stat', file) ?? fail('ENOENT');
}

function existsSync(file: PathLike): boolean {
  try {
    return pathText(file) !== '' && host('stat', absolute(file)) !== null;
  } catch {
    return false;
  }
}

function readFile(file: PathLike | number, options?: FileOptions): unknown {
  const encoding = encodingOf(options);
  const isStdin = file === 0 || file === '/dev/stdin';
  const read = (as: Content['encoding']): string =>
    systemCall('read', [file as PathLike], (at) => host('read', at, as));
  if (/^utf-?8$/i.test(encoding ?? '')) return isStdin ? host('stdin') : read('utf8');
  const { Buffer } = library('buffer');
  const bytes = isStdin ? Buffer.from(host('stdin')) : Buffer.from(read('latin1'), 'latin1');
  return encoding ? bytes.toString(encoding) : bytes;
}

function writeFile(file: PathLike | number, data: Data, options?: FileOptions, defaultFlag = 'w'): void {
  if (typeof data !== 'string' && !ArrayBuffer.isView(data)) {
    const message =
      'The "data" argument must be of type string or an instance of Buffer, TypedArray, or DataView.';
    throw withCode('ERR_INVALID_ARG_TYPE', new TypeError(message));
  }
  if (Object.hasOwn(STREAMS, String(file)))
    return void process[STREAMS[String(file)] ?? 'stdout'].write(data);
  const encoding = encodingOf(options) ?? 'utf8';
  const content: Content =
    typeof data === 'string' && encoding === 'utf8'
      ? { encoding, text: data }
      : {
          encoding: 'latin1',
          text: library('buffer')
            .Buffer.from(data as string, encoding)
            .toString('latin1'),
        };
  const flag = (typeof options === 'object' && options?.flag) || defaultFlag;
  systemCall('open', [file as PathLike], (at) => {
    if (flag.includes('x') && host('stat', at)) fail('EEXIST');
    host('writeFile', at, content, flag.startsWith('a'));
  });
}

function stat(file: PathLike, options?: { throwIfNoEntry?: boolean }): Stats | undefined {
  if (options?.throwIfNoEntry === false && !existsSync(file)) return undefined;
  const { kind, size, mode } = systemCall('stat', [file], existing);
  // The filesystem keeps no times, so every file is as old as the process.
  const mtimeMs = performance.timeOrigin;
  const type = kind === 'file' ? 0o100000 : 0o40000;
  return Object.assign(new Stats(kind), { size, mode: mode | type, mtimeMs, mtime: new Date(mtimeMs) });
}

function readdir(folder: PathLike, options?: { withFileTypes?: boolean; recursive?: boolean }): unknown[] {
  const kindOf = (name: string): Entry['kind'] | undefined =>
    host('stat', path.join(absolute(folder), name))?.kind;
  const names = systemCall('scandir', [folder], (at) => host('list', at));
  for (const name of options?.recursive ? names : []) {
    if (kindOf(name) !== 'directory') continue;
    names.push(...host('list', path.join(absolute(folder), name)).map((child) => `${name}/${child}`));
  }
  if (!options?.withFileTypes) return names;
  return names.map((name) => {
    const parentPath = name.includes('/')
      ? path.join(pathText(folder), path.dirname(name))
      : pathText(folder);
    return Object.assign(new Dirent(kindOf(name)), {
      name: path.basename(name),
      parentPath,
      path: parentPath,
    });
  });
}

function copyFile(from: PathLike, to: PathLike, mode = 0): void {
  systemCall('copyfile', [from, to], (source, target) => {
    if (mode & constants.COPYFILE_EXCL && host('stat', target)) fail('EEXIST');
    host('writeFile', target, { encoding: 'latin1', text: host('read', source, 'latin1') }, false);
  });
}

function cp(from: PathLike, to: PathLike, options?: { recursive?: boolean }): void {
  const [source, target] = [absolute(from), absolute(to)];
  const isFile = stat(from)?.isFile();
  if (!isFile && !options?.recursive) systemCall('cp', [from], () => fail('EISDIR'));
  if (target.startsWith(`${source}/`)) systemCall('cp', [from, to], () => fail('EINVAL'));
  mkdir(isFile ? path.dirname(target) : target, { recursive: true });
  if (isFile) copyFile(from, to);
  else for (const name of host('list', source)) cp(`${source}/${name}`, `${target}/${name}`, options);
}

function mkdir(folder: PathLike, options?: { recursive?: boolean }): void {
  systemCall('mkdir', [folder], (at) => host('makeDirectory', at, options?.recursive === true));
}

function rm(file: PathLike, options?: { recursive?: boolean; force?: boolean }): void {
  if (options?.force && !existsSync(file)) return;
  if (systemCall('lstat', [file], existing).kind === 'directory' && !options?.recursive) {
    throw withCode(
      'ERR_FS_EISDIR',
      new Error(`Path is a directory: rm returned EISDIR (is a directory) ${pathText(file)}`),
    );
  }
  systemCall('unlink', [file], (at) => host('remove', at, true));
}

const operations = {
  readFile,
  stat,
  lstat: stat,
  readdir,
  copyFile,
  cp,
  mkdir,
  rm,
  writeFile: (file: PathLike, data: Data, options?: FileOptions) => writeFile(file, data, options),
  appendFile: (file: PathLike, data: Data, options?: FileOptions) => writeFile(file, data, options, 'a'),
  rename: (from: PathLike, to: PathLike) => systemCall('rename', [from, to], (a, b) => host('rename', a, b)),
  realpath: (file: PathLike) => systemCall('lstat', [file], (at) => existing(at) && at),
  access: (file: PathLike, mode = 0) =>
    systemCall('access', [file], (at) => {
      if (!(existing(at).mode & 0o111) && mode & constants.X_OK) fail('EACCES');
    }),
  unlink: (file: PathLike) =>
    systemCall('unlink', [file], (at) =>
      existing(at).kind === 'file' ? host('remove', at, false) : fail('EISDIR'),
    ),
  rmdir: (folder: PathLike, options?: { recursive?: boolean }) =>
    systemCall('rmdir', [folder], (at) => {
      if (host('list', at).length > 0 && !options?.recursive) fail('ENOTEMPTY');
      host('remove', at, true);
    }),
  mkdtemp(prefix: string): string {
    const folder =
      prefix +
      Math.floor(host('random') * 36 ** 6)
        .toString(36)
        .padStart(6, '0');
    mkdir(folder);
    return folder;
  },
};

type Operation = (...args: unknown[]) => unknown;

function inStyle(suffix: string, adapt: (operation: Operation) => Operation): Record<string, Operation> {
  const entries = Object.entries(operations) as [string, Operation][];
  return Object.fromEntries(entries.map(([name, operation]) => [name + suffix, adapt(operation)]));
}

function withPromise(operation: Operation): (...args: unknown[]) => Promise<unknown> {
  return async (...args) => operation(...args);
}

function withCallback(operation: Operation): Operation {
  return (...args) => {
    const callback = args.pop() as Operation;
    if (typeof callback !== 'function') {
      throw withCode('ERR_INVALID_ARG_TYPE', new TypeError('The "cb" argument must be of type function.'));
    }
    withPromise(operation)(...args).then(
      (result) => process.nextTick(callback, null, result),
      (error: unknown) => process.nextTick(callback, error),
    );
  };
}

export const fsPromises = {
  ...lacking('fs.promises', 'open opendir watch chmod symlink readlink link utimes truncate'),
  ...inStyle('', withPromise),
  constants,
};

export const fs = {
  ...lacking('fs', 'createReadStream createWriteStream watch watchFile open openSync readSync closeSync'),
  ...lacking('fs', 'chmodSync symlinkSync readlinkSync linkSync utimesSync truncateSync opendirSync'),
  ...inStyle('Sync', (operation) => operation),
  ...inStyle('', withCallback),
  existsSync,
  writeSync: (descriptor: number, data: Data): void => writeFile(descriptor, data),
  promises: fsPromises,
  constants,
};
