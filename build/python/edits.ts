/** Edits to CPython's WebAssembly. Each keeps the length of the code, and fits only the pinned build. */

export function editCPython(wasm: Buffer): Buffer {
  const edited = Buffer.from(wasm);
  useLinuxErrorNumbers(edited);
  limitParserDepth(edited);
  return edited;
}

/**
 * WebAssembly's C library has its own error numbers, so a missing file would be `[Errno 44]`. This makes
 * `PyErr_SetFromErrnoWithFilenameObjects` look the number up in a table, which the engine fills with Linux's.
 * The new code takes the place of a test for `EINTR`, which never happens in the sandbox.
 */
function useLinuxErrorNumbers(wasm: Buffer): void {
  const [GET_NUMBER, SET_NUMBER, NOTHING] = ['2003', '2103', '01'];
  const ifInterrupted = `${GET_NUMBER}411b46044010a12b0d030b`;
  const describe = `${GET_NUMBER}108037`;
  /** Loads the byte at 512 plus the number. See `ERROR_NUMBERS` in the engine's `layout.ts`. */
  const translate = `${GET_NUMBER}2d008004${SET_NUMBER}`;
  const old = ifInterrupted + describe;
  replace(wasm, old, (describe + translate).padEnd(old.length, NOTHING), 1);
}

/** Each rule of the parser gives up at a depth of 6,000, by when a Chromium worker's stack has overflowed. */
function limitParserDepth(wasm: Buffer): void {
  const [CONSTANT_6000, CONSTANT_2500] = ['41f02e', '41c413'];
  replace(wasm, CONSTANT_6000, CONSTANT_2500, 523);
}

function replace(wasm: Buffer, oldHex: string, newHex: string, expected: number): void {
  let found = 0;
  for (let at = wasm.indexOf(oldHex, 0, 'hex'); at >= 0; at = wasm.indexOf(oldHex, at + 1, 'hex')) {
    wasm.write(newHex, at, 'hex');
    found++;
  }
  if (found !== expected)
    throw new Error(`Cannot edit this build of CPython: found ${oldHex} ${found} times, not ${expected}.`);
}
