/** Reads which files git tracks, from `.git/index` in its versions 2 to 4. Git itself is never started. */
import { joinBytes, toText } from '../../../workspace/files/bytes.ts';

const HEADER_SIZE = 12;
const FLAGS_OFFSET = 60;
const HAS_MORE_FLAGS = 0x4000;
const NAME_LENGTH = 0xfff;

/** An index that is damaged, or of another kind, gives the paths before the first that makes no sense. */
export function trackedPaths(index: Uint8Array): string[] {
  if (index.length < HEADER_SIZE || toText(index.subarray(0, 4)) !== 'DIRC') return [];
  const view = new DataView(index.buffer, index.byteOffset, index.length);
  const [version, count] = [view.getUint32(4), view.getUint32(8)];
  const paths: string[] = [];
  let name: Uint8Array = new Uint8Array();
  for (let start = HEADER_SIZE; paths.length < count && start + FLAGS_OFFSET + 2 < index.length;) {
    const flags = view.getUint16(start + FLAGS_OFFSET);
    const afterFlags = start + FLAGS_OFFSET + (flags & HAS_MORE_FLAGS ? 4 : 2);
    // Version 4 writes how many bytes to drop from the end of the name before, and then the new ending.
    const [dropped, at] = version === 4 ? numberAt(index, afterFlags) : [name.length, afterFlags];
    const end = index.indexOf(0, at);
    name = joinBytes([name.subarray(0, name.length - dropped), index.subarray(at, end)]);
    if (end < 0 || name.length !== (flags & NAME_LENGTH)) break;
    paths.push(toText(name).normalize('NFC'));
    start = version === 4 ? end + 1 : start + Math.ceil((end + 1 - start) / 8) * 8;
  }
  return paths;
}

/** Seven bits to a byte. The top bit says that another byte follows, and adds one. */
function numberAt(bytes: Uint8Array, start: number): [value: number, end: number] {
  let value = -1;
  for (let at = start; ; at++) {
    const byte = bytes[at] ?? 0;
    value = (value + 1) * 128 + (byte & 127);
    if (byte < 128) return [value, at + 1];
  }
}
