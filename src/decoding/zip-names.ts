/** The names of files in a zip that does not mark them as UTF-8. Each function is a `filenameDecoder` for fflate. */

/** Many programs write UTF-8 without saying so. Bytes that are not valid come out as U+FFFD. */
export const utf8ZipName = (name: Uint8Array): string => new TextDecoder().decode(name);

/** Offsets in a central directory header. */
const HEADER = { length: 46, system: 5, flags: 8, extraLength: 30, unixMode: 40 } as const;
const UNICODE_PATH = 0x7075;
/** That field's version and checksum come before the name. */
const BEFORE_UNICODE_NAME = 5;
const WINDOWS_SYSTEMS = [0, 10, 11, 14];

/** fflate gives `name` as a view into the zip, so its header lies just before it. */
const headerOf = (name: Uint8Array): DataView => new DataView(name.buffer, name.byteOffset - HEADER.length);

/**
 * Chinese Windows writes names in GBK, and nothing in the zip says so. Students' names are in those file
 * names, so this is the one place where an encoding has to be inferred.
 */
export function utf8OrGbkZipName(name: Uint8Array): string {
  const header = headerOf(name);
  const unicode = unicodePath(header, name.length);
  const utf8 = utf8ZipName(unicode ?? name);
  if (unicode) return utf8;
  // Some GBK, such as 郑伟, is valid UTF-8 too, but it then reads as letters that take two bytes.
  const fromWindows = WINDOWS_SYSTEMS.includes(header.getUint8(HEADER.system));
  const isGbk = utf8.includes('\uFFFD') || (fromWindows && !/[\u0800-\uFFFF]/.test(utf8));
  return isGbk ? new TextDecoder('gbk').decode(name) : utf8;
}

function unicodePath(header: DataView, nameLength: number): Uint8Array | null {
  const start = HEADER.length + nameLength;
  const end = start + header.getUint16(HEADER.extraLength, true);
  for (let at = start; at + 4 <= end; at += 4 + header.getUint16(at + 2, true)) {
    if (header.getUint16(at, true) !== UNICODE_PATH) continue;
    const field = new Uint8Array(header.buffer, header.byteOffset + at + 4, header.getUint16(at + 2, true));
    return field.length > BEFORE_UNICODE_NAME ? field.subarray(BEFORE_UNICODE_NAME) : null;
  }
  return null;
}

const UNIX = 3;
const FILE_TYPE = { mask: 0o170000, link: 0o120000 } as const;

/** Whether the entry with this name is a symbolic link, which fflate does not tell. Its content is then a path. */
export function isZippedLink(name: Uint8Array): boolean {
  const header = headerOf(name);
  const mode = header.getUint16(HEADER.unixMode, true);
  return header.getUint8(HEADER.system) === UNIX && (mode & FILE_TYPE.mask) === FILE_TYPE.link;
}

/** fflate does not tell this either, and would give the scrambled bytes as the content. */
export function isEncrypted(name: Uint8Array): boolean {
  return (headerOf(name).getUint8(HEADER.flags) & 1) === 1;
}
