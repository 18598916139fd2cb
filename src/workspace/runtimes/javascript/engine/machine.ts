import { HOST_GLOBAL, PEEK_GLOBAL, REJECTION_GLOBAL } from '../protocol.ts';
import { Halt } from '../../halt.ts';
import { asWasmFunction, instantiate, PAGE_BYTES, recycle, type Instance, type Pointer } from './wasm.ts';

/**
 * QuickJS must notice runaway recursion before the host's own stack overflows, or a run would differ
 * from host to host. In a Chromium worker, recursion through `toString` does that at about 110 KiB.
 */
const STACK_BYTES = 96 * 1024;
const NATIVE_FUNCTIONS: Record<number, string> = { 1: HOST_GLOBAL, 2: PEEK_GLOBAL };
const PROMISE_STATES = ['pending', 'fulfilled', 'rejected'];

export interface Script {
  source: string;
  filename: string;
}

/** All that the code in a machine can reach. */
export interface World {
  now(): number;
  /** Takes JSON. Answers with JSON, or with a script whose value is the answer. */
  answer(request: string): string | Script;
}

/** The memory of a machine that has loaded its guest. Copying it is far quicker than loading again. */
export interface Image {
  pages: Map<number, Uint8Array>;
  bytes: number;
  roots: Roots;
}

interface Roots {
  runtime: Pointer;
  context: Pointer;
  main: Pointer;
  /** For each script that was run ahead, by its file name, a function that gives its value. */
  preloaded: Map<string, Pointer>;
  /** Room for two values, and for a list of three arguments. */
  scratch: Pointer;
}

const NO_WORLD: World = {
  now: () => 0,
  answer(request) {
    throw new Error(`A guest must not call the host while it loads: ${request}`);
  },
};

/** One QuickJS, used for one program and then dropped whole, so nothing in it is ever cleaned up. */
export class Machine {
  private readonly instance: Instance;
  private readonly trackerIndex: number;
  private roots: Roots = { runtime: 0, context: 0, main: 0, preloaded: new Map(), scratch: 0 };

  /** Loads a guest, whose value is its main function, and the scripts that it is likely to ask for. */
  static async createImage(guest: Script, likely: readonly Script[]): Promise<Image> {
    const machine = new Machine(await instantiate(() => NO_WORLD.now()), NO_WORLD);
    machine.boot(guest);
    for (const script of likely) machine.preload(script);
    const { buffer } = machine.instance.memory;
    const pages = new Map<number, Uint8Array>();
    // Most pages are all zeros (the idle stack and the unused heap), so only the others are saved.
    for (let start = 0; start < buffer.byteLength; start += PAGE_BYTES) {
      if (!isBlank(new Int32Array(buffer, start, PAGE_BYTES / 4))) {
        pages.set(start, new Uint8Array(buffer.slice(start, start + PAGE_BYTES)));
      }
    }
    machine.drop();
    return { pages, bytes: buffer.byteLength, roots: machine.roots };
  }

  static async fromImage(image: Image, world: World): Promise<Machine> {
    const machine = new Machine(await instantiate(() => world.now()), world);
    const memory = new Uint8Array(machine.instance.memory.buffer);
    if (memory.length !== image.bytes) throw new Error('A guest must load within the initial memory.');
    for (const [start, page] of image.pages) memory.set(page, start);
    machine.roots = image.roots;
    return machine;
  }

  private constructor(instance: Instance, world: World) {
    this.instance = instance;
    instance.quickJs.callbacks = {
      callFunction: (_unused, _context, _self, count, args, id) => {
        if (NATIVE_FUNCTIONS[id] === PEEK_GLOBAL) return this.peek(args, count > 1);
        const answer = world.answer(this.readString(args));
        return typeof answer === 'string' ? this.newString(answer) : this.evaluate(answer);
      },
    };
    const tracker = asWasmFunction((_context, promise, reason, handled) => {
      this.reportRejection(promise, reason, handled !== 0);
    });
    this.trackerIndex = instance.table.grow(1);
    instance.table.set(this.trackerIndex, tracker);
  }

  /** What is left of the computing allowance. The machine stops when it falls below zero. */
  get ticks(): number {
    return this.instance.ticks.value;
  }

  set ticks(ticks: number) {
    this.instance.ticks.value = ticks;
  }

  get memoryBytes(): number {
    return this.instance.memory.buffer.byteLength;
  }

  /** Runs the guest's main function to its end, or throws a `Halt`. */
  run(): void {
    try {
      this.orThrow(this.call(this.roots.main, []));
    } catch (error) {
      if (error instanceof Halt) throw error;
      if (this.ticks < 0) throw new Halt({ kind: 'compute' });
      // Each browser words an overflow of its own stack differently.
      const overflow = error instanceof RangeError || (error as Error).name === 'InternalError';
      const message = overflow
        ? 'RangeError: Maximum call stack size exceeded'
        : 'The JavaScript engine stopped';
      throw new Halt({ kind: 'crash', message: error instanceof GuestError ? error.message : message });
    }
  }

  /** The machine must not be used after this. */
  drop(): void {
    recycle(this.instance);
  }

