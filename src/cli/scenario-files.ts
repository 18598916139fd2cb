/** Reads one scenario from the disk, with its workspace folder. */
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { folderPart } from '../core/paths.ts';
import { MAIN_FILE, mainsAmong, prefixOf } from '../scenario/load/files/folder.ts';
import { LIMITS, TOO_LARGE, TOO_MANY_FILES } from '../scenario/limits.ts';
import { loadScenario, type Loaded, type ScenarioSource, type Selection } from '../scenario/load/load.ts';
import { mistake } from '../scenario/mistake.ts';
import { LoadError, MistakeError, startOf } from '../scenario/problem.ts';
import { isLitter, isMarkOfTools } from '../scenario/load/files/litter.ts';
import { isZip, readZip } from '../scenario/load/files/zip.ts';
import { fileMistakeIn, systemErrorIn } from './file-errors.ts';

/** Reads a scenario file, or the folder or zip that holds one. It throws a `LoadError` that says why not. */
export function readScenarioSource(path: string): ScenarioSource {
  let file = path;
  try {
    if (statSync(path).isDirectory()) file = mainFileOf(path);
    const stats = statSync(file);
    if (stats.size > LIMITS.bytes) throw new MistakeError(TOO_LARGE);
    if (stats.isCharacterDevice()) throw new MistakeError(mistake('isDevice'));
    const bytes = readFileSync(file);
    if (isZip(bytes)) return zippedSource(file, bytes);
    return { name: file, bytes, readFolder: (folder) => readFolder(dirname(file), folder) };
  } catch (error) {
    throw error instanceof LoadError ? error : new LoadError(startOf(file), fileMistakeIn(error));
  }
}

function zippedSource(zip: string, bytes: Uint8Array): ScenarioSource {
  const files = readZip(zip, bytes);
  const [main, another] = mainsAmong([...files.keys()]);
  if (main === undefined) throw new MistakeError(mistake('noScenarioInZip'));
  if (another !== undefined) throw new MistakeError(mistake('severalScenariosInZip'));
  return {
    name: `${zip}/${main}`,
    bytes: files.get(main) ?? '',
    readFolder(folder) {
      const prefix = folderPart(main) + prefixOf(folder);
      const inside = [...files].filter(([path]) => path.startsWith(prefix));
      if (inside.length === 0) throw new MistakeError(mistake('noFolderInZip', { folder }));
      return Object.fromEntries(inside.map(([path, content]) => [path.slice(prefix.length), content]));
    },
  };
}

export function loadScenarioPath(path: string, selection?: Selection): Loaded {
  try {
    return loadScenario(readScenarioSource(path), selection);
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    return { scenario: null, problems: [error.problem] };
  }
}

function mainFileOf(folder: string): string {
  const [name, another] = readdirSync(folder)
    .filter((each) => MAIN_FILE.test(each))
    .toSorted();
  if (name === undefined) throw new MistakeError(mistake('noScenarioInFolder'));
  if (another !== undefined)
    throw new MistakeError(mistake('twoScenarioFiles', { first: name, second: another }));
  return join(folder, name);
}

/** Every file under `folder`. Links are followed only as far as they stay inside `home`. */
function readFolder(home: string, folder: string): Record<string, Uint8Array> {
  const root = realpathSync(home);
  const files = new Map<string, Uint8Array>();
  let size = 0;
  let visited = 0;

  const visit = (path: string, ancestors: readonly string[]): void => {
    const shown = path === '' ? folder : `${folder}/${path}`;
    const real = attempt(shown, () => realpathSync(join(root, folder, path)));
    const fromRoot = relative(root, real);
    if (fromRoot.split(sep)[0] === '..' || isAbsolute(fromRoot)) {
      throw new MistakeError(mistake('linkLeadsOutside', { path: shown }));
    }
    if (ancestors.includes(real)) throw new MistakeError(mistake('linkToAncestor', { path: shown }));
    if (files.size > LIMITS.files || ++visited > LIMITS.files * 10) throw new MistakeError(TOO_MANY_FILES);

    const stats = statSync(real);
    if (stats.isDirectory()) {
      const names = attempt(shown, () => readdirSync(real));
      if (path !== '' && names.some(isMarkOfTools)) return;
      for (const name of names) {
        const inner = path === '' ? name : `${path}/${name}`;
        if (!isLitter(inner)) visit(inner, [...ancestors, real]);
      }
      return;
    }
    if (path === '') throw new MistakeError(mistake('workspaceIsFile', { path: shown }));
    if (!stats.isFile()) throw new MistakeError(mistake('specialFile', { path: shown }));
    size += stats.size;
    if (size > LIMITS.bytes) throw new MistakeError(TOO_LARGE);
    files.set(
      path,
      attempt(shown, () => readFileSync(real)),
    );
  };
  visit('', []);
  return Object.fromEntries(files);
}

function attempt<Result>(shown: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new MistakeError(mistake('unreadable', { path: shown, cause: systemErrorIn(error) }));
  }
}
