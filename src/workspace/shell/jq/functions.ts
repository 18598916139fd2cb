/** The builtins that take values and give one. */
import { toBytes } from '../../files/bytes.ts';
import type { Machine } from '../../machine.ts';
import { unsupported } from '../commands/unsupported.ts';
import { parseDate } from '../dates.ts';
import { internals } from '../internals.ts';
import { strftime } from '../strftime.ts';
import { JsonError, readJson } from './json.ts';
import { deletePaths, setPath, split } from './operators.ts';
import {
  compare,
  described,
  JqError,
  sortedKeys,
  toJson,
  toText,
  typeOf,
  visit,
  type JqObject,
  type Value,
} from './values.ts';

export type PlainFunction = (machine: Machine, input: Value, ...args: Value[]) => Value;

function wrong(machine: Machine, value: Value, problem: string): never {
  throw new JqError(`${described(machine, value)} ${problem}`);
}

function text(machine: Machine, value: Value, problem = 'is not a string'): string {
  return typeof value === 'string' ? value : wrong(machine, value, problem);
}

export function list(machine: Machine, value: Value, problem = 'is not an array'): Value[] {
  return Array.isArray(value) ? value : wrong(machine, value, problem);
}

export function number(machine: Machine, value: Value, problem = 'number required'): number {
  return typeof value === 'number' ? value : wrong(machine, value, problem);
}

function keys(machine: Machine, value: Value, sorted: boolean): Value[] {
  if (value instanceof Map) return sorted ? sortedKeys(value) : [...value.keys()];
  return [...list(machine, value, 'has no keys').keys()];
}

function contains(machine: Machine, a: Value, b: Value, depth = 0): boolean {
  visit(machine, a, depth);
  const within = (whole: Value | undefined, part: Value): boolean =>
    whole !== undefined && contains(machine, whole, part, depth + 1);
  if (typeof a === 'string' && typeof b === 'string') return a.includes(b);
  if (Array.isArray(a) && Array.isArray(b)) return b.every((part) => a.some((whole) => within(whole, part)));
  if (a instanceof Map && b instanceof Map) return [...b].every(([key, part]) => within(a.get(key), part));
  if (depth === 0 && typeOf(a) !== typeOf(b))
    wrong(machine, a, `and ${described(machine, b)} cannot have their containment checked`);
  return a === b;
}

function indices(machine: Machine, input: Value, sought: Value): Value {
  if (input === null) return null;
  const whole: Value[] = typeof input === 'string' ? [...toBytes(input)] : list(machine, input);
  const part =
    typeof input === 'string'
      ? [...toBytes(text(machine, sought))]
      : Array.isArray(sought)
        ? sought
        : [sought];
  const fitsAt = (start: number): boolean =>
    part.length > 0 &&
    start + part.length <= whole.length &&
    part.every((item, offset) => compare(machine, item, whole[start + offset] ?? null) === 0);
  return [...whole.keys()].filter(fitsAt);
}

/** The items with equal keys together, in the order of the keys. */
function groups(machine: Machine, input: Value, given: Value): Value[][] {
  const sortKeys = list(machine, given);
  const pairs = list(machine, input, 'cannot be sorted, as it is not an array').map((item, position) => ({
    item,
    key: sortKeys[position] ?? null,
  }));
  const result: Value[][] = [];
  for (const [position, { item, key }] of pairs.sort((a, b) => compare(machine, a.key, b.key)).entries()) {
    if (position === 0 || compare(machine, key, pairs[position - 1]?.key ?? null) !== 0) result.push([]);
    result.at(-1)?.push(item);
  }
  return result;
}

export function fromJson(source: string): Value {
  try {
    const [first, second] = readJson(source);
    if (first && !second) return first.value;
    throw new JsonError(first ? 'Unexpected extra JSON values' : 'Expected JSON value');
  } catch (error) {
    throw error instanceof JsonError ? new JqError(`${error.message} (while parsing '${source}')`) : error;
  }
}

