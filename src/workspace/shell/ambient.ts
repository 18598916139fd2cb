/**
 * Stand-ins for the globals through which the host would leak into just-bash and just-git. The
 * patches in `build/` import them into those bundles; the page's real globals are never touched.
 */
import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Gunzip, gzipSync, type GzipOptions } from 'fflate';
import { START_OF_TIME } from '../clock.ts';
import { fromLatin1, joinBytes, toBytes, toLatin1, toText } from '../files/bytes.ts';
import type { Machine } from '../machine.ts';
import { parseDate } from './dates.ts';

let current: Machine | null = null;
let queue: Promise<unknown> = Promise.resolve();

/** Runs `run` with the stand-ins bound to this machine. They are global, so executions wait in a queue. */
export function withMachine<T>(machine: Machine, run: () => Promise<T>): Promise<T> {
  const turn = queue.then(async () => {
    current = machine;
    try {
      return await run();
    } finally {
      current = null;
    }
  });
  queue = turn.catch(() => undefined);
  return turn;
}

export function currentMachine(): Machine | null {
  return current;
}

function now(): number {
  return current?.clock.now() ?? START_OF_TIME;
}

export function seededRandom(): number {
  return current?.random() ?? 0;
}

/** The virtual clock, in a time zone that is always UTC. */
class VirtualDate extends globalThis.Date {
  constructor(...parts: [] | [string | number | globalThis.Date] | [number, number, ...number[]]) {
    super(timeOf(parts));
  }

  static override now(): number {
    return now();
  }

  static override parse(text: string): number {
    return parseDate(text, now());
  }

  override getTimezoneOffset(): number {
    return 0;
  }
}

function timeOf(parts: ConstructorParameters<typeof VirtualDate>): number {
  if (parts.length === 0) return now();
  if (parts.length > 1) return globalThis.Date.UTC(...(parts as [number, number]));
  return typeof parts[0] === 'string' ? parseDate(parts[0], now()) : Number(parts[0]);
}

for (const unit of ['FullYear', 'Month', 'Date', 'Day', 'Hours', 'Minutes', 'Seconds']) {
  for (const verb of ['get', 'set']) {
    const inUtc: unknown = Reflect.get(globalThis.Date.prototype, `${verb}UTC${unit}`);
    if (inUtc) Reflect.set(VirtualDate.prototype, `${verb}${unit}`, inUtc);
  }
}

export { VirtualDate as Date };

export const Intl = {
  DateTimeFormat: class extends globalThis.Intl.DateTimeFormat {
    constructor(_locale: unknown, options: globalThis.Intl.DateTimeFormatOptions = {}) {
      super('en-US', { ...options, timeZone: options.timeZone ?? 'UTC' });
    }
  },
};

export const performance = { timeOrigin: START_OF_TIME, now: (): number => now() - START_OF_TIME };

const DIGESTS: Record<string, (bytes: Uint8Array) => Uint8Array> = {
  MD5: md5,
  'SHA-1': sha1,
  'SHA-256': sha256,
};

export const crypto = {
  getRandomValues(bytes: Uint8Array): Uint8Array {
    for (let index = 0; index < bytes.length; index++) bytes[index] = seededRandom() * 256;
    return bytes;
  },
  subtle: {
    digest: (name: string, data: ArrayBuffer): Promise<Uint8Array | undefined> =>
      Promise.resolve(DIGESTS[name]?.(new Uint8Array(data))),
  },
};

interface Hasher {
  update(data: string | Uint8Array): Hasher;
  hex(): Promise<string>;
}

export function createSha1(): Hasher {
  const hash = sha1.create();
  const hasher: Hasher = {
    update: (data) => {
      hash.update(toBytes(data));
      return hasher;
    },
    hex: () => Promise.resolve(bytesToHex(hash.digest())),
  };
  return hasher;
}

/** As much of Node's `Buffer` as just-bash uses. Without one, it behaves differently in a browser. */
export const Buffer = {
  from(data: string | Uint8Array, encoding?: string): Uint8Array {
    const bytes =
      typeof data === 'string' && encoding === 'base64' ? fromBase64(data) : new Uint8Array(toBytes(data));
    const toString = (as?: string): string => {
      if (as === 'base64') return btoa(toLatin1(bytes));
      return as === 'latin1' || as === 'binary' ? toLatin1(bytes) : toText(bytes);
    };
    return Object.assign(bytes, { toString });
  },
};

/** Forgiving, like Node's: it stops at padding and skips what is not base64. */
function fromBase64(text: string): Uint8Array {
  const digits = text.replace(/=.*|[^A-Za-z\d+/]/gs, '');
  return fromLatin1(atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits));
}

export const zlib = {
  constants: { Z_BEST_SPEED: 1, Z_DEFAULT_COMPRESSION: 6, Z_BEST_COMPRESSION: 9 },
  gzipSync: (bytes: Uint8Array, { level }: GzipOptions): Uint8Array => gzipSync(bytes, { level, mtime: 0 }),
  /** A piece at a time, so that a small file cannot unpack into gigabytes. */
  gunzipSync(bytes: Uint8Array, { maxOutputLength }: { maxOutputLength: number }): Uint8Array {
    const pieces: Uint8Array[] = [];
    let length = 0;
    const stream = new Gunzip((piece) => {
      length += piece.length;
      if (length > maxOutputLength) throw new Error('decompressed data is too large');
      pieces.push(piece);
    });
    for (let start = 0; start < bytes.length; start += 4096) {
      stream.push(bytes.subarray(start, start + 4096), start + 4096 >= bytes.length);
    }
    return joinBytes(pieces);
  },
};
