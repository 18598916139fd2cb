/** The system calls that read and set a file's kind, size, mode and time. */
import { sizeOf } from '../../../files/file-system.ts';
import type { Node } from '../../../files/tree.ts';
import type { Imports } from '../engine/interpreter.ts';
import type { Pointer } from '../engine/memory.ts';
import { HERE } from './descriptors.ts';
import { fail } from './errors.ts';
import { Stream } from './open-file.ts';
import type { System } from './system.ts';

const KINDS = { pipe: 0o010000, directory: 0o040000, file: 0o100000, link: 0o120000 };
const NO_FOLLOW = 0x100;
const MAY = { execute: 1, write: 2 };
const TIME = { now: 2 ** 30 - 1, unchanged: 2 ** 30 - 2 };
const USER_ID = 1000;
const LATEST_TIME = 8.64e15;

interface Status {
  mode: number;
  size: number;
  inode: number;
  nanoseconds: bigint;
}

export function metadataCalls(system: System): Imports {
  const { descriptors, disk, python } = system;
  const { memory } = python;
  const inodeOf = numbering<unknown>();
  const editionOf = numbering<Node>();

  function writeStatus(result: Pointer, { mode, size, inode, nanoseconds }: Status): void {
    memory.setWords(result, 1, mode, 1, USER_ID, USER_ID, 0, size, 0, 4096, Math.ceil(size / 512));
    for (const time of [result + 40, result + 56, result + 72]) {
      memory.setLong(time, nanoseconds / 1_000_000_000n);
      memory.setLong(time + 8, nanoseconds % 1_000_000_000n);
    }
    memory.setLong(result + 88, inode);
  }

  function status(path: string, result: Pointer, follow = true): void {
    const { node, path: real } = disk.open(path, follow);
    // `import` lists a folder again only if its time has changed, and our clock stands still while we compute.
    const nudge = node.kind === 'directory' ? 1000 * (editionOf(node) % 1000) : 0;
    writeStatus(result, {
      mode: KINDS[node.kind] | node.mode,
      size: sizeOf(node),
      inode: inodeOf((node.kind === 'file' && node.inode) || real),
      nanoseconds: BigInt(node.modified) * 1_000_000n + BigInt(nudge),
    });
  }

  function change(path: string | null, metadata: { mode: number } | { modified: number }): void {
    if (path !== null) disk.at(path, (files) => files.setMetadata(path, metadata));
  }

  const setMode = (path: string | null, mode: number): void => change(path, { mode: mode & 0o7777 });

  return {
    __syscall_stat64: (name: Pointer, result: Pointer) => status(system.path(HERE, name), result),
    __syscall_lstat64: (name: Pointer, result: Pointer) => status(system.path(HERE, name), result, false),
    __syscall_newfstatat: (folder: number, name: Pointer, result: Pointer, flags: number) =>
      status(system.path(folder, name), result, !(flags & NO_FOLLOW)),
    __syscall_fstat64(number: number, result: Pointer) {
      const file = descriptors.get(number);
      if (file.path !== null) return status(file.path, result);
      const isPipe = file instanceof Stream;
      writeStatus(result, {
        mode: (isPipe ? KINDS.pipe : KINDS.file) | 0o600,
        size: isPipe ? 0 : file.content.get().length,
        inode: inodeOf(file.content),
        nanoseconds: 0n,
      });
    },
    __syscall_faccessat(folder: number, name: Pointer, wanted: number) {
      const { node, path } = disk.open(system.path(folder, name));
      if (wanted & MAY.execute && !(node.mode & 0o111)) fail('EACCES');
      if (wanted & MAY.write && !disk.at(path, (files) => files.mayWrite(path))) fail('EROFS');
    },
    __syscall_chmod: (name: Pointer, mode: number) => setMode(system.path(HERE, name), mode),
    __syscall_fchmodat2: (folder: number, name: Pointer, mode: number) =>
      setMode(system.path(folder, name), mode),
    __syscall_fchmod: (number: number, mode: number) => setMode(descriptors.get(number).path, mode),
    __syscall_fchownat: () => fail('EPERM'),
    __syscall_fchown32: () => fail('EPERM'),
    __syscall_utimensat(folder: number, name: Pointer, times: Pointer) {
      const path = name ? system.path(folder, name) : descriptors.get(folder).path;
      const nanoseconds = times ? memory.word(times + 24) : TIME.now;
      if (nanoseconds === TIME.unchanged) return;
      const modified =
        nanoseconds === TIME.now
          ? system.clock.read() / 1000
          : memory.long(times + 16) * 1000 + nanoseconds / 1e6;
      if (Math.abs(modified) > LATEST_TIME) fail('EOVERFLOW');
      change(path, { modified: Math.floor(modified) });
    },
  };
}

/** Gives each key a number of its own, in the order in which they are met. */
function numbering<Key>(): (key: Key) => number {
  const numbers = new Map<Key, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size + 1).size;
}
