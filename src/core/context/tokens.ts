import { primary, type Text } from '../text.ts';

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const BYTES_PER_TOKEN = 4;

export function byteLength(text: string): number {
  // Most text is ASCII, and encoding it only to count it is slow in a browser.
  return /[\u0080-\uffff]/.test(text) ? encoder.encode(text).length : text.length;
}

/** An estimate, not a tokenizer: UTF-8 bytes ÷ 4, rounded up. */
export function countTokens(text: Text): number {
  return Math.ceil(byteLength(primary(text)) / BYTES_PER_TOKEN);
}

const continuesCharacter = (byte: number | undefined): boolean => ((byte ?? 0) & 0xc0) === 0x80;

/** At most that many bytes from the start, never half a character. */
export function firstBytes(text: string, count: number): string {
  const bytes = encoder.encode(text);
  let end = Math.min(count, bytes.length);
  while (continuesCharacter(bytes[end])) end--;
  return decoder.decode(bytes.subarray(0, end));
}

function lastBytes(text: string, count: number): string {
  const bytes = encoder.encode(text);
  let start = Math.max(0, bytes.length - count);
  while (continuesCharacter(bytes[start])) start++;
  return decoder.decode(bytes.subarray(start));
}

/** Keeps both ends: a command says at the start what it is doing, and at the end how it went. */
export function cutMiddle(text: string, limit: number): { text: string; cut: number } {
  const cut = countTokens(text) - limit;
  if (cut <= 0) return { text, cut: 0 };
  const half = (limit * BYTES_PER_TOKEN) / 2;
  return { text: `${firstBytes(text, half)}\n…${cut} tokens truncated…\n${lastBytes(text, half)}`, cut };
}
