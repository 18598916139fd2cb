/** `@csv`, `@sh` and the like. */
import { singleQuoted } from '../../../core/quoting.ts';
import { fromLatin1, toBytes, toLatin1, toText as decode } from '../../files/bytes.ts';
import type { Machine } from '../../machine.ts';
import { unsupported } from '../commands/unsupported.ts';
import { chargeForLength } from './operators.ts';
import { described, JqError, toJson, toText, type Value } from './values.ts';

const HTML: Record<string, string> = { '<': '&lt;', '>': '&gt;', '&': '&amp;', "'": '&apos;', '"': '&quot;' };
const TSV: Record<string, string> = { '\\': '\\\\', '\t': '\\t', '\n': '\\n', '\r': '\\r' };

/** How each format joins the fields of a row, and writes a text among them. */
const ROWS: Record<string, [string, (text: string) => string]> = {
  '@csv': [',', (text) => `"${text.replaceAll('"', '""')}"`],
  '@tsv': ['\t', (text) => text.replace(/[\\\t\n\r]/g, (character) => TSV[character] ?? '')],
  '@sh': [' ', singleQuoted],
};

export function formatted(machine: Machine, format: string, value: Value): string {
  const [separator, escape] = ROWS[format] ?? [];
  if (escape) {
    const isShell = format === '@sh';
    if (!isShell && !Array.isArray(value))
      throw new JqError(`${described(machine, value)} cannot be ${format.slice(1)}-formatted, only array`);
    const fields = (Array.isArray(value) ? value : [value]).map((field) => {
      if (field instanceof Map || Array.isArray(field))
        throw new JqError(
          `${described(machine, field)} ${isShell ? 'can not be escaped for shell' : 'is not valid in a csv row'}`,
        );
      if (typeof field !== 'string') return field === null && !isShell ? '' : toJson(machine, field);
      chargeForLength(machine, field.length * 4);
      return escape(field);
    });
    return fields.join(separator);
  }
  const text = format === '@json' ? toJson(machine, value) : toText(machine, value);
  chargeForLength(machine, text.length * 4);
  if (format === '@text' || format === '@json') return text;
  if (format === '@html') return text.replace(/[<>&'"]/g, (character) => HTML[character] ?? '');
  if (format === '@uri') return encodeURIComponent(text);
  if (format === '@base64') return btoa(toLatin1(toBytes(text)));
  if (format !== '@base64d') throw unsupported(`the format ${format}`, 5);
  try {
    return decode(fromLatin1(atob(text)));
  } catch {
    throw new JqError(`${described(machine, text)} is not valid base64 data`);
  }
}
