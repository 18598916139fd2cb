import { advance, type Place } from '../../problem.ts';

/**
 * A document whose every value knows where it was written. Variants and overrides are merged as
 * trees, so a problem in the result still points at its own line. Trees are never changed in place.
 */
export type Tree = Scalar | List | Mapping;

export interface Scalar {
  kind: 'scalar';
  at: Place;
  /** As written: `true`, `007` and `1.10` stay text until the schema asks for something else. */
  text: string | null;
  /** Written without quotes. */
  plain: boolean;
  /** The file's own characters, with quotes or the block's header. */
  source: string;
}

export interface List {
  kind: 'list';
  at: Place;
  items: readonly Tree[];
}

export interface Mapping {
  kind: 'map';
  at: Place;
  entries: ReadonlyMap<string, Entry>;
}

export interface Entry {
  keyAt: Place;
  value: Tree;
}

export type KeyPath = readonly PropertyKey[];

export function textEntry(text: string, at: Place): Entry {
  return { keyAt: at, value: { kind: 'scalar', at, text, plain: false, source: '' } };
}

export function child(tree: Tree | undefined, key: PropertyKey): Tree | undefined {
  if (tree?.kind === 'map') return tree.entries.get(String(key))?.value;
  return tree?.kind === 'list' && typeof key === 'number' ? tree.items[key] : undefined;
}

export function descend(tree: Tree, path: KeyPath): Tree | undefined {
  return path.reduce<Tree | undefined>(child, tree);
}

export function textOf(tree: Tree | undefined): string | null {
  return tree?.kind === 'scalar' ? tree.text : null;
}

export function itemsOf(tree: Tree | undefined): readonly Tree[] {
  return tree?.kind === 'list' ? tree.items : [];
}

export function entriesOf(tree: Tree | undefined): ReadonlyMap<string, Entry> {
  return tree?.kind === 'map' ? tree.entries : new Map();
}

export function isNull(tree: Tree): boolean {
  return tree.kind === 'scalar' && tree.text === null;
}

/** A copy of `tree` with one key set, or removed when there is no entry. */
export function withEntry(tree: Tree, key: string, entry: Entry | undefined): Mapping {
  const entries = new Map(entriesOf(tree));
  if (entry === undefined) entries.delete(key);
  else entries.set(key, entry);
  return { kind: 'map', at: tree.at, entries };
}

/** A copy of `tree` with the value under `key` changed, if there is one. */
export function update(tree: Tree, key: string, change: (value: Tree) => Tree): Tree {
  const entry = entriesOf(tree).get(key);
  return entry === undefined ? tree : withEntry(tree, key, { ...entry, value: change(entry.value) });
}

/** Where `path` was written, or as much of it as exists. A map or a list is placed at its key. */
export function placeOf(tree: Tree, path: KeyPath, part: 'key' | 'value' = 'value'): Place {
  let here = tree;
  let keyAt = tree.at;
  for (const key of path) {
    const next = child(here, key);
    if (next === undefined) break;
    keyAt = entriesOf(here).get(String(key))?.keyAt ?? next.at;
    here = next;
  }
  return part === 'value' && textOf(here) !== null ? here.at : keyAt;
}

/** Where a character of a scalar's text is in the file. It skips white space, which indenting and folding change. */
export function placeInside(scalar: Scalar, offset: number): Place {
  let remaining = (scalar.text ?? '').slice(0, offset).replace(/\s/g, '').length;
  const opening = /^(?:[|>].*|["']|)/.exec(scalar.source)?.[0] ?? '';
  const character = opening === '"' ? /\\[nrt\n]|\\.|\S/g : opening === "'" ? /''|\S/g : /\S/g;
  for (const match of scalar.source.slice(opening.length).matchAll(character)) {
    if (/^\\[nrt\n]$/.test(match[0]) || remaining-- > 0) continue;
    return advance(scalar.at, scalar.source.slice(0, opening.length + match.index));
  }
  return advance(scalar.at, scalar.source.trimEnd());
}

/** Plain data for the schema. Only a call's `args` and an `outputSchema` are JSON, with its types. */
export function toData(tree: Tree, parentKey = ''): unknown {
  if (tree.kind === 'scalar') return tree.text;
  if (tree.kind === 'list') return tree.items.map((item) => toData(item));
  return mapEntries(tree, (value, key) => {
    if (key === 'args' && parentKey === 'call' && value.kind !== 'scalar')
      return toJson(value, survivesAsNumber);
    if (key === 'outputSchema' && parentKey === 'settings') return toJson(value, isJsonNumber);
    return toData(value, key);
  });
}

function toJson(tree: Tree, isNumber: (text: string) => boolean): unknown {
  if (tree.kind === 'list') return tree.items.map((item) => toJson(item, isNumber));
  if (tree.kind === 'map') return mapEntries(tree, (value) => toJson(value, isNumber));
  if (tree.text === null || !tree.plain) return tree.text;
  if (/^(?:true|false)$/i.test(tree.text)) return tree.text.toLowerCase() === 'true';
  return isNumber(tree.text) ? Number(tree.text) : tree.text;
}

function isJsonNumber(text: string): boolean {
  return /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text));
}

/** A tool must receive `1.10` as it was written, not as `1.1`. */
function survivesAsNumber(text: string): boolean {
  return isJsonNumber(text) && String(Number(text)) === text;
}

function mapEntries(tree: Mapping, convert: (value: Tree, key: string) => unknown): Record<string, unknown> {
  return Object.fromEntries([...tree.entries].map(([key, { value }]) => [key, convert(value, key)]));
}
