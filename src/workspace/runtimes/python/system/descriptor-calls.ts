/** The system calls that work on an open file. */
import { joinBytes } from '../../../files/bytes.ts';
import { joinPath } from '../../../files/paths.ts';
import type { Imports } from '../engine/interpreter.ts';
import type { Pointer } from '../engine/memory.ts';
import { fail } from './errors.ts';
import { FLAGS, inMemory, resized, Stream, type OpenFile } from './open-file.ts';
import type { System } from './system.ts';

const TICKS_PER_BYTE = 1 / 4;
const CONTROL = { duplicate: 0, getFlags: 3, duplicateForUs: 1030 };
const SET_CLOSE_ON_EXEC = [0x5450, 0x5451];
const FROM = { start: 0, here: 1 };
const REGULAR_FILE = 4;
const ENTRY = { bytes: 280, length: 16, type: 18, name: 19 };
const ENTRY_TYPES = { directory: 4, file: 8, link: 10 };

export function descriptorCalls({ python, descriptors, disk }: System): Imports {
  const { memory } = python;

  const buffers = (list: Pointer, count: number): [Pointer, number][] =>
    Array.from({ length: count }, (_, index) => [
      memory.word(list + 8 * index),
      memory.word(list + 8 * index + 4),
    ]);

  function read(file: OpenFile, list: Pointer, count: number, result: Pointer): void {
    let total = 0;
    for (const [start, length] of buffers(list, count)) {
      const bytes = file.read(length);
      memory.write(start, bytes);
      total += bytes.length;
    }
    memory.setWords(result, total);
    python.charge(total * TICKS_PER_BYTE);
  }

  function write(file: OpenFile, list: Pointer, count: number, result: Pointer): void {
    const bytes = joinBytes(buffers(list, count).map(([start, length]) => memory.read(start, length)));
    python.charge(bytes.length * TICKS_PER_BYTE);
    python.charge((file.write(bytes) - bytes.length) * TICKS_PER_BYTE);
    memory.setWords(result, bytes.length);
  }

  /** Makes `read` or `write` work at an offset, and leave the position alone. */
  const atOffset =
    (transfer: typeof read) =>
    (number: number, list: Pointer, count: number, offset: bigint, result: Pointer) => {
      const file = descriptors.get(number);
      const { position } = file;
      file.seek(Number(offset));
      transfer(file, list, count, result);
      file.seek(position);
    };

  const exists = (number: number): void => void descriptors.get(number);

  return {
    fd_read: (number: number, ...rest: [Pointer, number, Pointer]) => read(descriptors.get(number), ...rest),
    fd_write: (number: number, ...rest: [Pointer, number, Pointer]) =>
      write(descriptors.get(number), ...rest),
    fd_pread: atOffset(read),
    fd_pwrite: atOffset(write),
    fd_close: (number: number) => descriptors.close(number),
    fd_sync: exists,
    __syscall_fdatasync: exists,
    __syscall_fadvise64: exists,
    fd_seek(number: number, offset: bigint, from: number, result: Pointer) {
      const file = descriptors.get(number);
      const base = from === FROM.start ? 0 : from === FROM.here ? file.position : file.content.get().length;
      file.seek(base + Number(offset));
      file.names = undefined;
      memory.setLong(result, file.position);
    },
    // C asks this to learn whether a stream is a terminal. None is.
    fd_fdstat_get(number: number, result: Pointer) {
      exists(number);
      memory.setWords(result, REGULAR_FILE, 0, 0, 0, 0, 0);
    },
    __syscall_ioctl(number: number, request: number) {
      exists(number);
      if (!SET_CLOSE_ON_EXEC.includes(request)) fail('ENOTTY');
    },
    __syscall_fcntl64(number: number, command: number, args: Pointer) {
      const file = descriptors.get(number);
      if (command === CONTROL.duplicate || command === CONTROL.duplicateForUs)
        return descriptors.add(file, memory.word(args));
      return command === CONTROL.getFlags ? file.flags : 0;
    },
    __syscall_dup3: (old: number, number: number) => descriptors.set(number, descriptors.get(old)),
    __syscall_pipe(result: Pointer) {
      const content = inMemory();
      const ends = [FLAGS.readOnly, FLAGS.writeOnly | FLAGS.append].map(
        (flags) => new Stream(content, flags),
      );
      memory.setWords(result, ...ends.map((end) => descriptors.add(end)));
    },
    // Nothing here ever has to wait, so whatever is asked about is ready.
    __syscall_poll(list: Pointer, count: number) {
      const { view } = memory;
      for (let at = list; at < list + 8 * count; at += 8)
        view.setInt16(at + 6, view.getInt16(at + 4, true), true);
      return count;
    },
    __syscall_ftruncate64(number: number, length: bigint) {
      const { content, flags } = descriptors.get(number);
      if ((flags & FLAGS.access) === FLAGS.readOnly) fail('EINVAL');
      content.set(resized(content.get(), Number(length)));
      python.charge(Number(length) * TICKS_PER_BYTE);
    },
    __syscall_getdents64(number: number, start: Pointer, room: number) {
      const file = descriptors.get(number);
      const folder = file.path ?? fail('ENOTDIR');
      file.names ??= disk.at(folder, (files) => files.list(folder));
      const names = file.names.slice(file.position, file.position + Math.floor(room / ENTRY.bytes));
      for (const [index, name] of names.entries()) {
        const entry = start + index * ENTRY.bytes;
        const kind = disk.find(joinPath(folder, name), false)?.kind ?? 'file';
        memory.setWords(entry, 1, 0, ++file.position, 0);
        memory.view.setUint16(entry + ENTRY.length, ENTRY.bytes, true);
        memory.view.setUint8(entry + ENTRY.type, ENTRY_TYPES[kind]);
        memory.setText(entry + ENTRY.name, name);
      }
      return names.length * ENTRY.bytes;
    },
  };
}
