/** The system calls that open, make, move and remove files. */
import { toBytes } from '../../../files/bytes.ts';
import { contentOf } from '../../../files/tree.ts';
import type { Imports } from '../engine/interpreter.ts';
import type { Pointer } from '../engine/memory.ts';
import { HERE } from './descriptors.ts';
import { fail } from './errors.ts';
import { Device, FLAGS, onDisk, OpenFile, resized } from './open-file.ts';
import type { System } from './system.ts';

const REMOVE_FOLDER = 0x200;
const UMASK = 0o022;
const STANDARD_STREAMS = ['/dev/stdin', '/dev/stdout', '/dev/stderr'];

export function pathCalls(system: System): Imports {
  const { descriptors, disk, python } = system;
  const { memory } = python;

  function openDevice(path: string): OpenFile | undefined {
    if (STANDARD_STREAMS.includes(path)) return descriptors.get(STANDARD_STREAMS.indexOf(path));
    if (path === '/dev/zero') return new Device(() => 0);
    return /^\/dev\/u?random$/.test(path) ? new Device(() => system.randomByte()) : undefined;
  }

  function open(path: string, flags: number, mode: number): OpenFile {
    const creates = (flags & FLAGS.create) !== 0;
    if (creates && flags & FLAGS.exclusive && disk.find(path, false)) fail('EEXIST');
    if (creates && !disk.find(path)) {
      disk.at(path, (files) => {
        files.write(path, '');
        files.setMetadata(path, { mode: mode & 0o777 & ~UMASK });
      });
    }
    const { node, path: real } = disk.open(path, !(flags & FLAGS.noFollow));
    const access = flags & FLAGS.access;
    if (node.kind === 'link') fail('ELOOP');
    if (node.kind === 'directory' && access !== FLAGS.readOnly) fail('EISDIR');
    if (node.kind === 'file' && flags & FLAGS.directory) fail('ENOTDIR');
    if (node.kind === 'file') {
      disk.at(real, (files) => {
        if (flags & FLAGS.truncate) files.write(real, '');
        // A refusal belongs to the opening, as on a real disk.
        else if (access !== FLAGS.readOnly) files.requireWritable(real);
        // The workspace notes which files are read, and charges for it.
        if (access !== FLAGS.writeOnly) files.readBytes(real);
      });
    }
    return new OpenFile(onDisk(disk, real), flags, real);
  }

  function remove(path: string, isFolder: boolean): void {
    const { node, path: real } = disk.open(path, false);
    if (isFolder !== (node.kind === 'directory')) fail(isFolder ? 'ENOTDIR' : 'EISDIR');
    disk.at(path, (files) => files.remove(path, { recursive: false }));
    if (node.kind === 'file') descriptors.removed(real, contentOf(node));
  }

  function enter(path: string): void {
    const found = disk.open(path);
    if (found.node.kind !== 'directory') fail('ENOTDIR');
    system.cwd = found.path;
  }

  return {
    __syscall_openat(folder: number, name: Pointer, flags: number, args: Pointer) {
      const path = system.path(folder, name);
      return descriptors.add(openDevice(path) ?? open(path, flags, args && memory.word(args)));
    },
    __syscall_mkdirat(folder: number, name: Pointer, mode: number) {
      const path = system.path(folder, name);
      disk.at(path, (files) => {
        files.makeDirectory(path, { recursive: false });
        files.setMetadata(path, { mode: mode & 0o777 & ~UMASK });
      });
    },
    __syscall_unlinkat: (folder: number, name: Pointer, flags: number) =>
      remove(system.path(folder, name), flags === REMOVE_FOLDER),
    __syscall_rmdir: (name: Pointer) => remove(system.path(HERE, name), true),
    __syscall_renameat(fromFolder: number, fromName: Pointer, toFolder: number, toName: Pointer) {
      const from = disk.open(system.path(fromFolder, fromName), false).path;
      const to = system.path(toFolder, toName);
      const replaced = disk.find(to, false);
      disk.at(from, (files) => files.rename(from, to));
      const real = disk.open(to, false).path;
      if (replaced?.kind === 'file' && real !== from) descriptors.removed(real, contentOf(replaced));
      descriptors.moved(from, real);
    },
    __syscall_symlinkat(target: Pointer, folder: number, name: Pointer) {
      const path = system.path(folder, name);
      disk.at(path, (files) => files.symlink(memory.text(target), path));
    },
    __syscall_readlinkat(folder: number, name: Pointer, result: Pointer, room: number) {
      const { node } = disk.open(system.path(folder, name), false);
      if (node.kind !== 'link') fail('EINVAL');
      const target = toBytes(node.target).subarray(0, room);
      memory.write(result, target);
      return target.length;
    },
    __syscall_truncate64(name: Pointer, length: bigint) {
      const content = onDisk(disk, disk.open(system.path(HERE, name)).path);
      content.set(resized(content.get(), Number(length)));
    },
    __syscall_chdir: (name: Pointer) => enter(system.path(HERE, name)),
    __syscall_fchdir: (number: number) => enter(descriptors.get(number).path ?? fail('ENOTDIR')),
    __syscall_getcwd(result: Pointer, room: number) {
      if (toBytes(system.cwd).length >= room) fail('ERANGE');
      return memory.setText(result, system.cwd);
    },
  };
}
