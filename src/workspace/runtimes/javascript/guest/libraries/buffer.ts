import { Buffer } from 'buffer/index.js';
import { notSimulated } from '../runtime/errors.ts';

// The package predates `base64url`. It reads that alphabet already, as `base64`.
const { from } = Buffer;
const { toString } = Buffer.prototype;
Buffer.from = ((value: string, encoding?: string, length?: number) =>
  Reflect.apply(from, Buffer, [
    value,
    encoding === 'base64url' ? 'base64' : encoding,
    length,
  ]) as Buffer) as typeof from;
Buffer.prototype.toString = function (this: Buffer, encoding, ...range): string {
  if (encoding !== 'base64url') return toString.call(this, encoding, ...range);
  return toString
    .call(this, 'base64', ...range)
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
};

class TextEncoder {
  readonly encoding = 'utf-8';

  encode(text = ''): Uint8Array {
    return new Uint8Array(Buffer.from(String(text)));
  }
}

class TextDecoder {
  readonly encoding = 'utf-8';

  constructor(label = 'utf-8') {
    if (!/^utf-?8$/i.test(label)) throw notSimulated(`Decoding ${label}`);
  }

  decode(input: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0)): string {
    const bytes = ArrayBuffer.isView(input)
      ? Buffer.from(input.buffer as ArrayBuffer, input.byteOffset, input.byteLength)
      : Buffer.from(input);
    return bytes.toString().replace(/^\uFEFF/, '');
  }
}

function btoa(text: string): string {
  if (/[^\0-\xff]/.test(text)) throw new DOMException('Invalid character', 'InvalidCharacterError');
  return Buffer.from(String(text), 'latin1').toString('base64');
}

function atob(text: string): string {
  if (/[^A-Za-z\d+/=\s]/.test(text)) throw new DOMException('Invalid character', 'InvalidCharacterError');
  return Buffer.from(String(text), 'base64').toString('latin1');
}

export default { Buffer, TextEncoder, TextDecoder, atob, btoa };
