/** Finds a lab, and the labs that it comes after. */
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { languageOf } from '../learning/grading/file-names.ts';
import { chained } from '../learning/labs/chain.ts';
import type { FindScenario } from '../learning/labs/earlier-labs.ts';
import type { Lab } from '../scenario/lab.ts';
import { decodeText } from '../scenario/load/files/decode.ts';
import { MAIN_FILE, mayBeScenario } from '../scenario/load/files/folder.ts';
import { loadScenario, type Loaded } from '../scenario/load/load.ts';
import { mistake } from '../scenario/mistake.ts';
import { LoadError, problemAt, problemLine, startOf, type Problem } from '../scenario/problem.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { findScenarios } from './find-scenarios.ts';
import { BUNDLED } from './installed.ts';
import { loadScenarioPath, readScenarioSource } from './scenario-files.ts';

export interface LoadedLab {
  /** With the earlier labs' cases, and the private ones. `null` whenever there is a problem. */
  scenario: (Scenario & { lab: Lab }) | null;
  problems: Problem[];
}

/** Loads the one lab that a bundled id, a file, a folder or a zip names. */
export async function loadLab(idOrPath: string): Promise<LoadedLab> {
  const [path = idOrPath, another] = findScenarios(idOrPath);
  const refusal = (code: 'notALab' | 'notOneLab' | 'codeForLab'): LoadedLab => ({
    scenario: null,
    problems: [problemAt(startOf(idOrPath), mistake(code))],
  });
  if (another !== undefined) return refusal('notOneLab');
  const written = loadScenarioPath(path);
  if (!written.scenario && languageOf(path)) return refusal('codeForLab');
  const { scenario, problems } = written.scenario ? await addEarlierLabs(written.scenario, path) : written;
  if (!scenario) return { scenario, problems };
  return scenario.lab ? { scenario: { ...scenario, lab: scenario.lab }, problems } : refusal('notALab');
}

/** `after` is looked up with `amongGiven`, then beside the lab at `path`, and then among the bundled scenarios. */
export async function addEarlierLabs(
  scenario: Scenario,
  path: string,
  amongGiven: (id: string) => Scenario | null | undefined = () => null,
): Promise<Loaded> {
  if (!scenario.lab?.after) return { scenario, problems: [] };
  const problems: Problem[] = [];
  const find: FindScenario = (id) => {
    const known = amongGiven(id);
    if (known) return known;
    const found = findIn(folderAround(path), id) ?? findIn(BUNDLED, id);
    problems.push(...(found?.problems ?? []));
    return found?.scenario ?? null;
  };
  const loaded = await chained(scenario, readScenarioSource(path), find);
  return { ...loaded, problems: [...problems, ...loaded.problems] };
}

/** Loads scenarios that were named together. A lab has its earlier labs, which may be among the others. */
export async function loadTogether(paths: readonly string[]): Promise<(Loaded & { path: string })[]> {
  const written = paths.map((path) => ({ path, ...loadScenarioPath(path) }));
  const amongGiven = (id: string): Scenario | null | undefined =>
    written.find(({ scenario }) => scenario?.id === id)?.scenario;
  // A broken lab's problems are its own, and are not said again for each lab after it.
  const known = new Set(written.flatMap(({ problems }) => problems.map(problemLine)));
  return Promise.all(
    written.map(async (each) => {
      if (!each.scenario) return each;
      const { scenario, problems } = await addEarlierLabs(each.scenario, each.path, amongGiven);
      return { ...each, scenario, problems: problems.filter((problem) => !known.has(problemLine(problem))) };
    }),
  );
}

/** Finds other labs where `after` would: beside this one, and then among the bundled ones. */
export function finderAround(idOrPath: string): FindScenario {
  const [path = idOrPath] = findScenarios(idOrPath);
  return (id) => (findIn(folderAround(path), id) ?? findIn(BUNDLED, id))?.scenario ?? null;
}

function folderAround(path: string): string {
  const isMainFile = MAIN_FILE.test(basename(path)) && !statSync(path).isDirectory();
  return join(isMainFile ? dirname(path) : path, '..');
}

/** Only files that seem to have this key are loaded, since a folder may hold a whole course. */
const LAB_KEY = /\blab["']?\s*:/;

/** One that is named after the id counts even if it is broken, so that a bundled lab does not stand in for it. */
function findIn(folder: string, id: string): Loaded | null {
  const isNamed = (path: string): boolean =>
    basename(resolve(path)).replace(/\.(?:ya?ml|json|zip)$/i, '') === id;
  for (const path of entriesOf(folder).toSorted((a, b) => Number(isNamed(b)) - Number(isNamed(a)))) {
    try {
      const source = readScenarioSource(path);
      const text = decodeText(source.name, source.bytes);
      if (!isNamed(path) && !(text.includes(id) && LAB_KEY.test(text))) continue;
      const loaded = loadScenario(source);
      if (loaded.scenario ? loaded.scenario.id === id : isNamed(path)) return loaded;
    } catch (error) {
      // Most of what lies beside a lab is no scenario.
      if (!(error instanceof LoadError)) throw error;
    }
  }
  return null;
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) =>
        entry.isFile() ? mayBeScenario(entry.name) : entry.isDirectory() || entry.isSymbolicLink(),
      )
      .filter(({ name }) => !name.startsWith('.'))
      .map(({ name }) => join(folder, name))
      .toSorted();
  } catch {
    return [];
  }
}
