export type Fetched<Value> =
  | { kind: 'found'; value: Value }
  | { kind: 'missing' | 'unreachable' | 'damaged' }
  | { kind: 'oversized'; most: number }
  | { kind: 'invalid'; problems: string[] };

/** What `turnlab serve` answers for a file that does not load. */
const UNPROCESSABLE = 422;

async function download<Value>(name: string, folder = 'scenarios'): Promise<Fetched<Value>> {
  try {
    const response = await fetch(`${folder}/${encodeURIComponent(name)}.json`, { cache: 'no-cache' });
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

const ahead = new Map<string, Promise<Fetched<unknown>>>();

/** Starts a download that the next `fetchJson` of that name will take over. */
export const fetchAhead = (name: string): void => void ahead.set(name, download(name));

/** `scenarios` holds them as loaded, and `sources` as written. */
export function fetchJson<Value>(
  name: string,
  folder: 'scenarios' | 'sources' = 'scenarios',
): Promise<Fetched<Value>> {
  if (folder === 'sources') return download(name, folder);
  const started = ahead.get(name) as Promise<Fetched<Value>> | undefined;
  ahead.delete(name);
  return started ?? download(name);
}
