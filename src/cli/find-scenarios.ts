/** Finds the scenarios that a path on the command line stands for. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MAIN_FILE, mayBeScenario } from '../scenario/load/files/folder.ts';
import { LIMITS } from '../scenario/limits.ts';
import { loadScenario } from '../scenario/load/load.ts';
import { isLitter, isMarkOfTools } from '../scenario/load/files/litter.ts';
import { BUNDLED } from './installed.ts';

/**
 * The scenarios at or under `path`, in name order. Where there are none, that is `path` itself,
 * so that loading it says what is wrong. A bare name that is no path may be a bundled scenario's id.
 */
export function findScenarios(path: string): string[] {
  if (/^[\w-]+$/.test(path) && !existsSync(path) && holdsScenario(join(BUNDLED, path)))
    return [join(BUNDLED, path)];
  const found = search(path);
  return found.length > 0 ? found : [path];
}

function search(folder: string): string[] {
  let entries;
  try {
    entries = readdirSync(folder, { withFileTypes: true });
  } catch {
    return [folder];
  }
  if (entries.some(({ name }) => MAIN_FILE.test(name))) return [folder];
  if (entries.some(({ name }) => isMarkOfTools(name))) return [];
  const visible = entries
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules' && !isLitter(name))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const files = visible.filter((entry) => !entry.isDirectory() && mayBeScenario(entry.name));
  const workspaces = files.flatMap(({ name }) => workspaceOf(join(folder, name)));
  return visible.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (files.includes(entry)) return [path];
    if (workspaces.includes(path)) return [];
    if (entry.isDirectory()) return search(path);
    // A link may lead to one scenario's folder. It is not searched further, as it could lead back here.
    return entry.isSymbolicLink() && holdsScenario(path) ? [path] : [];
  });
}

/** The folder that a scenario file reads, whose own YAML and JSON files are not scenarios. */
function workspaceOf(file: string): string[] {
  const asked = [join(dirname(file), 'workspace')];
  try {
    if (statSync(file).size > LIMITS.bytes) return asked;
    const readFolderName = (folder: string): Record<string, Uint8Array> => {
      asked.push(join(dirname(file), folder));
      throw new Error('Only the name is wanted.');
    };
    loadScenario({ name: file, bytes: readFileSync(file), readFolder: readFolderName });
  } catch {
    // Loading the file will say why it cannot be read.
  }
  return asked;
}

function holdsScenario(folder: string): boolean {
  try {
    return readdirSync(folder).some((name) => MAIN_FILE.test(name));
  } catch {
    return false;
  }
}