  runMicrotasks(): void {
    const { runtime, context, scratch } = this.roots;
    const { quickJs } = this.instance;
    quickJs._QTS_FreeValuePointer(context, quickJs._QTS_ExecutePendingJob(runtime, -1, scratch));
  }

  private boot(guest: Script): void {
    const { quickJs } = this.instance;
    const runtime = quickJs._QTS_NewRuntime();
    quickJs._QTS_RuntimeSetMaxStackSize(runtime, STACK_BYTES);
    const context = quickJs._QTS_NewContext(runtime, 0);
    this.roots = { ...this.roots, runtime, context, scratch: quickJs._malloc(32) };
    for (const [id, name] of Object.entries(NATIVE_FUNCTIONS)) {
      const native = this.withText(name, (text) => quickJs._QTS_NewFunction(context, text, 1, 0, Number(id)));
      quickJs._QTS_SetProp(context, quickJs._QTS_GetGlobalObject(context), this.newString(name), native);
    }
    this.roots.main = this.orThrow(this.evaluate(guest));
    this.installRejectionTracker();
  }

  /**
   * Does what C's `JS_SetHostPromiseRejectionTracker` would. In `struct JSRuntime` the tracker comes
   * two words after the interrupt handler, which we find by switching it on and off.
   */
  private installRejectionTracker(): void {
    const { quickJs, memory } = this.instance;
    const fields = new Uint32Array(memory.buffer, this.roots.runtime, 128);
    quickJs._QTS_RuntimeEnableInterruptHandler(this.roots.runtime);
    const enabled = fields.slice();
    quickJs._QTS_RuntimeDisableInterruptHandler(this.roots.runtime);
    const interruptHandler = fields.findIndex((field, index) => field !== enabled[index]);
    if (interruptHandler < 0) throw new Error('This build of QuickJS lays out its runtime differently.');
    fields[interruptHandler + 2] = this.trackerIndex;
  }

  private reportRejection(promise: bigint, reason: bigint, handled: boolean): void {
    const { quickJs, memory } = this.instance;
    const { context, scratch } = this.roots;
    const [global, key] = [quickJs._QTS_GetGlobalObject(context), this.newString(REJECTION_GLOBAL)];
    const listener = quickJs._QTS_GetProp(context, global, key);
    new BigInt64Array(memory.buffer, scratch, 2).set([promise, reason]);
    const flag = handled ? quickJs._QTS_GetTrue() : quickJs._QTS_GetFalse();
    const result = this.call(listener, [scratch, scratch + 8, flag]);
    for (const value of [global, key, listener, result]) quickJs._QTS_FreeValuePointer(context, value);
  }

  /** JavaScript cannot look into a promise, but `console.log` shows what is there. */
  private peek(promise: Pointer, wantsResult: boolean): Pointer {
    const { quickJs } = this.instance;
    if (wantsResult) return quickJs._QTS_PromiseResult(this.roots.context, promise);
    return this.newString(
      PROMISE_STATES[quickJs._QTS_PromiseState(this.roots.context, promise)] ?? 'pending',
    );
  }

  private call(target: Pointer, args: Pointer[]): Pointer {
    const { quickJs, memory } = this.instance;
    const list = this.roots.scratch + 16;
    new Uint32Array(memory.buffer, list, args.length).set(args);
    return quickJs._QTS_Call(this.roots.context, target, quickJs._QTS_GetUndefined(), args.length, list);
  }

  private preload({ source, filename }: Script): void {
    this.roots.preloaded.set(
      filename,
      this.orThrow(this.evaluate({ source: `((value) => () => value)(${source})`, filename })),
    );
  }

  private evaluate({ source, filename }: Script): Pointer {
    const preloaded = this.roots.preloaded.get(filename);
    if (preloaded) return this.call(preloaded, []);
    return this.withText(filename, (name) =>
      this.withText(source, (text, bytes) =>
        this.instance.quickJs._QTS_Eval(this.roots.context, text, bytes, name, 0, 0),
      ),
    );
  }

  private orThrow(value: Pointer): Pointer {
    const exception = this.instance.quickJs._QTS_ResolveException(this.roots.context, value);
    if (exception) throw new GuestError(this.readString(exception));
    return value;
  }

  private newString(text: string): Pointer {
    return this.withText(text, (pointer) =>
      this.instance.quickJs._QTS_NewString(this.roots.context, pointer),
    );
  }

  private readString(value: Pointer): string {
    const { quickJs } = this.instance;
    const pointer = quickJs._QTS_GetString(this.roots.context, value);
    const text = quickJs.UTF8ToString(pointer);
    quickJs._QTS_FreeCString(this.roots.context, pointer);
    return text;
  }

  private withText(text: string, use: (pointer: Pointer, bytes: number) => Pointer): Pointer {
    const { quickJs, memory } = this.instance;
    const bytes = new TextEncoder().encode(`${text}\0`);
    const pointer = quickJs._malloc(bytes.length);
    new Uint8Array(memory.buffer).set(bytes, pointer);
    const result = use(pointer, bytes.length - 1);
    quickJs._free(pointer);
    return result;
  }
}

/** An exception that escaped from the guest's own code. */
class GuestError extends Error {}

function isBlank(words: Int32Array): boolean {
  for (let index = 0; index < words.length; index++) if (words[index] !== 0) return false;
  return true;
}
