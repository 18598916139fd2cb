import { isWithin } from '../../../files/paths.ts';
import type { Disk } from './disk.ts';
import { fail } from './errors.ts';
import { inMemory, onDisk, type OpenFile } from './open-file.ts';

const MOST_DESCRIPTORS = 1024;
/** What a system call gives in place of a folder's descriptor, to mean the current folder. */
export const HERE = -100;

/** The files that a process has open, by number. */
export class Descriptors {
  private readonly open = new Map<number, OpenFile>();
  private readonly disk: Disk;

  constructor(disk: Disk) {
    this.disk = disk;
  }

  get(number: number): OpenFile {
    return this.open.get(number) ?? fail('EBADF');
  }

  /** Gives it the first free number. */
  add(file: OpenFile, lowest = 0): number {
    let number = lowest;
    while (this.open.has(number)) number++;
    return this.set(number, file);
  }

  set(number: number, file: OpenFile): number {
    if (number < 0) fail('EBADF');
    if (number >= MOST_DESCRIPTORS) fail('EMFILE');
    this.open.set(number, file);
    return number;
  }

  close(number: number): void {
    if (!this.open.delete(number)) fail('EBADF');
  }

  /** A file that is removed while it is open lives on, until it is closed. */
  removed(path: string, bytes: Uint8Array): void {
    const content = inMemory(bytes);
    for (const file of this.open.values()) {
      if (file.path === path) Object.assign(file, { path: null, content });
    }
  }

  moved(from: string, to: string): void {
    for (const file of this.open.values()) {
      if (file.path === null || !isWithin(from, file.path)) continue;
      file.path = to + file.path.slice(from.length);
      file.content = onDisk(this.disk, file.path);
    }
  }
}
