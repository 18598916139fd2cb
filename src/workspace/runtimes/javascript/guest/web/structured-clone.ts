const ERRORS: Record<string, ErrorConstructor> = {
  EvalError,
  RangeError,
  ReferenceError,
  SyntaxError,
  TypeError,
  URIError,
};
const UNCLONEABLE = [Promise, WeakMap, WeakSet];

export function structuredClone(value: unknown): unknown {
  return clone(value, new Map());
}

function clone(value: unknown, copies: Map<object, object>): unknown {
  if (
    typeof value === 'function' ||
    typeof value === 'symbol' ||
    UNCLONEABLE.some((kind) => value instanceof kind)
  ) {
    throw new DOMException(`${String(value)} could not be cloned.`, 'DataCloneError');
  }
  if (typeof value !== 'object' || value === null) return value;
  const known = copies.get(value) ?? copyWhole(value);
  const copy = known ?? emptyLike(value);
  copies.set(value, copy);
  if (known) return known;

  const inner = (member: unknown): unknown => clone(member, copies);
  if (value instanceof Map && copy instanceof Map) {
    for (const [key, member] of value) copy.set(inner(key), inner(member));
  } else if (value instanceof Set && copy instanceof Set) {
    for (const member of value) copy.add(inner(member));
  } else if (value instanceof Error) {
    Object.assign(copy, { stack: value.stack });
    if ('cause' in value) Object.defineProperty(copy, 'cause', { value: inner(value.cause), writable: true });
  } else {
    for (const [key, member] of Object.entries(value)) {
      Object.defineProperty(copy, key, {
        value: inner(member),
        writable: true,
        enumerable: true,
        configurable: true,
      });
    }
  }
  return copy;
}

/** The kinds of object that hold no others. */
function copyWhole(value: object): object | undefined {
  if (Object.prototype.toString.call(value) === '[object Date]') return new Date((value as Date).getTime());
  if (value instanceof RegExp) return new RegExp(value.source, value.flags);
  if (value instanceof ArrayBuffer) return value.slice(0);
  if (value instanceof DataView)
    return new DataView(value.buffer.slice(0), value.byteOffset, value.byteLength);
  if (value instanceof Uint8Array) return new Uint8Array(value);
  if (ArrayBuffer.isView(value)) return (value as Float64Array).slice();
  const isBoxed = [Number, String, Boolean, BigInt].some((kind) => value instanceof kind);
  return isBoxed ? (Object(value.valueOf()) as object) : undefined;
}

function emptyLike(value: object): object {
  if (Array.isArray(value)) return Object.assign([], { length: value.length });
  if (value instanceof Map) return new Map();
  if (value instanceof Set) return new Set();
  return value instanceof Error ? new (ERRORS[value.name] ?? Error)(value.message) : {};
}
