/** A zip as a folder. It may be far larger than a scenario, since most of it may be left out. */
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { decodeFile } from '../../../decoding/text.ts';
import { isEncrypted, isZippedLink, utf8OrGbkZipName } from '../../../decoding/zip-names.ts';
import { isZip } from '../../../scenario/load/files/zip.ts';
import { mistake } from '../../../scenario/mistake.ts';
import { MistakeError } from '../../../scenario/problem.ts';
import { folderHolding, withoutWrapper, type Entry } from './entries.ts';
import { hasBinaryName, isToolsName } from './file-kinds.ts';
import { MAX_FILE_BYTES } from './left-out.ts';
import type { Origin } from './survey.ts';

/** A zip is held in memory whole. */
const MAX_ZIP_BYTES = 200 * 1024 * 1024;

/** Each pass reads the zip's whole index, so this much of what is likely to be wanted is inflated in one. */
const FIRST_PASS_BYTES = 32 * 1024 * 1024;

/** No entry is inflated past this size. Only git's index is ever read at more than `MAX_FILE_BYTES`. */
const MAX_ENTRY_BYTES = 16 * 1024 * 1024;

interface Zipped {
  path: string;
  size: number;
  isLink: boolean;
}

/** `null` if the file is no zip that can be read. Opening it as a scenario then says what is wrong with it. */
export async function zipOrigin(name: string, file: Blob): Promise<Origin | null> {
  if (file.size > MAX_ZIP_BYTES || !isZip(new Uint8Array(await file.slice(0, 4).arrayBuffer()))) return null;
  const zip = new Uint8Array(await file.arrayBuffer());
  const listed: Zipped[] = [];
  let [room, isLink, hasPassword] = [FIRST_PASS_BYTES, false, false];
  const inflated = unzip(
    zip,
    ({ name: path, originalSize: size }) => {
      listed.push({ path, size, isLink });
      const isLikely = size <= MAX_FILE_BYTES && !hasBinaryName(path) && !namesIn(path).some(isToolsName);
      return isLikely && (room -= size) >= 0;
    },
    (bytes) => {
      isLink = isZippedLink(bytes);
      hasPassword ||= isEncrypted(bytes);
      return utf8OrGbkZipName(bytes);
    },
  );
  if (!inflated || hasPassword) return null;
  const read = async (path: string): Promise<Uint8Array> => {
    const isWanted = (file: UnzipFileInfo): boolean =>
      file.name === path && file.originalSize <= MAX_ENTRY_BYTES;
    const bytes = Object.hasOwn(inflated, path)
      ? inflated[path]
      : unzip(zip, isWanted, utf8OrGbkZipName)?.[path];
    if (!bytes) throw new MistakeError(mistake('zipDamaged'));
    return bytes;
  };
  const distinct = new Map(listed.map((each) => [namesIn(each.path).join('/'), each]));
  distinct.delete('');
  const placed = [...distinct.values()].map((each): [string[], Entry] => [
    namesIn(each.path).slice(0, -1),
    entryOf(each, () => read(each.path)),
  ]);
  const folder = await withoutWrapper(folderHolding(name.replace(/\.zip$/i, ''), placed));
  return { folder, allTracked: isMadeByGit(zip) };
}

const namesIn = (path: string): string[] => path.split(/[\\/]/).filter((name) => name !== '' && name !== '.');

function entryOf({ path, size, isLink }: Zipped, read: () => Promise<Uint8Array>): Entry {
  const name = namesIn(path).at(-1) ?? '';
  if (/[\\/]$/.test(path)) return folderHolding(name, []);
  if (isLink) return { kind: 'link', name, target: async () => decodeFile(await read()).text };
  return { kind: 'file', name, size: async () => size, read };
}

function unzip(
  zip: Uint8Array,
  filter: (file: UnzipFileInfo) => boolean,
  filenameDecoder: (name: Uint8Array) => string,
): Record<string, Uint8Array> | null {
  try {
    return unzipSync(zip, { filter, filenameDecoder });
  } catch {
    return null;
  }
}

/** `git archive`, and so GitHub's "Download ZIP", ends the zip with a 40-byte comment: the commit's hash. */
const isMadeByGit = (zip: Uint8Array): boolean =>
  /^\x28\0[\da-f]{40}$/.test(String.fromCharCode(...zip.subarray(-42)));
