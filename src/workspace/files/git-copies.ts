/** Git keeps copies of a file under names of its own. Those of an unreadable file are unreadable too. */
import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { unzlibSync } from 'fflate';
import { WORKSPACE_ROOT } from '../../core/workspace-port.ts';
import { joinBytes, toText } from './bytes.ts';
import { nodeAt, replacements, walk, type Directory } from './tree.ts';

/** The hash of a blob → the unreadable file whose content it is. */
export type HiddenBlobs = ReadonlyMap<string, string>;

const OBJECTS = `${WORKSPACE_ROOT}/.git/objects`;
/** A forged repository can nest trees without end. */
const MOST_TREE_ENTRIES = 50_000;

export function blobHash(bytes: Uint8Array): string {
  return bytesToHex(sha1(joinBytes([`blob ${bytes.length}\0`, bytes])));
}

/** The hash that the name of a loose object spells, wherever its repository has been moved to. */
export function objectNamedBy(path: string): string | undefined {
  return /\/([\da-f]{2})\/([\da-f]{38})$/.exec(path)?.slice(1).join('');
}

export class GitCopies {
  /** What the next execution must know, since the files may no longer show it. */
  readonly remembered: Map<string, string>;
  private readonly roots: readonly Directory[];
  private readonly covers: (path: string) => boolean;
  private harmless: Set<string> | undefined;

  /** `roots` are the files as the execution found them, and as the workspace began. */
  constructor(roots: readonly Directory[], covers: (path: string) => boolean, earlier: HiddenBlobs) {
    this.roots = roots;
    this.covers = covers;
    this.remembered = new Map([...earlier].filter(([, path]) => covers(path)));
  }

  /** Git has read an unreadable file, and may store it. */
  note(path: string, bytes: Uint8Array): void {
    this.remembered.set(blobHash(bytes), path);
  }

  /** The unreadable file of which this blob is a version, if it is one. */
  originOf(hash: string): string | undefined {
    return this.survey().has(hash) ? undefined : this.remembered.get(hash);
  }

  anyOrigin(): string | undefined {
    this.survey();
    return [...this.remembered.keys()].map((hash) => this.originOf(hash)).find(Boolean);
  }

  /**
   * Remembers every version of each unreadable file, and returns the hashes that are safe to show. It runs on
   * first use, since most executions never touch git.
   */
  private survey(): Set<string> {
    if (this.harmless) return this.harmless;
    this.harmless = new Set([blobHash(new Uint8Array())]);
    for (const root of new Set(this.roots)) {
      for (const { path, after } of replacements(undefined, root, '/')) {
        if (after?.kind !== 'file' || after.system) continue;
        if (this.covers(path)) this.note(path, after.bytes);
        // A readable twin, such as `.env.example`, must stay open to git.
        else if (root === this.roots[0]) this.harmless.add(blobHash(after.bytes));
      }
      for (const [path, hash] of committedFiles(root)) if (this.covers(path)) this.remembered.set(hash, path);
    }
    return this.harmless;
  }
}

/** Every version of every file in the workspace's commits, as its path and its hash. */
function* committedFiles(root: Directory): Generator<[string, string]> {
  const folder = nodeAt(root, OBJECTS);
  const trees = new Map<string, Uint8Array>();
  const pending: [string, string][] = [];
  for (const [path, node] of folder?.kind === 'directory' ? walk(folder, OBJECTS) : []) {
    const object = node.kind === 'file' ? inflated(node.bytes) : undefined;
    if (!object) continue;
    const [type] = toText(object.subarray(0, 7)).split(' ');
    const content = object.subarray(object.indexOf(0) + 1);
    if (type === 'tree') trees.set(objectNamedBy(path) ?? '', content);
    if (type === 'commit') pending.push([WORKSPACE_ROOT, toText(content.subarray(5, 45))]);
  }
  const seen = new Set<string>();
  let room = MOST_TREE_ENTRIES;
  for (const [path, hash] of pending) {
    if (seen.has(path + hash)) continue;
    seen.add(path + hash);
    const tree = trees.get(hash);
    if (!tree) yield [path, hash];
    for (let at = 0; tree && at < tree.length && room-- > 0;) {
      const end = tree.indexOf(0, at);
      if (end < 0) break;
      const name = toText(tree.subarray(tree.indexOf(0x20, at) + 1, end));
      if (path.length < 4096) pending.push([`${path}/${name}`, bytesToHex(tree.subarray(end + 1, end + 21))]);
      at = end + 21;
    }
  }
}

function inflated(bytes: Uint8Array): Uint8Array | undefined {
  try {
    return unzlibSync(bytes);
  } catch {
    return undefined;
  }
}
