import loadGlue from 'virtual:quickjs-glue';
import gzippedWasm from 'virtual:quickjs-wasm';
import { fromLatin1, joinBytes } from '../../../files/bytes.ts';
import { Halt } from '../../halt.ts';

/** An address in the WebAssembly's memory. */
export type Pointer = number;

/** The C functions that we use. A JavaScript value is a pointer to its eight bytes. */
export interface QuickJs {
  callbacks: {
    callFunction(
      unused: undefined,
      context: Pointer,
      self: Pointer,
      count: number,
      args: Pointer,
      id: number,
    ): Pointer;
  };
  UTF8ToString(text: Pointer): string;
  _malloc(bytes: number): Pointer;
  _free(pointer: Pointer): void;
  _QTS_NewRuntime(): Pointer;
  _QTS_RuntimeSetMaxStackSize(runtime: Pointer, bytes: number): void;
  _QTS_RuntimeEnableInterruptHandler(runtime: Pointer): void;
  _QTS_RuntimeDisableInterruptHandler(runtime: Pointer): void;
  _QTS_ExecutePendingJob(runtime: Pointer, most: number, lastContext: Pointer): Pointer;
  _QTS_NewContext(runtime: Pointer, intrinsics: number): Pointer;
  _QTS_GetUndefined(): Pointer;
  _QTS_GetTrue(): Pointer;
  _QTS_GetFalse(): Pointer;
  _QTS_GetGlobalObject(context: Pointer): Pointer;
  _QTS_GetProp(context: Pointer, object: Pointer, key: Pointer): Pointer;
  _QTS_SetProp(context: Pointer, object: Pointer, key: Pointer, value: Pointer): void;
  _QTS_NewString(context: Pointer, text: Pointer): Pointer;
  _QTS_GetString(context: Pointer, value: Pointer): Pointer;
  _QTS_NewFunction(context: Pointer, name: Pointer, arity: number, isClass: number, id: number): Pointer;
  _QTS_Call(context: Pointer, target: Pointer, self: Pointer, count: number, args: Pointer): Pointer;
  _QTS_Eval(context: Pointer, source: Pointer, bytes: number, name: Pointer, module: 0, flags: 0): Pointer;
  _QTS_PromiseState(context: Pointer, promise: Pointer): number;
  _QTS_PromiseResult(context: Pointer, promise: Pointer): Pointer;
  _QTS_ResolveException(context: Pointer, value: Pointer): Pointer;
  _QTS_FreeValuePointer(context: Pointer, value: Pointer): void;
  _QTS_FreeCString(context: Pointer, text: Pointer): void;
}

export interface Instance {
  quickJs: QuickJs;
  memory: WebAssembly.Memory;
  /** These two are added by build/wasm-patches.ts. */
  ticks: { value: number };
  table: WebAssembly.Table;
}

export const PAGE_BYTES = 65_536;
const BOOT_TICKS = 2 ** 30;
const INITIAL_PAGES = 256;
const MAXIMUM_PAGES = 4096; // 256 MiB

let compiled: Promise<WebAssembly.Module> | undefined;
let spare: WebAssembly.Memory | undefined;

/** Keeps the memory of a finished instance for the next one: wiping it is much quicker than getting more. */
export function recycle({ memory }: Instance): void {
  if (memory.buffer.byteLength === INITIAL_PAGES * PAGE_BYTES) spare = memory;
}

function blankMemory(): WebAssembly.Memory {
  const used = spare;
  spare = undefined;
  if (!used) return new WebAssembly.Memory({ initial: INITIAL_PAGES, maximum: MAXIMUM_PAGES });
  new Uint8Array(used.buffer).fill(0);
  return used;
}

/** A new, empty QuickJS, whose only clock is `now`. */
export async function instantiate(now: () => number): Promise<Instance> {
  const module = await (compiled ??= compile());
  const memory = blankMemory();
  let exports: WebAssembly.Exports = {};
  const quickJs = await loadGlue({
    wasmMemory: memory,
    printErr: () => undefined,
    instantiateWasm(imports, done) {
      const instance = new WebAssembly.Instance(module, { a: sealImports(imports.a ?? {}, memory, now) });
      exports = instance.exports;
      (exports.ticks as Instance['ticks']).value = BOOT_TICKS;
      done(instance);
    },
  });
  return { quickJs, memory, ticks: exports.ticks, table: exports.table } as Instance;
}

async function compile(): Promise<WebAssembly.Module> {
  const bytes = fromLatin1(atob(gzippedWasm));
  // Not through a `Blob`, which WebKit cannot read in the worker of a page that was opened from disk.
  const packed = new ReadableStream<BufferSource>({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });
  const reader = packed.pipeThrough(new DecompressionStream('gzip')).getReader();
  const chunks: Uint8Array[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) chunks.push(next.value);
  return WebAssembly.compile(joinBytes(chunks) as Uint8Array<ArrayBuffer>);
}

/** Replaces the imports through which the host would leak in. Their names are minified in the package. */
function sealImports(
  imports: WebAssembly.ModuleImports,
  memory: WebAssembly.Memory,
  now: () => number,
): WebAssembly.ModuleImports {
  const growHeap = imports.k as (bytes: number) => boolean;
  const UTC_OFFSET_FIELD = 36;
  return {
    ...imports,
    p: now,
    // localtime: QuickJS reads nothing from it but the offset from UTC.
    m: (_seconds: bigint, time: Pointer) => new DataView(memory.buffer).setInt32(time + UTC_OFFSET_FIELD, 0),
    // tzset
    n: () => undefined,
    k(bytes: number): boolean {
      if (!growHeap(bytes)) throw new Halt({ kind: 'memory' });
      return true;
    },
  };
}

export type RejectionTracker = (context: Pointer, promise: bigint, reason: bigint, handled: number) => void;

/** A table takes only WebAssembly functions, so this passes ours through a module that re-exports it. */
export function asWasmFunction(tracker: RejectionTracker): unknown {
  const [i32, i64] = [0x7f, 0x7e];
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, 9, 1, 0x60, 5, i32, i64, i64, i32, i32, 0];
  const importAsFF = [2, 7, 1, 1, 0x66, 1, 0x66, 0, 0];
  const exportAsF = [7, 5, 1, 1, 0x66, 0, 0];
  const module = new WebAssembly.Module(Uint8Array.of(...header, ...types, ...importAsFF, ...exportAsF));
  return new WebAssembly.Instance(module, { f: { f: tracker } }).exports.f;
}
