const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export function toBytes(content: string | Uint8Array): Uint8Array {
  return typeof content === 'string' ? encoder.encode(content) : content;
}

export function toText(content: string | Uint8Array): string {
  return typeof content === 'string' ? content : decoder.decode(content);
}

/** One character for each byte: the form in which just-bash and `btoa` take binary data. */
export function toLatin1(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += 8192) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + 8192)) as string;
  }
  return text;
}

export function fromLatin1(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a === b || (a.length === b.length && a.every((byte, index) => byte === b[index]));
}

export function joinBytes(parts: readonly (string | Uint8Array)[]): Uint8Array {
  const chunks = parts.map(toBytes);
  const joined = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}

const filledLengths = new WeakMap<ArrayBufferLike, number>();

/**
 * Appends into spare room behind `bytes` when nobody else has used it, so that a loop of `>>` is
 * not quadratic. Older snapshots hold shorter views of the same buffer and never see the change.
 */
export function appendBytes(bytes: Uint8Array, more: Uint8Array): Uint8Array {
  const length = bytes.length + more.length;
  const hasRoom = filledLengths.get(bytes.buffer) === bytes.length && length <= bytes.buffer.byteLength;
  const grown = new Uint8Array(hasRoom ? bytes.buffer : new ArrayBuffer(length * 2), 0, length);
  if (!hasRoom) grown.set(bytes);
  grown.set(more, bytes.length);
  filledLengths.set(grown.buffer, length);
  return grown;
}

/** Each line keeps its newline, if it has one. */
export function linesWithEndings(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** The order of the C locale and of git: by code point, whatever the host's language. */
export function compareText(a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  for (let index = 0; index < shared; index++) {
    if (a[index] !== b[index]) return (a.codePointAt(index) ?? 0) - (b.codePointAt(index) ?? 0);
  }
  return a.length - b.length;
}
