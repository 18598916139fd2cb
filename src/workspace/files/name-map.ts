import { compareText } from './bytes.ts';

/**
 * An immutable map from names to values, kept in order (a treap). A change copies about log n
 * nodes, so snapshots share nearly all of even a very large folder. `null` is the empty map.
 */
export type NameMap<T> = Branch<T> | null;

interface Branch<T> {
  readonly name: string;
  readonly value: T;
  /** Higher ranks sit nearer the root. Ranks look random, which keeps the tree shallow. */
  readonly rank: number;
  readonly left: NameMap<T>;
  readonly right: NameMap<T>;
}

export function lookUp<T>(map: NameMap<T>, name: string): T | undefined {
  let branch = map;
  while (branch && branch.name !== name) {
    branch = compareText(name, branch.name) < 0 ? branch.left : branch.right;
  }
  return branch?.value;
}

/** `undefined` removes the name. */
export function withEntry<T>(map: NameMap<T>, name: string, value: T | undefined): NameMap<T> {
  const [before, , after] = split(map, name);
  if (value === undefined) return concat(before, after);
  return concat(concat(before, { name, value, rank: rankOf(name), left: null, right: null }), after);
}

export function* entriesOf<T>(map: NameMap<T>): Generator<[string, T]> {
  if (!map) return;
  yield* entriesOf(map.left);
  yield [map.name, map.value];
  yield* entriesOf(map.right);
}

/** The names whose values are not the same object. Shared branches are skipped unread. */
export function* differences<T>(
  before: NameMap<T>,
  after: NameMap<T>,
): Generator<[string, T | undefined, T | undefined]> {
  if (before === after) return;
  if (!before) {
    for (const [name, value] of entriesOf(after)) yield [name, undefined, value];
    return;
  }
  const [left, value, right] = split(after, before.name);
  yield* differences(before.left, left);
  if (value !== before.value) yield [before.name, before.value, value];
  yield* differences(before.right, right);
}

function split<T>(map: NameMap<T>, name: string): [NameMap<T>, T | undefined, NameMap<T>] {
  if (!map) return [null, undefined, null];
  if (map.name === name) return [map.left, map.value, map.right];
  if (compareText(name, map.name) < 0) {
    const [left, value, right] = split(map.left, name);
    return [left, value, right === map.left ? map : { ...map, left: right }];
  }
  const [left, value, right] = split(map.right, name);
  return [left === map.right ? map : { ...map, right: left }, value, right];
}

function concat<T>(low: NameMap<T>, high: NameMap<T>): NameMap<T> {
  if (!low || !high) return low ?? high;
  return low.rank > high.rank
    ? { ...low, right: concat(low.right, high) }
    : { ...high, left: concat(low, high.left) };
}

function rankOf(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++) {
    hash = Math.imul(hash ^ name.charCodeAt(index), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
