import { toBytes, toText } from '../../../files/bytes.ts';

/** An address in the WebAssembly's memory. */
export type Pointer = number;

/** Reads and writes C's values. Growing replaces the buffer, so no view of it is kept. */
export class Memory {
  readonly wasm: WebAssembly.Memory;

  constructor(wasm: WebAssembly.Memory) {
    this.wasm = wasm;
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.wasm.buffer);
  }

  get view(): DataView {
    return new DataView(this.wasm.buffer);
  }

  read(start: Pointer, length: number): Uint8Array {
    return this.bytes.slice(start, start + length);
  }

  write(start: Pointer, bytes: Uint8Array): void {
    this.bytes.set(bytes, start);
  }

  text(start: Pointer): string {
    const { bytes } = this;
    return toText(bytes.subarray(start, bytes.indexOf(0, start)));
  }

  /** Writes text and the zero that ends it. Returns how many bytes that took. */
  setText(start: Pointer, text: string): number {
    const bytes = toBytes(`${text}\0`);
    this.write(start, bytes);
    return bytes.length;
  }

  word(at: Pointer): number {
    return this.view.getInt32(at, true);
  }

  setWords(start: Pointer, ...words: number[]): void {
    const { view } = this;
    for (const [index, word] of words.entries()) view.setInt32(start + 4 * index, word, true);
  }

  long(at: Pointer): number {
    return Number(this.view.getBigInt64(at, true));
  }

  setLong(at: Pointer, value: number | bigint): void {
    this.view.setBigInt64(at, BigInt(value), true);
  }
}
