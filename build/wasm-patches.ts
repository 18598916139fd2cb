/**
 * Two changes to the WebAssembly of QuickJS and of CPython, made at build time.
 *
 * 1. Every loop and every bulk copy counts down an exported `ticks` global, and traps below zero.
 *    An interpreter's own interrupt counter sees only its language's loops, so `for (;;) big.includes(x)`
 *    would run for hours before it noticed.
 * 2. The function table is exported and may grow, so that we can hand QuickJS a callback for
 *    unhandled rejections, which this build has no entry point for.
 *
 * The format is described at https://webassembly.github.io/spec/core/binary/.
 */
export function patchInterpreter(wasm: Uint8Array, counting: Counting): Uint8Array {
  const sections = readSections(wasm);
  const ticks = new Reader(sections.get(GLOBAL) ?? missing('global')).number();
  const patches: Record<number, (content: Uint8Array) => Uint8Array> = {
    [TABLE]: withoutMaximum,
    [GLOBAL]: (content) => append(content, [MUTABLE_ZERO, MUTABLE_ZERO]),
    [EXPORT]: (content) => append(content, [exportEntry('ticks', 3, ticks), exportEntry('table', 1, 0)]),
    [CODE]: (content) => meterFunctions(content, ticks, counting),
  };
  const patched = [...sections].map(([id, content]) => [[id], sized(patches[id]?.(content) ?? content)]);
  return join([wasm.subarray(0, HEADER_BYTES), ...patched.flat()]);
}

/** `all work` also counts each call and each long stretch without a branch, such as the rounds of a hash. */
type Counting = 'loops' | 'all work';

const LONG_STRETCH = 24;
const HEADER_BYTES = 8;
const [TABLE, GLOBAL, EXPORT, CODE] = [4, 6, 7, 10];
const [UNREACHABLE, LOOP, IF, END, VOID] = [0x00, 0x03, 0x04, 0x0b, 0x40];
const LAST_BRANCH = 0x0f;
const [GET, SET, CONST, LESS, SUBTRACT, SHIFT_RIGHT] = [0x23, 0x24, 0x41, 0x48, 0x6b, 0x76];
const [PREFIXED, MEMORY_COPY, MEMORY_FILL] = [0xfc, 10, 11];
const MUTABLE_ZERO = [0x7f, 1, CONST, 0, END];

type Bytes = Uint8Array | number[];

class Reader {
  offset = 0;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get done(): boolean {
    return this.offset >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.offset++] ?? missing('byte');
  }

  /** A LEB128 number. Signed ones are only ever skipped. */
  number(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  skipNumbers(count: number): void {
    for (let left = count; left > 0; left--) this.number();
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.offset, (this.offset += length));
  }
}

function readSections(wasm: Uint8Array): Map<number, Uint8Array> {
  const reader = new Reader(wasm.subarray(HEADER_BYTES));
  const sections = new Map<number, Uint8Array>();
  while (!reader.done) sections.set(reader.byte(), reader.take(reader.number()));
  return sections;
}

function withoutMaximum(tables: Uint8Array): Uint8Array {
  const reader = new Reader(tables);
  const [count, type] = [reader.number(), reader.byte(), reader.byte()];
  return join([[count, type, 0], encode(reader.number())]);
}

function exportEntry(name: string, kind: number, index: number): Bytes {
  return join([sized(new TextEncoder().encode(name)), [kind], encode(index)]);
}

function append(vector: Uint8Array, entries: Bytes[]): Uint8Array {
  const reader = new Reader(vector);
  return join([encode(reader.number() + entries.length), vector.subarray(reader.offset), ...entries]);
}

function meterFunctions(code: Uint8Array, ticks: number, counting: Counting): Uint8Array {
  const reader = new Reader(code);
  const count = reader.number();
  const bodies = Array.from({ length: count }, () =>
    sized(meterBody(reader.take(reader.number()), ticks, counting)),
  );
  return join([encode(count), ...bodies]);
}

function meterBody(body: Uint8Array, ticks: number, counting: Counting): Uint8Array {
  const length = ticks + 1; // A scratch global, to look at the length on top of the stack.
  const trapIfSpent = [GET, ticks, CONST, 0, LESS, IF, VOID, UNREACHABLE, END];
  const chargeOne = [GET, ticks, CONST, 1, SUBTRACT, SET, ticks];
  const chargeRound = [...chargeOne, ...trapIfSpent];
  const chargeBytes = [SET, length, GET, ticks, GET, length, CONST, 5, SHIFT_RIGHT, SUBTRACT, SET, ticks];

  const reader = new Reader(body);
  reader.skipNumbers(2 * reader.number()); // The declarations of locals.
  const parts: Bytes[] = [];
  let copied = 0;
  const insert = (offset: number, instructions: Bytes): void => {
    parts.push(body.subarray(copied, offset), instructions);
    copied = offset;
  };
  let stretch = LONG_STRETCH;
  while (!reader.done) {
    const start = reader.offset;
    const opcode = reader.byte();
    if (counting === 'all work' && stretch === LONG_STRETCH) insert(start, chargeOne);
    stretch = opcode <= LAST_BRANCH || stretch === LONG_STRETCH ? 0 : stretch + 1;
    if (opcode === PREFIXED) {
      const operation = reader.number();
      if (operation === MEMORY_COPY || operation === MEMORY_FILL) {
        insert(start, [...chargeBytes, GET, length]);
        reader.skipNumbers(operation === MEMORY_COPY ? 2 : 1);
      } else if (operation > 7) missing(`rule for the instruction 0xfc ${operation}`);
    } else skipOperands(reader, opcode);
    if (opcode === LOOP) insert(reader.offset, chargeRound);
  }
  return join([...parts, body.subarray(copied)]);
}

function skipOperands(reader: Reader, opcode: number): void {
  const within = (first: number, last: number): boolean => opcode >= first && opcode <= last;
  if (opcode === 0x0e) reader.skipNumbers(reader.number() + 1);
  else if (opcode === 0x43) reader.take(4);
  else if (opcode === 0x44) reader.take(8);
  else if (opcode === 0x11 || within(0x28, 0x3e)) reader.skipNumbers(2);
  else if (
    within(2, 4) ||
    within(0x0c, 0x0d) ||
    opcode === 0x10 ||
    within(0x20, 0x24) ||
    within(0x3f, 0x42)
  ) {
    reader.skipNumbers(1);
  } else if (![0, 1, 5, 0x0b, 0x0f, 0x1a, 0x1b].includes(opcode) && !within(0x45, 0xc4)) {
    missing(`rule for the instruction 0x${opcode.toString(16)}`);
  }
}

function encode(value: number): number[] {
  return value < 128 ? [value] : [(value & 127) | 128, ...encode(value >>> 7)];
}

function sized(content: Uint8Array): Uint8Array {
  return join([encode(content.length), content]);
}

function join(parts: Bytes[]): Uint8Array {
  return Buffer.concat(parts.map((part) => Uint8Array.from(part)));
}

function missing(what: string): never {
  throw new Error(`Cannot patch this WebAssembly: found no ${what}.`);
}
