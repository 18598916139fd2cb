import { gunzipSync, unzipSync } from 'fflate';
import loadBundle from 'virtual:python-bundle';
import { START_OF_TIME } from '../../../clock.ts';
import { emptyDirectory, FILE_MODE, withNode, type Directory } from '../../../files/tree.ts';

export const LIBRARY = '/usr/lib/python3.13';

export interface Bundle {
  code: WebAssembly.Module;
  /** A tree that holds only `LIBRARY`. It is no part of any snapshot, so only Python sees it. */
  library: Directory;
}

/** The course was exported without Python. The command reports this and fails, while a failed download ends the run. */
export class NotIncluded extends Error {}

export async function openBundle(): Promise<Bundle> {
  const packed = await loadBundle();
  if (!packed) throw new NotIncluded();
  const { 'python.wasm': wasm, ...modules } = unzipSync(gunzipSync(packed));
  if (!wasm) throw new Error('The Python bundle holds no interpreter.');
  let library = emptyDirectory(START_OF_TIME);
  for (const [path, bytes] of Object.entries(modules)) {
    const file = { kind: 'file', bytes, mode: FILE_MODE, modified: START_OF_TIME } as const;
    library = withNode(library, `${LIBRARY}/${path}`, file, START_OF_TIME);
  }
  return { code: await WebAssembly.compile(wasm as Uint8Array<ArrayBuffer>), library };
}
