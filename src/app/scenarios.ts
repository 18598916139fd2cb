import type { CatalogEntry } from '../scenario/catalog.ts';
import type { Scenario } from '../scenario/scenario.ts';

export type Fetched<Value> =
  | { kind: 'found'; value: Value }
  | { kind: 'missing' | 'unreachable' }
  | { kind: 'invalid'; problems: string[] };

/** What `turnlab serve` answers for a file that does not load. */
const UNPROCESSABLE = 422;

async function fetchJson<Value>(name: string): Promise<Fetched<Value>> {
  try {
    const response = await fetch(`scenarios/${encodeURIComponent(name)}.json`, { cache: 'no-cache' });
    // Some hosts answer every unknown path with the home page.
    const isPage = response.ok && response.headers.get('content-type')?.includes('html');
    if (response.status === 404 || isPage) return { kind: 'missing' };
    if (response.status === UNPROCESSABLE) {
      return { kind: 'invalid', ...((await response.json()) as { problems: string[] }) };
    }
    return response.ok ? { kind: 'found', value: (await response.json()) as Value } : { kind: 'unreachable' };
  } catch {
    return { kind: 'unreachable' };
  }
}

export const fetchCatalog = (): Promise<Fetched<CatalogEntry[]>> => fetchJson('index');

export const fetchScenario = (id: string): Promise<Fetched<Scenario>> =>
  id === 'index' ? Promise.resolve({ kind: 'missing' }) : fetchJson(id);
