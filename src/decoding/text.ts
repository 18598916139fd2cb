/** The one place where the bytes of a user's file become text. Files are UTF-8 or UTF-16; no other encoding is tried. */
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

/**
 * The encoding of a file without a byte-order mark, by the rule of YAML 1.2 (section 5.2): the first
 * character is ASCII, so in UTF-16 one of its two bytes is zero. Neither `TextDecoder` nor `yaml` applies it.
 */
function unmarkedEncoding([first, second]: Uint8Array): string {
  return first === 0 ? 'utf-16be' : second === 0 ? 'utf-16le' : 'utf-8';
}

/** For a file that arrives in pieces, given the first. Bytes that are not valid come out as U+FFFD. */
export function decoderFor(start: Uint8Array, options?: TextDecoderOptions): TextDecoder {
  return new TextDecoder(getBOMEncoding(start) ?? unmarkedEncoding(start), options);
}

export interface Decoded {
  /** It has U+FFFD in place of any bytes that are not valid. */
  text: string;
  isValid: boolean;
  encoding: string;
}

export function decodeFile(bytes: Uint8Array): Decoded {
  const strict = decoderFor(bytes, { fatal: true });
  const { encoding } = strict;
  try {
    return { text: normalized(strict.decode(bytes)), isValid: true, encoding };
  } catch {
    return { text: normalized(decoderFor(bytes).decode(bytes)), isValid: false, encoding };
  }
}

/** Drops any further byte-order marks at the start, and turns every kind of line ending into LF. */
export function normalized(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}
