import { toBytes } from '../../../files/bytes.ts';
import { isStackOverflow } from '../../../files/errors.ts';
import { OutOfCompute } from '../../../limits.ts';
import { Halt, type HaltReason } from '../../halt.ts';
import { Memory, type Pointer } from './memory.ts';

/** The functions that CPython imports, by name. It has no other way to the outside. */
export type Imports = Record<string, (...args: never[]) => Answer>;
type Answer = number | bigint | void;

interface Exports {
  memory: WebAssembly.Memory;
  /** These two are added by build/wasm-patches.ts. */
  ticks: { value: number };
  table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  __main_argc_argv(count: number, args: Pointer): number;
  fflush(stream: Pointer): number;
  malloc(bytes: number): Pointer;
  _emscripten_stack_restore(top: Pointer): void;
}

export const MOST_MEMORY = 256 * 2 ** 20;
/** How much the limit is raised after a refused request, so that Python can still raise `MemoryError`. */
const SPARE_MEMORY = 4 * 2 ** 20;
const MOST_SPARE_MEMORY = 8 * SPARE_MEMORY;
const PAGE_BYTES = 65_536;
/** Work that the host does for a program is charged too, at about its cost. */
const TICKS_PER_IMPORT = 200;
/** `malloc` asks twice in a row before it fails. */
const TICKS_PER_RETRY = TICKS_PER_IMPORT + 5;
const TICKS_PER_BYTE_GROWN = 1 / 8;

/** One instance of CPython's WebAssembly. */
export class Interpreter {
  readonly memory: Memory;
  imports: Imports = {};
  private readonly exports: Exports;
  private mostMemory = MOST_MEMORY;
  /** The ticks that were left when memory was last refused. */
  private refusedAt: number | null = null;

  static async create(code: WebAssembly.Module): Promise<Interpreter> {
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    for (const { module, name } of WebAssembly.Module.imports(code))
      (imports[module] ??= {})[name] = (...args: never[]): Answer => interpreter.answer(name, args);
    const interpreter: Interpreter = new Interpreter(await WebAssembly.instantiate(code, imports));
    return interpreter;
  }

  private constructor({ exports }: WebAssembly.Instance) {
    this.exports = exports as unknown as Exports;
    this.memory = new Memory(this.exports.memory);
  }

  /** Every loop in the WebAssembly counts this down, and traps below zero. */
  get ticks(): number {
    return this.exports.ticks.value;
  }

  set ticks(left: number) {
    this.exports.ticks.value = Math.max(-1, left);
  }

  charge(ticks: number): void {
    this.ticks -= Math.ceil(ticks);
    if (this.ticks < 0) throw new Halt({ kind: 'compute' });
  }

  /** False past the limit, which Python turns into a `MemoryError`. */
  growTo(bytes: number): boolean {
    if (bytes > this.mostMemory && !this.sparesMemory(bytes)) return false;
    const size = this.memory.bytes.length;
    if (bytes <= size) return true;
    const pages = Math.ceil((Math.min(Math.max(bytes, size * 1.25), this.mostMemory) - size) / PAGE_BYTES);
    this.charge(pages * PAGE_BYTES * TICKS_PER_BYTE_GROWN);
    this.memory.wasm.grow(pages);
    return true;
  }

  /** CPython needs memory to raise a `MemoryError`, and may crash without. So the next request gets a little. */
  private sparesMemory(bytes: number): boolean {
    const isNext = this.refusedAt !== null && this.refusedAt - this.ticks > TICKS_PER_RETRY;
    const raised = Math.min(this.mostMemory + SPARE_MEMORY, MOST_MEMORY + MOST_SPARE_MEMORY);
    const spares = isNext && bytes <= raised;
    if (spares) this.mostMemory = raised;
    this.refusedAt = spares ? null : this.ticks;
    return spares;
  }

  /** Makes its memory a copy of another's, which must not be smaller. */
  become(image: Uint8Array): void {
    this.memory.wasm.grow((image.length - this.memory.bytes.length) / PAGE_BYTES);
    this.memory.write(0, image);
    this.mostMemory = MOST_MEMORY;
    this.refusedAt = null;
  }

  startLibrary(): void {
    this.exports.__wasm_call_ctors();
  }

  allocate(bytes: number): Pointer {
    return this.exports.malloc(bytes);
  }

  /** A list of texts as C takes it: their addresses, and a zero. */
  allocateTexts(texts: readonly string[]): Pointer[] {
    const addresses = texts.map((text) => {
      const start = this.allocate(toBytes(text).length + 1);
      this.memory.setText(start, text);
      return start;
    });
    return [...addresses, 0];
  }

  callPointer(pointer: Pointer, argument: number): void {
    (this.exports.table.get(pointer) as (argument: number) => void)(argument);
  }

  /** Runs C's `main` on a stack that ends at `stackTop`. It throws whatever halts it. */
  main(args: readonly string[], stackTop: Pointer): number {
    this.exports._emscripten_stack_restore(stackTop);
    const addresses = this.allocateTexts(args);
    const list = this.allocate(4 * addresses.length);
    this.memory.setWords(list, ...addresses);
    const code = this.exports.__main_argc_argv(args.length, list);
    this.flush();
    return code;
  }

  /** Writes out what C's own streams hold, such as the answer to `--version`. */
  flush(): void {
    this.exports.fflush(0);
  }

  /** Why the program ended, given what it threw. */
  reasonFor(error: unknown): HaltReason {
    if (error instanceof Halt) return error.reason;
    if (this.ticks < 0 || error instanceof OutOfCompute) return { kind: 'compute' };
    // Each browser has its own words for a trap, so none of them is passed on.
    const cause = isStackOverflow(String(error)) ? 'the stack overflowed' : 'Segmentation fault';
    return { kind: 'crash', message: `Fatal Python error: ${cause}` };
  }

  private answer(name: string, args: never[]): Answer {
    this.charge(TICKS_PER_IMPORT);
    const answer = this.imports[name];
    if (answer) return answer(...args);
    const call = name.replace(/^_+(syscall_)?|_js$/g, '');
    throw new Halt({ kind: 'crash', message: `python: the system call ${call} is not simulated in Turnlab` });
  }
}
