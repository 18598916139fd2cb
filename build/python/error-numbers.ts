/**
 * WebAssembly's C library has its own error numbers, so a missing file would be `[Errno 44]`. This edits
 * `PyErr_SetFromErrnoWithFilenameObjects` to look the number up in a table, which the engine fills with Linux's.
 * The new code takes the place of a test for `EINTR`, which never happens in the sandbox.
 */
export function withLinuxErrorNumbers(wasm: Buffer): Buffer {
  const [GET_NUMBER, SET_NUMBER, NOTHING] = ['2003', '2103', '01'];
  const ifInterrupted = `${GET_NUMBER}411b46044010a12b0d030b`;
  const describe = `${GET_NUMBER}108037`;
  /** Loads the byte at 512 plus the number. See `ERROR_NUMBERS` in the engine's `layout.ts`. */
  const translate = `${GET_NUMBER}2d008004${SET_NUMBER}`;

  const old = Buffer.from(ifInterrupted + describe, 'hex');
  const place = wasm.indexOf(old);
  if (place < 0 || place !== wasm.lastIndexOf(old))
    throw new Error('Cannot patch this build of CPython: found no single place where it reports errno.');
  const patched = Buffer.from(wasm);
  patched.write((describe + translate).padEnd(old.length * 2, NOTHING), place, 'hex');
  return patched;
}
