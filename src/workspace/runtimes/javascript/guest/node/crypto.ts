/** Hashes are real. Randomness is seeded, and so is fit for nothing secret. */
import { hmac } from '@noble/hashes/hmac.js';
import { md5, sha1 } from '@noble/hashes/legacy.js';
import { sha256, sha384, sha512 } from '@noble/hashes/sha2.js';
import type { CHash } from '@noble/hashes/utils.js';
import { notSimulated } from '../runtime/errors.ts';
import { host, library } from '../runtime/host.ts';
import { lacking } from './members.ts';

type Data = string | Uint8Array;

const HASHES: Record<string, CHash> = { md5, sha1, sha256, sha384, sha512 };

function hashNamed(name: string): CHash {
  const hash = HASHES[name.toLowerCase().replace('-', '')];
  if (!hash) throw notSimulated(`The hash ${name}`);
  return hash;
}

function toBytes(data: Data, encoding?: string): Uint8Array {
  return new Uint8Array(library('buffer').Buffer.from(data as string, encoding));
}

class Hash {
  readonly #state: { update(bytes: Uint8Array): unknown; digest(): Uint8Array };

  constructor(state: { update(bytes: Uint8Array): unknown; digest(): Uint8Array }) {
    this.#state = state;
  }

  update(data: Data, encoding?: string): this {
    this.#state.update(toBytes(data, encoding));
    return this;
  }

  digest(encoding?: string): Data {
    const bytes = library('buffer').Buffer.from(this.#state.digest());
    return encoding ? bytes.toString(encoding) : bytes;
  }
}

function getRandomValues<View extends ArrayBufferView>(view: View): View {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  // Not `Math.random`, which a test may have mocked.
  let bits = 0;
  for (let index = 0; index < bytes.length; index++) {
    bits = index % 4 === 0 ? Math.floor(host('random') * 2 ** 32) : bits >>> 8;
    bytes[index] = bits;
  }
  return view;
}

function randomUUID(): string {
  const digits = [...getRandomValues(new Uint8Array(16))].flatMap((byte) => [byte >> 4, byte & 15]);
  return 'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot) => {
    const digit = digits.pop() ?? 0;
    return (slot === 'x' ? digit : 8 + (digit % 4)).toString(16);
  });
}

export const webcrypto = {
  getRandomValues,
  randomUUID,
  subtle: {
    ...lacking('crypto.subtle', 'encrypt decrypt sign verify generateKey importKey deriveKey deriveBits'),
    digest: async (name: string, data: Uint8Array): Promise<ArrayBufferLike> =>
      hashNamed(name)(toBytes(data)).buffer,
  },
};

export const crypto = {
  ...lacking(
    'crypto',
    'createCipheriv createDecipheriv createSign generateKeyPairSync pbkdf2 pbkdf2Sync scrypt scryptSync',
  ),
  ...webcrypto,
  webcrypto,
  createHash: (name: string): Hash => new Hash(hashNamed(name).create()),
  createHmac: (name: string, key: Data): Hash => new Hash(hmac.create(hashNamed(name), toBytes(key))),
  randomBytes: (size: number): Uint8Array => getRandomValues(library('buffer').Buffer.alloc(size)),
  randomInt(first: number, second?: number): number {
    const [least, limit] = second === undefined ? [0, first] : [first, second];
    return least + Math.floor(host('random') * (limit - least));
  },
  timingSafeEqual(a: Uint8Array, b: Uint8Array): boolean {
    if (a.length !== b.length) throw new RangeError('Input buffers must have the same byte length');
    return a.every((byte, index) => byte === b[index]);
  },
};
