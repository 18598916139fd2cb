import { isJsonObject, type JsonObject } from '../core/tools/json-object.ts';

/** A record of another program may have any shape. These read it without trusting it. */
export type Json = JsonObject;

export const objectOf = (value: unknown): Json => (isJsonObject(value) ? value : {});
export const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const stringOf = (value: unknown): string => (typeof value === 'string' ? value : '');
export const idOf = (value: unknown): string => (typeof value === 'number' ? String(value) : stringOf(value));
/** A whole number, which an exporter may have put in quotes. */
export const codeOf = (value: unknown): number | null =>
  Number.isSafeInteger(value) || /^-?\d{1,15}$/.test(stringOf(value)) ? Number(value) : null;
export const countOf = (value: unknown): number => Math.max(0, codeOf(value) ?? 0);

/** `undefined` if it is not JSON. */
export function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Never throws, however deep the value is. */
export function written(value: unknown): string {
  try {
    return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  } catch {
    return '…';
  }
}

const TERMINAL_CODES = /\u001B(?:\[[\d;:?]*[ -/]*[@-~]|\][^\u0007\u001B]*(?:\u0007|\u001B\\))/g;

/** Text that may be a string, a list of parts or nothing, without a terminal's colours. */
export function textOf(content: unknown): string {
  const partOf = (part: unknown): string => {
    const { text, type } = objectOf(part);
    return stringOf(part) || stringOf(text) || (stringOf(type).includes('image') ? '[image]' : '');
  };
  const text = Array.isArray(content) ? content.map(partOf).filter(Boolean).join('\n') : partOf(content);
  return text.replace(TERMINAL_CODES, '').replaceAll('\r\n', '\n');
}
