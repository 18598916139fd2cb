import { decodeFile, normalized } from '../../../decoding/text.ts';
import { mistake } from '../../mistake.ts';
import { advance, LoadError, startOf, type Place } from '../../problem.ts';

/** The text of one of a scenario's files. It throws a `LoadError` at the first place that is not text. */
export function decodeText(file: string, content: Uint8Array | string): string {
  const text = typeof content === 'string' ? normalized(content) : validText(file, content);
  if (text.includes('\0')) throw new LoadError(placeOfFirst('\0', text, file), mistake('zeroByte'));
  return text;
}

function validText(file: string, bytes: Uint8Array): string {
  const { text, isValid, encoding } = decodeFile(bytes);
  if (isValid) return text;
  throw new LoadError(
    placeOfFirst('\uFFFD', text, file),
    text.includes('\0') ? mistake('notText') : mistake('badEncoding', { encoding: encoding.toUpperCase() }),
  );
}

const placeOfFirst = (character: string, text: string, file: string): Place =>
  advance(startOf(file), text.slice(0, Math.max(0, text.indexOf(character))));
