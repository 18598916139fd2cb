import type { FsStat, IFileSystem } from 'just-bash/browser';
import { toLatin1, toText } from '../files/bytes.ts';
import { FileError } from '../files/errors.ts';
import { sizeOf } from '../files/file-system.ts';
import { resolvePath } from '../files/paths.ts';
import { walk } from '../files/tree.ts';
import { COST, type Machine } from '../machine.ts';
import { Date as VirtualDate } from './ambient.ts';
import { bytesOf } from './streams.ts';

type Encoding = Parameters<IFileSystem['readFile']>[1];

function isBinary(options: Encoding): boolean {
  const encoding = typeof options === 'string' ? options : options?.encoding;
  return encoding === 'binary' || encoding === 'latin1';
}

/** The machine's files in the asynchronous shape that just-bash and just-git take. */
export function libraryFiles(machine: Machine): IFileSystem {
  const { files } = machine;

  function counted<Args extends unknown[], T>(
    operation: (...args: Args) => T,
  ): (...args: Args) => Promise<T> {
    return (...args) =>
      new Promise((resolve) => {
        machine.spend(COST.fileOperation);
        resolve(operation(...args));
      });
  }

  function read(path: string): Uint8Array {
    const bytes = files.readBytes(path);
    machine.spend(bytes.length * COST.byte);
    return bytes;
  }

  function decode(content: string | Uint8Array, options: Encoding): string | Uint8Array {
    return typeof content === 'string' && isBinary(options) ? bytesOf(content) : content;
  }

  function describe(path: string, follow: boolean): FsStat {
    const { node, path: identity } = files.open(path, { follow });
    return {
      isFile: node.kind === 'file',
      isDirectory: node.kind === 'directory',
      isSymbolicLink: node.kind === 'link',
      mode: node.mode,
      size: sizeOf(node),
      mtime: new VirtualDate(node.modified),
      identity,
    };
  }

  return {
    resolvePath,
    getAllPaths: () => Array.from(walk(files.root, '/'), ([path]) => path),
    exists: counted((path) => files.find(path) !== undefined),
    stat: counted((path) => describe(path, true)),
    lstat: counted((path) => describe(path, false)),
    realpath: counted((path) => files.open(path).path),
    readdir: counted((path) => files.list(path)),
    readFile: counted((path, options) => (isBinary(options) ? toLatin1(read(path)) : toText(read(path)))),
    readFileBuffer: counted(read),
    readlink: counted((path) => {
      const { node } = files.open(path, { follow: false });
      if (node.kind !== 'link') throw new FileError('EINVAL', path);
      return node.target;
    }),
    writeFile: counted((path, content, options) => files.write(path, decode(content, options))),
    appendFile: counted((path, content, options) => files.append(path, decode(content, options))),
    mkdir: counted((path, options) => files.makeDirectory(path, { recursive: options?.recursive ?? false })),
    createExclusive: counted((path, { mode, directory }) => {
      if (files.find(path, { follow: false })) throw new FileError('EEXIST', path);
      if (directory) files.makeDirectory(path, { recursive: false });
      else files.write(path, '');
      files.setMetadata(path, { mode });
    }),
    rm: counted((path, options) => {
      if (options?.force && !files.find(path, { follow: false })) return;
      files.remove(path, { recursive: options?.recursive ?? false });
    }),
    cp: counted((from, to) => files.write(to, read(from))),
    mv: counted((from, to) => files.rename(from, to)),
    chmod: counted((path, mode) => files.setMetadata(path, { mode: mode & 0o7777 })),
    utimes: counted((path, _accessed, modified) => files.setMetadata(path, { modified: modified.getTime() })),
    symlink: counted((target, path) => files.symlink(target, path)),
    link: counted((existing, path) => files.hardLink(existing, path)),
  };
}
