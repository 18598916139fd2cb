/** The one file of the built site that holds Python, and how to tell a whole copy of it from anything else. */
import { hashOfBytes } from '../core/hash.ts';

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

/** No SHA, since a page on plain HTTP has no `crypto.subtle`. */
export function fingerprintOf(bytes: Uint8Array): Fingerprint {
  return { bytes: bytes.length, checksum: hashOfBytes(bytes) };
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
