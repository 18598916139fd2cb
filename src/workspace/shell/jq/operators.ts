/** Indexing, updating and arithmetic. */
import { COST, type Machine } from '../../machine.ts';
import { compare, described, JqError, typeOf, visit, type JqObject, type Value } from './values.ts';

/** Pays for making a text or a list, before it is made. */
export function chargeForLength(machine: Machine, length: number): void {
  machine.work((length * COST.smallStep) / 4);
}

/** How much there is to copy, without looking into the parts. */
export function sizeOf(value: Value): number {
  if (value instanceof Map) return value.size * 4;
  return typeof value === 'string' || Array.isArray(value) ? value.length : 1;
}

function cannotIndex(target: Value, key: Value): JqError {
  return new JqError(
    `Cannot index ${typeOf(target)} with ${typeof key === 'string' ? `string "${key}"` : typeOf(key)}`,
  );
}

/** A slice is asked for by an object with a start and an end. */
function bounds(key: JqObject, length: number): [number, number] {
  const [start = 0, end = length] = ['start', 'end'].map((name) => {
    const bound = key.get(name) ?? undefined;
    if (bound === undefined) return undefined;
    if (typeof bound !== 'number')
      throw new JqError('Start and end indices of an array slice must be numbers');
    return Math.max(0, Math.min(length, bound < 0 ? length + bound : bound));
  });
  return [Math.floor(start), Math.ceil(Math.max(start, end))];
}

export function get(machine: Machine, target: Value, key: Value): Value {
  if (target === null && !Array.isArray(key) && key !== null && typeof key !== 'boolean') return null;
  if (target instanceof Map && typeof key === 'string') return target.get(key) ?? null;
  if (Array.isArray(target) && typeof key === 'number')
    return Number.isInteger(key) ? (target.at(key) ?? null) : null;
  if (!(key instanceof Map) || (!Array.isArray(target) && typeof target !== 'string'))
    throw cannotIndex(target, key);
  chargeForLength(machine, target.length);
  if (Array.isArray(target)) return target.slice(...bounds(key, target.length));
  const characters = Array.from(target);
  return characters.slice(...bounds(key, characters.length)).join('');
}

export function entriesOf(machine: Machine, value: Value): Iterable<[Value, Value]> {
  if (value instanceof Map || Array.isArray(value)) return value.entries();
  throw new JqError(`Cannot iterate over ${described(machine, value)}`);
}

export function getPath(machine: Machine, target: Value, path: Value[]): Value {
  return path.reduce<Value>((part, key) => get(machine, part, key), target);
}

/** With `undefined` for a value, deletes what is at the path. */
export function setPath(
  machine: Machine,
  target: Value,
  path: Value[],
  value: Value | undefined,
  depth = 0,
): Value {
  visit(machine, null, depth);
  const key = path[depth];
  if (key === undefined) return value ?? null;
  const old = get(machine, target, key);
  const isLast = depth === path.length - 1;
  if (value === undefined && (target === null || (old === null && !isLast))) return target;
  const part = isLast ? value : setPath(machine, old, path, value, depth + 1);
  if (typeof key === 'string') {
    const object: JqObject = new Map(target instanceof Map ? target : []);
    chargeForLength(machine, object.size * 4);
    if (part === undefined) object.delete(key);
    return part === undefined ? object : object.set(key, part);
  }
  if (target !== null && !Array.isArray(target))
    throw new JqError(`Cannot update field at object index of ${typeOf(target)}`);
  const items = target ?? [];
  chargeForLength(machine, items.length);
  if (key instanceof Map) {
    if (part !== undefined && !Array.isArray(part))
      throw new JqError('A slice of an array can only be assigned another array');
    const [start, end] = bounds(key, items.length);
    return items.slice(0, start).concat(part ?? [], items.slice(end));
  }
  const position = Math.floor(Number(key)) + (Number(key) < 0 ? items.length : 0);
  if (position < 0) throw new JqError('Out of bounds negative array index');
  if (part === undefined) return items.toSpliced(position, 1);
  const gap = Math.max(0, position + 1 - items.length);
  chargeForLength(machine, gap * 8);
  return items.concat(Array.from({ length: gap }, () => null)).with(position, part);
}

