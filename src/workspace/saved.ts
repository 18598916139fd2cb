import { START_OF_TIME } from './clock.ts';
import { fromLatin1, sameBytes, toBytes, toLatin1, toText } from './files/bytes.ts';
import { DEEPEST_PATH } from './files/locate.ts';
import { parentOf, resolvePath, segments } from './files/paths.ts';
import { emptyDirectory, nodeAt, walk, withNode, type Directory, type Node } from './files/tree.ts';
import type { IgnoreFiles } from './versions.ts';

/** A snapshot as plain JSON. */
export interface SavedWorkspace {
  format: 1;
  ignoreFiles: IgnoreFiles;
  /** Each folder comes before its contents. */
  nodes: SavedNode[];
}

export type SavedNode = { path: string; mode: number; modified: number } & (
  | { kind: 'directory' }
  | { kind: 'link'; target: string }
  | { kind: 'file'; encoding: 'utf8' | 'base64'; content: string; inode?: number; system?: true }
);

export function saveTree(root: Directory, ignoreFiles: IgnoreFiles): SavedWorkspace {
  const nodes = [saveNode('/', root), ...Array.from(walk(root, '/'), ([path, node]) => saveNode(path, node))];
  return { format: 1, ignoreFiles: { ...ignoreFiles }, nodes };
}

function saveNode(path: string, node: Node): SavedNode {
  const common = { path, mode: node.mode, modified: node.modified };
  if (node.kind === 'directory') return { ...common, kind: 'directory' };
  if (node.kind === 'link') return { ...common, kind: 'link', target: node.target };
  const text = toText(node.bytes);
  const isText = sameBytes(toBytes(text), node.bytes);
  return {
    ...common,
    kind: 'file',
    encoding: isText ? 'utf8' : 'base64',
    content: isText ? text : btoa(toLatin1(node.bytes)),
    ...(node.inode !== undefined && { inode: node.inode }),
    ...(node.system && { system: true }),
  };
}

type Path = readonly (string | number)[];

export class SavedWorkspaceError extends Error {
  /** The keys that lead to the value that is wrong. */
  readonly path: Path;

  constructor(path: Path, problem: string) {
    super(`The saved workspace cannot be read: ${problem}.`);
    this.path = path;
  }
}

/** Checks everything, since the value comes from a user's file. Throws a `SavedWorkspaceError`. */
export function loadTree(saved: unknown): { root: Directory; ignoreFiles: IgnoreFiles } {
  check(isRecord(saved), [], 'it is not an object');
  check(saved.format === 1, ['format'], 'its format is not 1');
  const { ignoreFiles, nodes } = saved;
  check(isTextMap(ignoreFiles), ['ignoreFiles'], 'ignoreFiles must map paths to text');
  check(Array.isArray(nodes) && nodes.length > 0, ['nodes'], 'nodes must be a list of files and folders');

  let root = emptyDirectory(START_OF_TIME);
  for (const [index, entry] of (nodes as unknown[]).entries()) {
    const at = ['nodes', index];
    check(isRecord(entry) && isPlainPath(entry.path), at, `node ${index + 1} has no plain absolute path`);
    const { path } = entry;
    const node = loadNode(entry, path, at);
    if (index === 0) {
      check(path === '/' && node.kind === 'directory', at, 'the first node must be the folder /');
      root = node;
      continue;
    }
    const parent = nodeAt(root, parentOf(path));
    check(parent?.kind === 'directory', at, `${path} comes before its folder`);
    check(!nodeAt(root, path), at, `${path} is listed twice`);
    root = withNode(root, path, node, parent.modified);
  }
  return { root, ignoreFiles: { ...ignoreFiles } };
}

function loadNode(entry: Record<string, unknown>, path: string, at: Path): Node {
  const { kind, mode, modified, target, encoding, content, inode } = entry;
  check(isInteger(mode) && mode >= 0 && mode <= 0o7777, at, `${path} has no valid mode`);
  check(isInteger(modified) && Math.abs(modified) <= 8.64e15, at, `${path} has no valid time`);
  if (kind === 'directory') return { kind, mode, modified, entries: null };
  if (kind === 'link') {
    check(typeof target === 'string', at, `${path} is a link with no target`);
    return { kind, mode, modified, target };
  }
  check(kind === 'file', at, `${path} is not a file, a link or a directory`);
  check(typeof content === 'string', at, `${path} has no content`);
  check(inode === undefined || isInteger(inode), at, `${path} has no valid inode`);
  const isBase64 = encoding === 'base64' && content.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(content);
  check(encoding === 'utf8' || isBase64, at, `${path} is neither utf8 nor base64`);
  const bytes = isBase64 ? fromLatin1(atob(content)) : toBytes(content);
  return { kind, mode, modified, bytes, inode, system: entry.system === true };
}

function check(condition: boolean, at: Path, problem: string): asserts condition {
  if (!condition) throw new SavedWorkspaceError(at, problem);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isTextMap(value: unknown): value is Record<string, string> {
  return isRecord(value) && Object.values(value).every((text) => typeof text === 'string');
}

function isInteger(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

function isPlainPath(value: unknown): value is string {
  return (
    typeof value === 'string' && resolvePath('/', value) === value && segments(value).length <= DEEPEST_PATH
  );
}
