/** The one file of the built site that holds Python, and how to tell a whole copy of it from anything else. */

export interface Fingerprint {
  bytes: number;
  checksum: number;
}

export interface PythonFile {
  /** From the site's root. Its name holds a hash of its content. */
  path: string;
  packed: Fingerprint;
  /** The file is gzipped. If a host notices and says so in `Content-Encoding`, the browser unpacks it. */
  unpacked: Fingerprint;
}

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f;

/** FNV-1a. A page on plain HTTP has no `crypto.subtle`. */
export function fingerprintOf(bytes: Uint8Array): Fingerprint {
  let checksum = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) checksum = Math.imul(checksum ^ (bytes[at] ?? 0), 0x01000193);
  return { bytes: bytes.length, checksum: checksum >>> 0 };
}

export function isWholePython(bytes: Uint8Array, { packed, unpacked }: PythonFile): boolean {
  const wanted = isGzip(bytes) ? packed : unpacked;
  return bytes.length === wanted.bytes && fingerprintOf(bytes).checksum === wanted.checksum;
}

/**
 * The browser's cache for Python, apart from those of the site's versions. That it exists means that someone
 * has used Python on the site at `scope`, or asked for it.
 */
export const pythonCacheName = (scope: string): string => `turnlab-python ${scope}`;
