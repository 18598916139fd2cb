/** Reads the files that a survey found, and leaves out those that their content rules out. */
import { folderPart, foldersAbove, resolvePath } from '../../../core/paths.ts';
import { decodeFile } from '../../../decoding/text.ts';
import { LIMITS } from '../../../scenario/limits.ts';
import type { LeftOut } from './left-out.ts';
import { lineOfSecret } from './secrets.ts';
import type { Candidate, Survey } from './survey.ts';

export interface Contents {
  files: Map<string, string>;
  bytes: number;
  leftOut: LeftOut[];
  /** Files whose bytes changed on the way in: their line endings, or their encoding. */
  converted: string[];
}

export interface Part {
  path: string;
  files: number;
  bytes: number;
}

export interface Excess {
  /** Files that were not read count by their size, so this is an estimate. */
  total: Omit<Part, 'path'>;
  /** False if the listing stopped early, so that there is more than `total`. */
  isWhole: boolean;
  largest: Part[];
}

/** The scenario's own file counts towards the limit too. */
const ROOM = LIMITS.bytes - 16 * 1024;
const MOST_NAMED = 5;

/** A browser is slow to start reading a file, however small. */
const READ_AT_ONCE = 20;

/** It stops reading as soon as the files are past the format's limits. */
export async function readFiles(
  found: Survey,
  lessons: readonly string[],
  onFile?: (done: number, total: number) => void,
): Promise<Contents | Excess> {
  const inLesson = ({ path }: { path: string }): boolean =>
    lessons.some((each) => (each.endsWith('/') ? path.startsWith(each) : path === each));
  const wanted = found.files.filter((file) => !inLesson(file));
  const files = new Map<string, string>();
  const sizes = new Map(wanted.map(({ path, size }) => [path, size]));
  const leftOut: LeftOut[] = [
    ...found.leftOut.filter((each) => !inLesson(each)),
    ...lessons.map((path): LeftOut => ({ path, reason: 'lesson' })),
  ];
  let bytes = 0;
  const keep = (path: string, text: string): void => {
    const size = new TextEncoder().encode(text).length;
    files.set(path, text);
    sizes.set(path, size);
    bytes += size;
  };
  const isOver = (): boolean => !found.isWhole || bytes > ROOM || files.size > LIMITS.files;

  for (let done = 0; done < wanted.length && !isOver(); done += READ_AT_ONCE) {
    onFile?.(done, wanted.length);
    for (const read of await Promise.all(wanted.slice(done, done + READ_AT_ONCE).map(textOf))) {
      if ('text' in read) keep(read.path, read.text);
      else {
        leftOut.push(read);
        sizes.delete(read.path);
      }
    }
  }
  // No link is followed. One that names a file which came in anyway, as CLAUDE.md may, becomes a copy of it.
  for (const { path, target } of found.links.filter((link) => !inLesson(link))) {
    const text = files.get(pathInside(path, target));
    if (text === undefined) leftOut.push({ path, reason: 'link' });
    else keep(path, text);
  }
  if (isOver()) return excessOf(sizes, found.isWhole, files.size > LIMITS.files || !found.isWhole);
  const converted = wanted
    .filter(({ path, size }) => files.has(path) && sizes.get(path) !== size)
    .map(({ path }) => path);
  return { files, bytes, converted, leftOut: withSubmodules(leftOut, files.get('.gitmodules') ?? '') };
}

/** Text has tabs, line breaks and perhaps a terminal's escapes, but none of these. */
const CONTROL = /[\x01-\x06\x0E-\x1A]/;

async function textOf({ path, read }: Candidate): Promise<{ path: string; text: string } | LeftOut> {
  const bytes = await read().catch(() => null);
  if (bytes === null) return { path, reason: 'unreadable' };
  const { text, isValid, encoding } = decodeFile(bytes);
  const isUtf8 = encoding === 'utf-8';
  // Almost any bytes are valid UTF-16, so that alone does not make them text.
  if (text.includes('\0') || (!(isValid && isUtf8) && CONTROL.test(text)) || (!isValid && !isUtf8))
    return { path, reason: 'binary' };
  const line = lineOfSecret(path, text);
  if (line !== null) return { path, reason: 'secret', line };
  return isValid ? { path, text } : { path, reason: 'encoding' };
}

/** Where a link leads, or the empty string if that is outside the folder. */
function pathInside(link: string, target: string): string {
  // A name that no path can hold, so that a target which climbs out cannot come back in.
  const top = '/\0/';
  const path = resolvePath(top + folderPart(link), target.normalize('NFC'));
  return path.startsWith(top) ? path.slice(top.length) : '';
}

/** A submodule that was never fetched is an empty folder. */
function withSubmodules(leftOut: readonly LeftOut[], gitModules: string): LeftOut[] {
  const submodules = Array.from(gitModules.matchAll(/^[ \t]*path *= *(.*\S)/gm), ([, path]) => `${path}/`);
  return leftOut.map((each) =>
    each.reason === 'empty' && submodules.includes(each.path) ? { ...each, reason: 'submodule' } : each,
  );
}

function excessOf(sizes: ReadonlyMap<string, number>, isWhole: boolean, byCount: boolean): Excess {
  const parts = new Map<string, Part>();
  for (const [file, bytes] of sizes) {
    const path = foldersAbove(file)[0] ?? file;
    const part = parts.get(path) ?? { path, files: 0, bytes: 0 };
    parts.set(path, { path, files: part.files + 1, bytes: part.bytes + bytes });
  }
  const measure = byCount ? 'files' : 'bytes';
  return {
    total: { files: sizes.size, bytes: [...sizes.values()].reduce((sum, size) => sum + size, 0) },
    isWhole,
    largest: [...parts.values()].toSorted((a, b) => b[measure] - a[measure]).slice(0, MOST_NAMED),
  };
}
