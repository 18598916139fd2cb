import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { GitContext } from 'just-git';
import { compareText, joinBytes, toText } from '../files/bytes.ts';
import { COST, type Machine } from '../machine.ts';

export const TREE_MODE = 0o40000;
export const LINK_MODE = 0o120000;
/** Every repository knows the tree with no files. */
export const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';
export const NO_HASH = '0'.repeat(40);

/** A version of a file. One from the working tree brings its content, which is in no object yet. */
export interface Entry {
  mode: number;
  hash: string;
  bytes?: Uint8Array;
}

/** Files by their path from the top of the repository. */
export type Listing = Map<string, Entry>;

export interface Person {
  name: string;
  email: string;
  seconds: number;
  zone: string;
}

/** A commit, or an annotated tag, whose tagger stands as its author. */
export interface Commit {
  hash: string;
  tree: string;
  parents: string[];
  author: Person;
  committer: Person;
  message: string;
}

export interface Ref {
  name: string;
  hash: string;
}

/** A repository's objects and references, read through just-git's public stores. */
export class Store {
  readonly objects: GitContext['objectStore'];
  readonly refs: GitContext['refStore'];
  private readonly machine: Machine;
  private readonly commits = new Map<string, Commit>();
  private readonly trees = new Map<string, Listing>([[EMPTY_TREE, new Map()]]);

  constructor({ objectStore, refStore }: GitContext, machine: Machine) {
    this.objects = objectStore;
    this.refs = refStore;
    this.machine = machine;
  }

  async content({ bytes, hash }: Entry): Promise<Uint8Array> {
    return bytes ?? (await this.objects.read(hash)).content;
  }

  async typeOf(hash: string): Promise<string> {
    return hash === EMPTY_TREE ? 'tree' : (await this.objects.read(hash)).type;
  }

  /** What a full name such as `refs/heads/main` or `HEAD` leads to. */
  async target(name: string): Promise<string | undefined> {
    const ref = await this.refs.readRef(name).catch(() => null);
    const direct = ref?.type === 'symbolic' ? await this.refs.readRef(ref.target) : ref;
    return direct?.type === 'direct' ? direct.hash : undefined;
  }

  /** The checked-out branch, if there is one. */
  async branch(): Promise<string | undefined> {
    const head = await this.refs.readRef('HEAD');
    return head?.type === 'symbolic' ? head.target.replace('refs/heads/', '') : undefined;
  }

  async allRefs(): Promise<Ref[]> {
    return (await this.refs.listRefs('refs')).toSorted((a, b) => compareText(a.name, b.name));
  }

  /** Follows annotated tags to what they name. */
  async peel(hash: string): Promise<string> {
    if (hash === EMPTY_TREE) return hash;
    const { type, content } = await this.objects.read(hash);
    return type === 'tag' ? this.peel(toText(content).slice('object '.length).slice(0, 40)) : hash;
  }

  async commit(hash: string): Promise<Commit> {
    this.machine.work(COST.fileOperation);
    const commit =
      this.commits.get(hash) ?? parseCommit(hash, toText((await this.objects.read(hash)).content));
    this.commits.set(hash, commit);
    return commit;
  }

  /** The files and folders directly in a tree. */
  async children(tree: string): Promise<Listing> {
    const known = this.trees.get(tree);
    if (known) return known;
    const { content } = await this.objects.read(tree);
    const children: Listing = new Map();
    for (let at = 0; at < content.length;) {
      const [space, end] = [content.indexOf(0x20, at), content.indexOf(0, at)];
      if (space < 0 || end < 0) throw new Error(`${tree} is not a tree`);
      children.set(toText(content.subarray(space + 1, end)), {
        mode: Number.parseInt(toText(content.subarray(at, space)), 8),
        hash: bytesToHex(content.subarray(end + 1, end + 21)),
      });
      at = end + 21;
    }
    this.trees.set(tree, children);
    return children;
  }

  async treeOf(treeish: string): Promise<string> {
    const hash = this.commits.has(treeish) ? treeish : await this.peel(treeish);
    const isCommit = this.commits.has(hash) || (await this.typeOf(hash)) === 'commit';
    return isCommit ? (await this.commit(hash)).tree : hash;
  }

  /** Every file of a commit or a tree. A commit that does not exist yet has none. */
  async listing(treeish: string | undefined): Promise<Listing> {
    const files: Listing = new Map();
    const visit = async (tree: string, prefix: string): Promise<void> => {
      for (const [name, entry] of await this.children(tree)) {
        this.machine.work(COST.step);
        if (entry.mode === TREE_MODE) await visit(entry.hash, `${prefix}${name}/`);
        else files.set(prefix + name, entry);
      }
    };
    if (treeish !== undefined) await visit(await this.treeOf(treeish), '');
    return files;
  }

  /** Makes sure that the entry's content is an object. */
  async save({ mode, hash, bytes }: Entry): Promise<Entry> {
    if (bytes) await this.objects.write('blob', bytes);
    return { mode, hash };
  }

  async writeTree(files: Listing): Promise<string> {
    const rows: [string, Entry][] = [];
    const folders = new Map<string, Listing>();
    for (const [path, entry] of files) {
      const folder = path.slice(0, path.indexOf('/') + 1);
      if (folder === '') rows.push([path, await this.save(entry)]);
      else folders.set(folder, (folders.get(folder) ?? new Map()).set(path.slice(folder.length), entry));
    }
    for (const [folder, inside] of folders)
      rows.push([folder, { mode: TREE_MODE, hash: await this.writeTree(inside) }]);
    const parts = rows
      .toSorted(([a], [b]) => compareText(a, b))
      .flatMap(([name, { mode, hash }]) => [
        `${mode.toString(8)} ${name.replace('/', '')}\0`,
        hexToBytes(hash),
      ]);
    return this.objects.write('tree', joinBytes(parts));
  }
}

export function signature({ name, email, seconds, zone }: Person): string {
  return `${name} <${email}> ${seconds} ${zone}`;
}

function parsePerson(line: string): Person {
  const [, name = '', email = '', seconds = '0', zone = '+0000'] =
    /^(.*) <(.*)> (\d+) (\S+)$/.exec(line) ?? [];
  return { name, email, seconds: Number(seconds), zone };
}

function parseCommit(hash: string, text: string): Commit {
  const end = text.indexOf('\n\n');
  const header = text.slice(0, end).split('\n');
  const values = (key: string): string[] =>
    header.filter((line) => line.startsWith(`${key} `)).map((line) => line.slice(key.length + 1));
  const person = (key: string): Person => parsePerson(values(key)[0] ?? values('tagger')[0] ?? '');
  return {
    hash,
    tree: values('tree')[0] ?? '',
    parents: values('parent'),
    author: person('author'),
    committer: person('committer'),
    message: text.slice(end + 2),
  };
}

/** The first paragraph, on one line. */
export function subjectOf({ message }: Commit): string {
  return (message.split('\n\n')[0] ?? '').trim().replaceAll('\n', ' ');
}

export function bodyOf({ message }: Commit): string {
  const end = message.indexOf('\n\n');
  return end < 0 ? '' : message.slice(end).replace(/^\n+/, '');
}
