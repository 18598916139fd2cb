/** Node's `deepStrictEqual`, or with `strict` off its `deepEqual`. */
export function isDeepEqual(a: unknown, b: unknown, strict: boolean, open: [object, object][] = []): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
    return strict ? Object.is(a, b) : isLooselyEqual(a, b);
  }
  // A pair that is being compared already is part of a cycle.
  if (a === b || open.some(([left, right]) => left === a && right === b)) return true;
  if (tag(a) !== tag(b) || (strict && Object.getPrototypeOf(a) !== Object.getPrototypeOf(b))) return false;
  if (!Object.is(essence(a), essence(b))) return false;

  const path: [object, object][] = [...open, [a, b]];
  const same = (left: unknown, right: unknown): boolean => isDeepEqual(left, right, strict, path);
  if (a instanceof Map || a instanceof Set) {
    const unmatched: unknown[] = [...(b as Iterable<unknown>)];
    for (const member of a) {
      const index = unmatched.findIndex((other) => same(member, other));
      if (index < 0) return false;
      unmatched.splice(index, 1);
    }
  }
  const isEnumerable = (object: object, key: PropertyKey): boolean =>
    Object.prototype.propertyIsEnumerable.call(object, key);
  const keysOf = (object: object): PropertyKey[] =>
    strict ? Reflect.ownKeys(object).filter((key) => isEnumerable(object, key)) : Object.keys(object);
  const keys = keysOf(a);
  return (
    keys.length === keysOf(b).length &&
    keys.every((key) => isEnumerable(b, key) && same(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

export function isLooselyEqual(a: unknown, b: unknown): boolean {
  // oxlint-disable-next-line eqeqeq -- This is what `assert.equal` means.
  return a == b || Object.is(a, b);
}

export function tag(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

/** What an object holds apart from its enumerable properties. */
function essence(value: object): unknown {
  if (Array.isArray(value)) return value.length;
  if (value instanceof Map || value instanceof Set) return value.size;
  if (value instanceof ArrayBuffer) return new Uint8Array(value).join();
  if (value instanceof Error || value instanceof RegExp || tag(value) === 'URL')
    return (value as Error).toString();
  return /^(Date|Number|String|Boolean|BigInt)$/.test(tag(value)) ? value.valueOf() : undefined;
}
