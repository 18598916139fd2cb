import { joinPath } from '../../../files/paths.ts';
import type { Interpreter } from '../engine/interpreter.ts';
import type { Pointer } from '../engine/memory.ts';
import { Clock } from './clock.ts';
import { Descriptors, HERE } from './descriptors.ts';
import { Disk } from './disk.ts';
import { fail } from './errors.ts';
import { FLAGS, inMemory, Stream } from './open-file.ts';
import type { World } from './world.ts';

const TICKS_PER_FILE_OPERATION = 1000;

/** What an operating system keeps for one process. */
export class System {
  readonly python: Interpreter;
  readonly world: World;
  readonly disk: Disk;
  readonly descriptors: Descriptors;
  readonly clock: Clock;
  cwd: string;
  private randomState: number;

  constructor(python: Interpreter, world: World) {
    this.python = python;
    this.world = world;
    this.disk = new Disk(world.files, world.library, (use) => {
      python.charge(TICKS_PER_FILE_OPERATION);
      return world.journal.ask(use);
    });
    this.cwd = this.disk.find(world.cwd) ? this.disk.open(world.cwd).path : world.cwd;
    this.clock = new Clock(world);
    this.randomState = world.journal.ask(world.random) * 2 ** 32 || 1;
    this.descriptors = new Descriptors(this.disk);
    this.descriptors.add(new Stream(inMemory(world.input), FLAGS.readOnly));
    for (const name of ['stdout', 'stderr'] as const) {
      const append = (bytes: Uint8Array): void => world.journal.ask(() => world.print(name, bytes));
      this.descriptors.add(new Stream({ ...inMemory(), append }, FLAGS.writeOnly | FLAGS.append));
    }
  }

  /** The absolute path that a system call names, from a folder's descriptor and a name. */
  path(folder: number, name: Pointer): string {
    const path = this.python.memory.text(name) || fail('ENOENT');
    if (path.startsWith('/')) return path;
    return joinPath(
      folder === HERE ? this.cwd : (this.descriptors.get(folder).path ?? fail('ENOTDIR')),
      path,
    );
  }

  /** Xorshift, seeded by the workspace. One seed keeps the journal short. */
  randomByte(): number {
    this.randomState ^= this.randomState << 13;
    this.randomState ^= this.randomState >>> 17;
    this.randomState ^= this.randomState << 5;
    return this.randomState >>> 24;
  }
}