/** Every match if the flags hold `g`, and otherwise the first. */
function matches(machine: Machine, input: Value, pattern: Value, given: Value): Value[] {
  const subject = text(machine, input, 'cannot be matched, as it is not a string');
  const [source, flags] = [text(machine, pattern), text(machine, given ?? '')];
  if (/[^gi]/.test(flags) || /\(\?<?[=!]|\\[1-9]/.test(source))
    throw unsupported('a pattern with look-around, back-references or flags other than g and i', 5);
  const groupStarts = [...source.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|(\()(?:\?<(\w+)>|(?!\?))/gs)].filter(
    (token) => token[1],
  );
  let regex;
  try {
    regex = internals.linearRegex(source.replace(/\(\?<(?=\w)/g, '(?P<'), flags.includes('i') ? 'gi' : 'g');
  } catch (error) {
    if (machine.stopped) throw error;
    throw new JqError(`Regex failure: ${source} is not a valid pattern`);
  }
  const piece = (part: string | undefined, at: number): JqObject => {
    visit(machine, subject);
    const offset = part === undefined ? -1 : Array.from(subject.slice(0, subject.indexOf(part, at))).length;
    return new Map<string, Value>([
      ['offset', offset],
      ['length', Array.from(part ?? '').length],
      ['string', part ?? null],
    ]);
  };
  const found: Value[] = [];
  for (const match of regex.matchAll(subject)) {
    const captures = groupStarts.map((start, group) =>
      piece(match[group + 1] ?? undefined, match.index ?? 0).set('name', start[2] ?? null),
    );
    found.push(piece(match[0], match.index ?? 0).set('captures', captures));
    if (!flags.includes('g')) break;
  }
  return found;
}

const round = (value: number): number => Math.sign(value) * Math.round(Math.abs(value));
const MATH = {
  floor: Math.floor,
  ceil: Math.ceil,
  sqrt: Math.sqrt,
  fabs: Math.abs,
  trunc: Math.trunc,
  round,
  log: Math.log,
  log2: Math.log2,
  log10: Math.log10,
  exp: Math.exp,
};

export const FUNCTIONS: Record<string, PlainFunction> = {
  ...Object.fromEntries(
    Object.entries(MATH).map(([name, calculate]): [string, PlainFunction] => [
      `${name}/0`,
      (machine, input) => calculate(number(machine, input)),
    ]),
  ),
  'pow/2': (machine, _input, base = null, power = null) => number(machine, base) ** number(machine, power),
  '_negate/0': (machine, input) => -number(machine, input, 'cannot be negated'),
  'infinite/0': () => Infinity,
  'nan/0': () => NaN,
  'isnan/0': (_machine, input) => Number.isNaN(input),
  'now/0': (machine) => machine.clock.now() / 1000,
  'type/0': (_machine, input) => typeOf(input),
  'length/0': (machine, input) => {
    if (input instanceof Map) return input.size;
    if (typeof input === 'string' || Array.isArray(input))
      return typeof input === 'string' ? Array.from(input).length : input.length;
    return Math.abs(number(machine, input ?? 0, 'has no length'));
  },
  'utf8bytelength/0': (machine, input) => toBytes(text(machine, input)).length,
  'keys/0': (machine, input) => keys(machine, input, true),
  'keys_unsorted/0': (machine, input) => keys(machine, input, false),
  'has/1': (_machine, input, key = null) => {
    if (input instanceof Map && typeof key === 'string') return input.has(key);
    if (Array.isArray(input) && typeof key === 'number') return key >= 0 && key < input.length;
    if (input === null) return false;
    throw new JqError(`Cannot check whether ${typeOf(input)} has a ${typeOf(key)} key`);
  },
  'contains/1': (machine, input, part = null) => contains(machine, input, part),
  'indices/1': (machine, input, part = null) => indices(machine, input, part),
  'tostring/0': (machine, input) => toText(machine, input),
  'tojson/0': (machine, input) => toJson(machine, input),
  'fromjson/0': (machine, input) => fromJson(text(machine, input, 'only strings can be parsed')),
  'tonumber/0': (machine, input) =>
    number(machine, typeof input === 'string' ? fromJson(input) : input, 'cannot be parsed as a number'),
  'ascii_downcase/0': (machine, input) =>
    text(machine, input).replace(/[A-Z]+/g, (part) => part.toLowerCase()),
  'ascii_upcase/0': (machine, input) => text(machine, input).replace(/[a-z]+/g, (part) => part.toUpperCase()),
  'explode/0': (machine, input) =>
    Array.from(text(machine, input), (character) => character.codePointAt(0) ?? 0),
  'implode/0': (machine, input) =>
    list(machine, input)
      .map((code) => String.fromCodePoint(number(machine, code)))
      .join(''),
  'startswith/1': (machine, input, part = null) => text(machine, input).startsWith(text(machine, part)),
  'endswith/1': (machine, input, part = null) => text(machine, input).endsWith(text(machine, part)),
  'split/1': (machine, input, separator = null) =>
    split(machine, text(machine, input), text(machine, separator)),
  '_join/1': (machine, input, separator = null) => {
    const parts = list(machine, input).map((item) => {
      visit(machine, item);
      visit(machine, separator);
      return typeof item === 'object' && item !== null
        ? wrong(machine, '', `and ${described(machine, item)} cannot be added`)
        : toText(machine, item ?? '');
    });
    return parts.join(text(machine, separator ?? ''));
  },
  '_matches/2': (machine, input, pattern = null, flags = null) => matches(machine, input, pattern, flags),
  '_groups/1': (machine, input, sortKeys = null) => groups(machine, input, sortKeys),
  'setpath/2': (machine, input, path = null, value = null) =>
    setPath(machine, input, list(machine, path), value),
  'delpaths/1': (machine, input, paths = null) =>
    deletePaths(
      machine,
      input,
      list(machine, paths).map((path) => list(machine, path)),
    ),
  'strftime/1': (machine, input, format = null) =>
    strftime(text(machine, format), number(machine, input) * 1000),
  'fromdate/0': (machine, input) => {
    const date = text(machine, input);
    if (/^\d+-\d+-\d+T\d+:\d+:\d+Z$/.test(date)) return parseDate(date, 0) / 1000;
    throw new JqError(`date "${date}" does not match format "%Y-%m-%dT%H:%M:%SZ"`);
  },
};
