/** jq's values. An object is a `Map`, since a plain one would move keys such as "1" to the front. */
import { compareText } from '../../files/bytes.ts';
import { COST, type Machine } from '../../machine.ts';
import { unsupported } from '../commands/unsupported.ts';

export type Value = null | boolean | number | string | Value[] | JqObject;
export type JqObject = Map<string, Value>;

export const DEEPEST_VALUE = 256;
/** A value may hold another many times over, so one that fits in memory can still be too big to print. */
const MOST_PARTS = 1_000_000;
const TYPES = ['null', 'boolean', 'number', 'string', 'array', 'object'];

/** What `try` can catch. */
export class JqError extends Error {
  readonly value: Value;

  constructor(value: Value) {
    super();
    this.value = value;
  }
}

export function typeOf(value: Value): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

export function isTrue(value: Value): boolean {
  return value !== null && value !== false;
}

export function sortedKeys(object: JqObject): string[] {
  return [...object.keys()].sort(compareText);
}

/** Counts a visit to one part of a value. */
export function visit(machine: Machine, value: Value, depth = 0): void {
  machine.work(COST.jqPart + (typeof value === 'string' ? value.length * COST.byte * COST.jqPart : 0));
  if (depth > DEEPEST_VALUE) throw unsupported(`a value nested more than ${DEEPEST_VALUE} deep`, 5);
}

export function compare(machine: Machine, a: Value, b: Value, depth = 0): number {
  visit(machine, a, depth);
  if (typeof a === 'string' && typeof b === 'string') return compareText(a, b);
  if (Array.isArray(a) && Array.isArray(b)) {
    for (let index = 0; index < a.length && index < b.length; index++) {
      const order = compare(machine, a[index] ?? null, b[index] ?? null, depth + 1);
      if (order !== 0) return order;
    }
    return a.length - b.length;
  }
  if (a instanceof Map && b instanceof Map) {
    const keys = sortedKeys(a);
    const valuesOf = (object: JqObject): Value[] => keys.map((key) => object.get(key) ?? null);
    return compare(machine, keys, sortedKeys(b), depth) || compare(machine, valuesOf(a), valuesOf(b), depth);
  }
  if (typeOf(a) !== typeOf(b)) return TYPES.indexOf(typeOf(a)) - TYPES.indexOf(typeOf(b));
  return a === b ? 0 : Number(a) > Number(b) ? 1 : -1;
}

function formatNumber(given: number): string {
  if (Number.isNaN(given)) return 'null';
  if (Object.is(given, -0)) return '-0';
  const number = Math.max(-Number.MAX_VALUE, Math.min(given, Number.MAX_VALUE));
  const [digits = '', power = ''] = number.toExponential().split('e');
  const isPlain = Number(power) >= -4 && Number(power) < digits.replace(/\D/g, '').length + 15;
  if (!isPlain) return `${digits}e${power.replace(/^([-+])(\d)$/, '$10$2')}`;
  return Math.abs(number) < 1e21
    ? String(number)
    : digits.replace('.', '').padEnd(Number(power) + (number < 0 ? 2 : 1), '0');
}

export interface Layout {
  /** With none, all is on one line. */
  indent?: string;
  sortsKeys?: boolean;
}

export function toJson(
  machine: Machine,
  value: Value,
  layout: Layout = {},
  depth = 0,
  size = { parts: 0 },
): string {
  visit(machine, value, depth);
  if (++size.parts > MOST_PARTS) machine.outOfCompute('size');
  if (typeof value === 'number') return formatNumber(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value).replaceAll('\x7f', '\\u007f');
  const { indent = '' } = layout;
  const inner = (part: Value): string => toJson(machine, part, layout, depth + 1, size);
  const parts = Array.isArray(value)
    ? value.map(inner)
    : (layout.sortsKeys ? sortedKeys(value) : [...value.keys()]).map(
        (key) => `${inner(key)}:${indent && ' '}${inner(value.get(key) ?? null)}`,
      );
  const margin = indent && parts.length > 0 ? `\n${indent.repeat(depth)}` : '';
  const body = parts.map((part) => margin + indent + part).join(',') + margin;
  return Array.isArray(value) ? `[${body}]` : `{${body}}`;
}

export function toText(machine: Machine, value: Value): string {
  return typeof value === 'string' ? value : toJson(machine, value);
}

/** As jq's messages name a value: `string ("a long te...)`. */
export function described(machine: Machine, value: Value): string {
  const text = toJson(machine, value);
  return `${typeOf(value)} (${text.length > 14 ? `${text.slice(0, 11)}...` : text})`;
}
