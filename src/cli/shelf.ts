import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, dirname, resolve } from 'node:path';
import { quote } from '../language/quoting.ts';
import { forStudents } from '../learning/labs/for-students.ts';
import { studentsCopy } from '../learning/labs/students-copy.ts';
import { catalogEntry, type CatalogEntry } from '../scenario/catalog.ts';
import { folderOf, type Folder } from '../scenario/load/files/folder.ts';
import type { Loaded } from '../scenario/load/load.ts';
import { mistake } from '../scenario/mistake.ts';
import { problemAt, problemLine, startOf } from '../scenario/problem.ts';
import { addEarlierLabs } from './find-lab.ts';
import { findScenarios } from './find-scenarios.ts';
import { loadScenarioPath, readScenarioSource } from './scenario-files.ts';

export interface Shelved extends Loaded {
  path: string;
  entry: CatalogEntry;
}

/** The scenarios that a site offers, read from their files whenever they are asked for. */
export class Shelf {
  /** A scenario that is broken for the moment keeps its place, so that its page can say what is wrong. */
  private readonly lastSeen = new Map<string, CatalogEntry>();

  constructor(private readonly paths: readonly string[]) {}

  /** By id, each lab with its earlier ones. With `only`, files last seen to hold another id are passed over. */
  async read(only: string | null = null): Promise<Map<string, Shelved>> {
    const written = this.readWritten(only);
    const onShelf = (id: string): Loaded['scenario'] | undefined =>
      (written.get(id) ?? this.readWritten(id).get(id))?.scenario;
    const shelved = new Map(written);
    for (const [id, each] of written) {
      if (each.scenario?.lab)
        shelved.set(id, { ...each, ...(await addEarlierLabs(each.scenario, each.path, onShelf)) });
    }
    return shelved;
  }

  /** Two scenarios with one id are a problem of that id. */
  private readWritten(only: string | null): Map<string, Shelved> {
    const shelved = new Map<string, Shelved>();
    const found = new Map(this.paths.flatMap(findScenarios).map((path) => [resolve(path), path]));
    for (const path of found.values()) {
      if (only !== null && (this.lastSeen.get(path)?.id ?? only) !== only) continue;
      const { scenario, problems } = loadScenarioPath(path);
      const entry = scenario ? catalogEntry(scenario) : (this.lastSeen.get(path) ?? entryFromName(path));
      this.lastSeen.set(path, entry);
      const twin = shelved.get(entry.id);
      if (twin === undefined) {
        shelved.set(entry.id, { path, entry, scenario, problems });
        continue;
      }
      const clash = problemAt(startOf(path), mistake('idInTwoFiles', { id: entry.id, other: twin.path }));
      shelved.set(entry.id, {
        ...twin,
        scenario: null,
        problems: [...twin.problems, ...(scenario ? [clash] : problems)],
      });
    }
    return shelved;
  }

  /** Middleware for `scenarios/index.json`, `scenarios/ID.json`, and `sources/ID.json`, from which the studio starts a draft. */
  readonly handle = async (
    request: IncomingMessage,
    response: ServerResponse,
    next: () => void,
  ): Promise<void> => {
    const id = requestedId(request.url ?? '');
    if (id === null) return next();
    const [status, body] = await this.answer(id, request.url?.startsWith('/sources/') === true);
    response.writeHead(status, {
      'Content-Type': 'application/json; charset=utf-8',
      'Cache-Control': 'no-store',
    });
    response.end(JSON.stringify(body));
  };

  private async answer(id: string, asWritten: boolean): Promise<[status: number, body: unknown]> {
    if (id === 'index') return [200, catalogOf(this.readWritten(null))];
    const wanted = (await this.read(id)).get(id) ?? (await this.read()).get(id);
    if (wanted === undefined) return [404, { problems: [`No scenario has the id ${quote(id)}.`] }];
    // The page words `details` in its own language.
    if (!wanted.scenario)
      return [422, { problems: wanted.problems.map(problemLine), details: wanted.problems }];
    return [200, asWritten ? filesOfShelved(wanted) : forStudents(wanted.scenario)];
  }
}

/** As written, unless it is a lab that keeps a case or its solution from students. */
export function filesOfShelved({ path, scenario }: Shelved): Folder {
  const source = readScenarioSource(path);
  if (!scenario?.lab) return folderOf(source);
  const isOpen = scenario.lab.showSolution && !scenario.lab.cases.some((each) => each.private && !each.from);
  return isOpen
    ? folderOf(source)
    : { main: 'scenario.yaml', files: { 'scenario.yaml': studentsCopy(source, scenario) } };
}

export function catalogOf(shelved: ReadonlyMap<string, Shelved>): CatalogEntry[] {
  return [...shelved.values()].map(({ entry }) => entry);
}

function entryFromName(path: string): CatalogEntry {
  const name = basename(resolve(path)).replace(/\.(?:ya?ml|json)$/i, '');
  const id = name === 'scenario' ? basename(dirname(resolve(path))) : name;
  return { id, title: id, summary: null, unit: null, order: null, variants: [], questions: [], goals: [] };
}

function requestedId(url: string): string | null {
  const name = /^\/(?:scenarios|sources)\/([^/?]+)\.json(?:\?|$)/.exec(url)?.[1];
  try {
    return name === undefined ? null : decodeURIComponent(name);
  } catch {
    return null;
  }
}
