/** Changes to a YAML or JSON text that touch one entry, so that comments and layout stay as written. */
import { isAlias, isMap, isScalar, isSeq, parseDocument } from 'yaml';
import type { Document, Pair, ParsedNode, YAMLMap, YAMLSeq } from 'yaml';
import { toYaml } from './yaml-text.ts';

export type Path = readonly (string | number)[];
type ParsedPair = Pair<ParsedNode, ParsedNode | null>;
type Item = ParsedNode | ParsedPair;

const parse = (text: string): Document.Parsed =>
  parseDocument(text, { schema: 'failsafe', uniqueKeys: false });

const pairOf = (map: YAMLMap.Parsed, key: string | number): ParsedPair | undefined =>
  map.items.find((pair) => isScalar(pair.key) && pair.key.value === String(key));

function nodeAt(document: Document.Parsed, path: Path): ParsedNode | null {
  let node: ParsedNode | null = document.contents;
  for (const key of path) {
    const next: ParsedNode | null | undefined = isMap(node)
      ? pairOf(node, key)?.value
      : isSeq(node)
        ? node.items[Number(key)]
        : null;
    node = (isAlias(next) ? (next.resolve(document) as ParsedNode | undefined) : next) ?? null;
  }
  return node;
}

const startOf = (item: Item): number => ('key' in item ? item.key : item).range[0];

/** Where its last character is. The comments below a block belong to what follows. */
function endOf(item: Item): number {
  if ('key' in item) {
    const { key, value } = item;
    return value === null || value.range[0] === value.range[1] ? key.range[1] + 1 : endOf(value);
  }
  const last = (isMap(item) || isSeq(item)) && !item.flow ? item.items.at(-1) : undefined;
  return last === undefined ? item.range[1] : endOf(last);
}

const lineStart = (text: string, offset: number): number => text.slice(0, offset).lastIndexOf('\n') + 1;
const columnOf = (text: string, offset: number): number => offset - lineStart(text, offset);
const lineEnd = (text: string, offset: number): number => text.indexOf('\n', offset - 1) + 1 || text.length;

const splice = (text: string, from: number, to: number, insert: string): string =>
  text.slice(0, from) + insert + text.slice(to);

const indented = (yaml: string, column: number): string =>
  yaml.replace(/(?<=^|\n)(?=[^\n])/g, ' '.repeat(column));

const LONGEST_FLOW_LINE = 200;

/** JSON without its outer brackets. If it is long, it is laid out on lines that are indented beyond `column`. */
function flowText(data: object, column: number): string {
  const json = JSON.stringify(data).slice(1, -1);
  return json.length <= LONGEST_FLOW_LINE
    ? json
    : indented(JSON.stringify(data, null, 2).slice(1, -2), column);
}

/** Adds entries to a map, or items to a list, so that the first of them has that index. */
function insert(text: string, into: YAMLMap.Parsed | YAMLSeq.Parsed, index: number, data: object): string {
  const previous: Item | undefined = into.items[index - 1];
  if (into.flow) {
    const json = flowText(data, /^[ -]*/.exec(text.slice(lineStart(text, into.range[0])))?.[0].length ?? 0);
    const at = previous ? endOf(previous) : into.range[0] + 1;
    return splice(text, at, at, previous ? `, ${json}` : into.items.length > 0 ? `${json}, ` : json);
  }
  const [start] = into.range;
  const column = columnOf(text, start);
  const lines = indented(toYaml(data), column);
  if (!previous) return splice(text, start, start, lines.slice(column) + ' '.repeat(column));
  const at = lineEnd(text, endOf(previous));
  return splice(text, at, at, text[at - 1] === '\n' ? lines : `\n${lines}`);
}

/** Writes `data` where the entry under `path` stands. */
export function replaceEntry(text: string, path: Path, data: Readonly<Record<string, unknown>>): string {
  const map = nodeAt(parse(text), path.slice(0, -1));
  const pair = isMap(map) ? pairOf(map, path.at(-1) ?? '') : undefined;
  if (!isMap(map) || !pair) return text;
  const start = startOf(pair);
  if (map.flow) return splice(text, start, endOf(pair), JSON.stringify(data).slice(1, -1));
  const column = columnOf(text, start);
  const end = lineEnd(text, endOf(pair));
  const old = isScalar(pair.value) ? pair.value : null;
  const comment = old?.type?.startsWith('BLOCK')
    ? old.comment
    : /#(.*)/.exec(text.slice(endOf(pair), end))?.[1];
  const lines = indented(toYaml(data, { anchor: old?.anchor, comment }), column);
  return splice(text, start, end, lines.slice(column));
}

/** Sets keys of the map under `path`, making the map if need be. New keys go last. */
export function setKeys(text: string, path: Path, data: Readonly<Record<string, unknown>>): string {
  const map = nodeAt(parse(text), path);
  if (!isMap(map))
    return path.length === 0 ? text : setKeys(text, path.slice(0, -1), { [path.at(-1)!]: data });
  const entries = Object.entries(data);
  const fresh = entries.filter(([key]) => !pairOf(map, key));
  return entries
    .filter(([key]) => pairOf(map, key))
    .reduce(
      (edited, [key, value]) => replaceEntry(edited, [...path, key], { [key]: value }),
      fresh.length === 0 ? text : insert(text, map, map.items.length, Object.fromEntries(fresh)),
    );
}

export function removeEntry(text: string, path: Path): string {
  const map = nodeAt(parse(text), path.slice(0, -1));
  const pair = isMap(map) ? pairOf(map, path.at(-1) ?? '') : undefined;
  if (!isMap(map) || !pair) return text;
  if (!map.flow) return splice(text, lineStart(text, startOf(pair)), lineEnd(text, endOf(pair)), '');
  const index = map.items.indexOf(pair);
  const [previous, next] = [map.items[index - 1], map.items[index + 1]];
  if (next) return splice(text, startOf(pair), startOf(next), '');
  return previous ? splice(text, endOf(previous), endOf(pair), '') : splice(text, ...spanOf(map), '{}');
}

const spanOf = ({ range }: ParsedNode): [number, number] => [range[0], range[1]];

export function insertItem(text: string, path: Path, index: number, item: unknown): string {
  const list = nodeAt(parse(text), path);
  return isSeq(list) ? insert(text, list, index, [item]) : text;
}

/** Adds an item to the end of the list under a top-level key, making the list if need be. */
export function appendItem(text: string, key: string, item: unknown): string {
  const document = parse(text);
  const [map, list] = [document.contents, nodeAt(document, [key])];
  if (isSeq(list) && list.items.length > 0) return insert(text, list, list.items.length, [item]);
  const pair = isMap(map) && !map.flow ? pairOf(map, key) : undefined;
  if (!pair) return setKeys(text, [], { [key]: [item] });

  // The heading's line stays, with its comment. Only a `[]` or a `null` goes.
  const [from, to] = pair.value ? spanOf(pair.value) : [0, 0];
  const emptied = splice(text, from, to, text.slice(from, to).replace(/^\[|\]$|^(?:~|null)$/gi, ''));
  const at = lineEnd(emptied, pair.key.range[1]);
  const lines = indented(toYaml({ [key]: [item] }).replace(/.*\n/, ''), columnOf(text, startOf(pair)));
  return splice(emptied, at, at, emptied[at - 1] === '\n' ? lines : `\n${lines}`);
}
