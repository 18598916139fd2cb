import type { IncomingMessage, ServerResponse } from 'node:http';
import { basename, dirname, resolve } from 'node:path';
import { quote } from '../language/quoting.ts';
import { catalogEntry, type CatalogEntry } from '../scenario/catalog.ts';
import { folderOf, type Folder } from '../scenario/load/files/folder.ts';
import type { Loaded } from '../scenario/load/load.ts';
import { mistake } from '../scenario/mistake.ts';
import { problemAt, problemLine, startOf } from '../scenario/problem.ts';
import { findScenarios, loadScenarioPath, readScenarioSource } from './scenario-files.ts';

export interface Shelved extends Loaded {
  path: string;
  entry: CatalogEntry;
}

/** The scenarios that a site offers, read from their files whenever they are asked for. */
export class Shelf {
  /** A scenario that is broken for the moment keeps its place, so that its page can say what is wrong. */
  private readonly lastSeen = new Map<string, CatalogEntry>();

  constructor(private readonly paths: readonly string[]) {}

  /** By id. Two scenarios with one id are a problem of that id. With `only`, files last seen to hold another are passed over. */
  read(only: string | null = null): Map<string, Shelved> {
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
  readonly handle = (request: IncomingMessage, response: ServerResponse, next: () => void): void => {
    const id = requestedId(request.url ?? '');
    if (id === null) return next();
    const [status, body] = this.answer(id, request.url?.startsWith('/sources/') === true);
    response.writeHead(status, {
      'Content-Type': 'application/json; charset=utf-8',
      'Cache-Control': 'no-store',
    });
    response.end(JSON.stringify(body));
  };

  private answer(id: string, asWritten: boolean): [status: number, body: unknown] {
    if (id === 'index') return [200, catalogOf(this.read())];
    const wanted = this.read(id).get(id) ?? this.read().get(id);
    if (wanted === undefined) return [404, { problems: [`No scenario has the id ${quote(id)}.`] }];
    // The page words `details` in its own language.
    if (!wanted.scenario)
      return [422, { problems: wanted.problems.map(problemLine), details: wanted.problems }];
    return [200, asWritten ? filesOfShelved(wanted) : wanted.scenario];
  }
}

export const filesOfShelved = ({ path }: Shelved): Folder => folderOf(readScenarioSource(path));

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
