/** Where the pinned build of CPython keeps what we have to change, and offers no function for. */
import type { Memory, Pointer } from './memory.ts';

const CURRENT_THREAD = 3_000_348;
const THREAD = { interpreter: 8, cCallsLeft: 36 };
const INTERPRETER = { errorClasses: 42_752 };
const BUFFERED_WRITER = { buffer: 48, start: 80, end: 88 };
/** An unused part of memory, which `build/python/edits.ts` makes CPython read. */
const ERROR_NUMBERS = 512;

/** `numbers` gives Python's error number for each of C's. */
export function setErrorNumbers(memory: Memory, numbers: readonly number[]): void {
  memory.write(ERROR_NUMBERS, Uint8Array.from(numbers));
}

/** `dictionary` is the address of a Python `dict` from error numbers to subclasses of `OSError`. */
export function setErrorClasses(memory: Memory, dictionary: Pointer): void {
  const interpreter = memory.word(memory.word(CURRENT_THREAD) + THREAD.interpreter);
  memory.setWords(interpreter + INTERPRETER.errorClasses, dictionary);
}

/** How deep C code may call itself before Python raises `RecursionError`. */
export function setDeepestCCall(memory: Memory, depth: number): void {
  memory.setWords(memory.word(CURRENT_THREAD) + THREAD.cCallsLeft, depth);
}

/** What the `BufferedWriter` at this address has been given, and has not yet written. */
export function unwritten(memory: Memory, writer: Pointer): Uint8Array {
  const buffer = memory.word(writer + BUFFERED_WRITER.buffer);
  const start = memory.long(writer + BUFFERED_WRITER.start);
  const end = memory.long(writer + BUFFERED_WRITER.end);
  return buffer !== 0 && end > start ? memory.read(buffer + start, end - start) : new Uint8Array();
}
