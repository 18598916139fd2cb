import { detectEncoding } from '../../../core/encoding.ts';
import { mistake } from '../../mistake.ts';
import { advance, LoadError, startOf } from '../../problem.ts';

/** Reads a text file however an editor saved it: with a byte-order mark, as UTF-16, with CRLF. */
export function decodeText(file: string, content: Uint8Array | string): string {
  const text = tidy(typeof content === 'string' ? content : decodeBytes(file, content));
  const nul = text.indexOf('\0');
  if (nul === -1) return text;
  throw new LoadError(advance(startOf(file), text.slice(0, nul)), mistake('zeroByte'));
}

function tidy(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}

function decodeBytes(file: string, bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes);
  const text = tryDecoding(encoding, bytes);
  if (text !== null) return text;

  const lossy = tidy(new TextDecoder(encoding).decode(bytes));
  const place = advance(startOf(file), lossy.slice(0, Math.max(0, lossy.indexOf('\uFFFD'))));
  if (lossy.includes('\0')) throw new LoadError(place, mistake('notText'));

  throw new LoadError(place, mistake('badEncoding', { encoding: encoding.toUpperCase() }));
}

function tryDecoding(encoding: string, bytes: Uint8Array): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
