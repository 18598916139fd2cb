import { toBytes } from './bytes.ts';
import { differences, entriesOf, lookUp, withEntry, type NameMap } from './name-map.ts';
import { joinPath, segments } from './paths.ts';

/** Nodes never change. A write makes new nodes along one path and shares all the others. */
export type Node = File | Link | Directory;

interface Metadata {
  readonly mode: number;
  /** Virtual milliseconds since 1970. */
  readonly modified: number;
}

export interface File extends Metadata {
  readonly kind: 'file';
  readonly bytes: Uint8Array;
  /** Files with the same inode are hard links to each other. */
  readonly inode?: number;
  /** Part of the machine, like `/usr/bin/ls`: neither given by the scenario nor written by the run. */
  readonly system?: boolean;
}

export interface Link extends Metadata {
  readonly kind: 'link';
  readonly target: string;
}

export interface Directory extends Metadata {
  readonly kind: 'directory';
  readonly entries: NameMap<Node>;
}

export const FILE_MODE = 0o644;
export const EXECUTABLE_MODE = 0o755;

export function emptyDirectory(modified: number): Directory {
  return { kind: 'directory', entries: null, mode: EXECUTABLE_MODE, modified };
}

/** As in git, the content of a link is its target. */
export function contentOf(node: File | Link): Uint8Array {
  return node.kind === 'file' ? node.bytes : toBytes(node.target);
}

/** Follows no links. */
export function nodeAt(root: Directory, path: string): Node | undefined {
  let node: Node | undefined = root;
  for (const name of segments(path)) {
    node = node?.kind === 'directory' ? lookUp(node.entries, name) : undefined;
  }
  return node;
}

/** Puts a node at a path, making the folders above it. `undefined` removes what is there. */
export function withNode(root: Directory, path: string, node: Node | undefined, now: number): Directory {
  const place = (folder: Directory, [name, ...rest]: string[]): Directory => {
    if (name === undefined) return node?.kind === 'directory' ? node : folder;
    const old = lookUp(folder.entries, name);
    const next =
      rest.length === 0 ? node : place(old?.kind === 'directory' ? old : emptyDirectory(now), rest);
    const modified = old && next ? folder.modified : now;
    return { ...folder, modified, entries: withEntry(folder.entries, name, next) };
  };
  return place(root, segments(path));
}

/** Everything below a folder, each folder before its contents. */
export function* walk(folder: Directory, path: string): Generator<[string, Node]> {
  for (const [name, node] of entriesOf(folder.entries)) {
    yield [joinPath(path, name), node];
    if (node.kind === 'directory') yield* walk(node, joinPath(path, name));
  }
}

export interface Replacement {
  path: string;
  before: File | Link | undefined;
  after: File | Link | undefined;
}

/** The files and links that are not shared by two trees, `.git` aside. */
export function* replacements(
  before: Node | undefined,
  after: Node | undefined,
  path: string,
): Generator<Replacement> {
  const leaf = (node: Node | undefined): File | Link | undefined =>
    node?.kind === 'directory' ? undefined : node;
  const children = (node: Node | undefined): NameMap<Node> =>
    node?.kind === 'directory' ? node.entries : null;
  if (leaf(before) !== leaf(after)) yield { path, before: leaf(before), after: leaf(after) };
  for (const [name, old, next] of differences(children(before), children(after))) {
    if (name !== '.git') yield* replacements(old, next, joinPath(path, name));
  }
}