export function deletePaths(machine: Machine, target: Value, paths: Value[][]): Value {
  // From the last, so that a deletion moves nothing that is still to be deleted.
  const ordered = paths.toSorted((a, b) => compare(machine, b, a));
  return ordered
    .filter((path, position) => position === 0 || compare(machine, path, ordered[position - 1] ?? null) !== 0)
    .reduce<Value>((left, path) => setPath(machine, left, path, undefined), target);
}

function add(machine: Machine, a: Value, b: Value): Value | undefined {
  if (a === null || b === null) return a ?? b;
  chargeForLength(machine, sizeOf(a) + sizeOf(b));
  if (typeof a === 'string' && typeof b === 'string') return a + b;
  if (Array.isArray(a) && Array.isArray(b)) return a.concat(b);
  if (a instanceof Map && b instanceof Map) return new Map([...a, ...b]);
  return undefined;
}

function merged(machine: Machine, a: JqObject, b: JqObject, depth = 0): JqObject {
  const result = new Map(a);
  chargeForLength(machine, a.size * 4);
  for (const [key, value] of b) {
    visit(machine, value, depth);
    const old = a.get(key);
    result.set(
      key,
      old instanceof Map && value instanceof Map ? merged(machine, old, value, depth + 1) : value,
    );
  }
  return result;
}

export function split(machine: Machine, text: string, separator: string): string[] {
  chargeForLength(machine, text.length * 4);
  return text === '' ? [] : separator === '' ? Array.from(text) : text.split(separator);
}

function mixed(machine: Machine, operator: string, a: Value, b: Value): Value | undefined {
  if (operator === '+') return add(machine, a, b);
  if (operator === '-' && Array.isArray(a) && Array.isArray(b))
    return a.filter((item) => b.every((other) => compare(machine, item, other) !== 0));
  if (operator === '/' && typeof a === 'string' && typeof b === 'string') return split(machine, a, b);
  if (operator !== '*') return undefined;
  if (a instanceof Map && b instanceof Map) return merged(machine, a, b);
  const [text, times] = typeof a === 'string' ? [a, b] : [b, a];
  if (typeof text !== 'string' || typeof times !== 'number') return undefined;
  if (!(times > 0)) return null;
  chargeForLength(machine, text.length * times * 8);
  return text.repeat(Math.max(1, times));
}

const COMPARISONS: Record<string, (order: number) => boolean> = {
  '==': (order) => order === 0,
  '!=': (order) => order !== 0,
  '<': (order) => order < 0,
  '<=': (order) => order <= 0,
  '>': (order) => order > 0,
  '>=': (order) => order >= 0,
};
const ARITHMETIC: Record<string, [string, (a: number, b: number) => number]> = {
  '+': ['added', (a, b) => a + b],
  '-': ['subtracted', (a, b) => a - b],
  '*': ['multiplied', (a, b) => a * b],
  '/': ['divided', (a, b) => a / b],
  '%': ['divided', (a, b) => Math.trunc(a) % Math.trunc(b) || 0],
};

export function operate(machine: Machine, operator: string, a: Value, b: Value): Value {
  const comparison = COMPARISONS[operator];
  if (comparison) return comparison(compare(machine, a, b));
  const [verb, calculate] = ARITHMETIC[operator] ?? [];
  const dividesByZero = verb === 'divided' && typeof a === 'number' && b === 0;
  if (calculate && typeof a === 'number' && typeof b === 'number' && !dividesByZero) return calculate(a, b);
  const result = mixed(machine, operator, a, b);
  if (result !== undefined) return result;
  const reason = dividesByZero ? ' because the divisor is zero' : '';
  throw new JqError(`${described(machine, a)} and ${described(machine, b)} cannot be ${verb}${reason}`);
}
