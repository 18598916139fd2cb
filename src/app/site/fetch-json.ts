import type { Problem } from '../../scenario/problem.ts';

export type Fetched<Value> =
  | { kind: 'found'; value: Value }
  | { kind: 'missing' | 'unreachable' | 'damaged' }
  | { kind: 'oversized'; most: number }
  | { kind: 'invalid'; problems: Problem[] };

/** What `turnlab serve` answers for a file that does not load. */
const UNPROCESSABLE = 422;

async function download<Value>(name: string, folder = 'scenarios'): Promise<Fetched<Value>> {
  try {
    const response = await fetch(`${folder}/${encodeURIComponent(name)}.json`, { cache: 'no-cache' });
    // Some hosts answer every unknown path with the home page.
    const isPage = response.ok && response.headers.get('content-type')?.includes('html');
    if (response.status === 404 || isPage) return { kind: 'missing' };
    if (response.status === UNPROCESSABLE) {
      const { details } = (await response.json()) as { details: Problem[] };
      return { kind: 'invalid', problems: details };
    }
    return response.ok ? { kind: 'found', value: (await response.json()) as Value } : { kind: 'unreachable' };
  } catch {
    return { kind: 'unreachable' };
  }
}

interface Ahead {
  name: string;
  coming: Promise<Fetched<unknown>>;
  arrived?: Fetched<unknown>;
}

let ahead: Ahead | null = null;

/** Starts a download that the next request for that name will take over. */
export async function fetchAhead(name: string): Promise<void> {
  const started: Ahead = (ahead = { name, coming: download(name) });
  started.arrived = await started.coming;
}

/** The result of `fetchAhead`, if it has arrived, so that the first render already has its scenario. */
export function takeIfArrived<Value>(name: string): Fetched<Value> | null {
  const arrived = ahead?.name === name ? ahead.arrived : undefined;
  if (arrived) ahead = null;
  return (arrived as Fetched<Value> | undefined) ?? null;
}

/** `scenarios` holds them as loaded, and `sources` as written. */
export function fetchJson<Value>(
  name: string,
  folder: 'scenarios' | 'sources' = 'scenarios',
): Promise<Fetched<Value>> {
  const started = folder === 'scenarios' && ahead?.name === name ? ahead.coming : undefined;
  if (started) ahead = null;
  return (started as Promise<Fetched<Value>> | undefined) ?? download(name, folder);
}
