/** A scenario as a set of text files: the studio edits these, and a zip or a picked folder is read into them. */
import { strToU8 } from 'fflate';
import { fileNameOf, folderPart } from '../../../core/paths.ts';
import { decodeText } from './decode.ts';
import { LIMITS, TOO_LARGE, TOO_MANY_FILES } from '../../limits.ts';
import type { ScenarioSource } from '../load.ts';
import { parseYaml } from '../yaml/parse-yaml.ts';
import { mistake } from '../../mistake.ts';
import { LoadError, MistakeError, startOf } from '../../problem.ts';
import type { Tree } from '../yaml/tree.ts';
import { litterAmong } from './litter.ts';
import { workspaceFolderOf } from './workspace-folder.ts';

export interface Folder {
  /** The scenario's own file, which is one of `files`. */
  main: string;
  files: Readonly<Record<string, string>>;
}

export const MAIN_FILE = /^scenario\.(?:ya?ml|json)$/i;

/** True for YAML and JSON files, except `package.json` and the like, which often lie in a course's folder. */
export const mayBeScenario = (name: string): boolean =>
  /\.(?:ya?ml|json)$/i.test(name) && !/^(?:package(?:-lock)?|[jt]sconfig|.*\.schema)\.json$/.test(name);

export const mainText = ({ main, files }: Folder): string => files[main] ?? '';

export const withFile = (folder: Folder, path: string, text: string): Folder => ({
  main: folder.main,
  files: { ...folder.files, [path]: text },
});

/** The files under one of its folders, by their paths inside that. */
export function filesUnder({ main, files }: Folder, inner: string): [path: string, text: string][] {
  const prefix = prefixOf(inner);
  return Object.entries(files)
    .filter(([path]) => path.startsWith(prefix) && path !== main)
    .map(([path, text]) => [path.slice(prefix.length), text]);
}

export const prefixOf = (inner: string): string => `${inner}/`.replace(/^(?:\.\/)+/, '');

export function sourceOf(folder: Folder, name = folder.main): ScenarioSource {
  return {
    name,
    bytes: mainText(folder),
    readFolder(inner) {
      const found = filesUnder(folder, inner);
      if (found.length === 0) throw new MistakeError(mistake('workspaceEmpty', { folder: inner }));
      return Object.fromEntries(found.map(([path, text]) => [path, strToU8(text)]));
    },
  };
}

/** `null` while the text cannot be parsed. */
export function treeOf(name: string, text: string): Tree | null {
  try {
    return parseYaml(name, text, []);
  } catch (error) {
    if (error instanceof LoadError) return null;
    throw error;
  }
}

/** A file that has been listed. It is read only if a scenario needs it. */
export interface Listed {
  path: string;
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

const depthOf = (path: string): number => path.split('/').length;

/** Every `scenario.yaml`, or failing that the YAML and JSON files nearest the top. */
export function mainsAmong(paths: readonly string[]): string[] {
  const isLitter = litterAmong(paths);
  const visible = paths
    .filter((path) => !isLitter(path) && !/(?:^|\/)(?:node_modules\/|\._)/.test(path))
    .toSorted();
  const mains = visible.filter((path) => MAIN_FILE.test(fileNameOf(path)));
  if (mains.length > 0) return mains;
  const loose = visible.filter((path) => mayBeScenario(fileNameOf(path)));
  const top = loose.reduce((least, path) => Math.min(least, depthOf(path)), Infinity);
  return loose.filter((path) => depthOf(path) === top);
}

/** Reads one scenario and its workspace without validating them. It throws if a file cannot be read. */
export async function gatherFolder(main: Listed, listed: readonly Listed[]): Promise<Folder> {
  if (main.size > LIMITS.bytes) throw new LoadError(startOf(main.path), TOO_LARGE);
  const text = decodeText(main.path, await main.read());
  const home = folderPart(main.path);
  const tree = treeOf(main.path, text);
  const inner = tree ? workspaceFolderOf(tree) : 'workspace';
  const isLitter = litterAmong(listed.map(({ path }) => path));
  const wanted = listed.filter(
    ({ path }) =>
      inner !== undefined && path !== main.path && path.startsWith(home + prefixOf(inner)) && !isLitter(path),
  );
  if (wanted.length > LIMITS.files) throw new LoadError(startOf(main.path), TOO_MANY_FILES);
  if (wanted.reduce((sum, { size }) => sum + size, main.size) > LIMITS.bytes)
    throw new LoadError(startOf(main.path), TOO_LARGE);

  const files = new Map([[fileNameOf(main.path), text]]);
  for (const file of wanted)
    files.set(file.path.slice(home.length), decodeText(file.path, await file.read()));
  return { main: fileNameOf(main.path), files: Object.fromEntries(files) };
}

/** The scenario of a source that loads, with whatever it read from beside it. */
export function folderOf({ name, bytes, readFolder }: ScenarioSource): Folder {
  const main = fileNameOf(name.replaceAll('\\', '/'));
  const text = decodeText(name, bytes);
  const inner = workspaceFolderOf(parseYaml(name, text, []));
  const files = Object.entries(inner === undefined ? {} : (readFolder?.(inner) ?? {})).map(
    ([path, content]): [string, string] => [prefixOf(inner ?? '') + path, decodeText(path, content)],
  );
  return { main, files: { ...Object.fromEntries(files), [main]: text } };
}
