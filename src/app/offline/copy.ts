/** The offline copy in the browser's caches. The page and the service worker both write to it. */
import type { SiteFiles } from '../../learning/site-files.ts';
import type { CatalogEntry } from '../../scenario/catalog.ts';

/** Several courses may share an origin. */
export const cachePrefix = (scope: string): string => `turnlab ${scope} `;
/** This cache stays empty. That it exists means that someone has opened the studio or the class page. */
export const toolsMarker = (scope: string): string => `turnlab-tools ${scope}`;

export const LOOSE_MATCH = { ignoreSearch: true, ignoreVary: true };
export const CATALOG = 'scenarios/index.json';
/** What a server answers for an instructor's scenario that is gone, or has a mistake just now. */
const BROKEN_SCENARIO = [404, 422];

/** Its name holds a hash of its content. */
export const neverChanges = (path: string): boolean => path.startsWith('assets/');

type Pause = (path: string) => Promise<void>;

/** Adds the files that the cache lacks, one at a time. `pause` is awaited before each download. */
export async function saveFiles(cache: Cache, paths: readonly string[], pause?: Pause): Promise<void> {
  for (const path of paths) {
    if (await cache.match(path, LOOSE_MATCH)) continue;
    const earlier = neverChanges(path) ? await caches.match(path, LOOSE_MATCH) : undefined;
    if (!earlier) await pause?.(path);
    const response =
      earlier ?? (await fetch(path, { cache: neverChanges(path) ? 'default' : 'no-cache', priority: 'low' }));
    // Some hosts answer an unknown path with the home page, and some networks with their login page.
    const isWrongPage = !path.endsWith('.html') && response.headers.get('content-type')?.includes('html');
    // A page may not be opened from a response that was redirected, and some hosts redirect `index.html`.
    if (response.ok && !isWrongPage) await cache.put(path, new Response(response.body, response));
    else if (!isOfOneScenario(path) || !BROKEN_SCENARIO.includes(response.status))
      throw new Error(`${path} could not be downloaded.`);
  }
}

const isOfOneScenario = (path: string): boolean => path !== CATALOG && /^(?:scenarios|sources)\//.test(path);

/** `scenarios` holds them as they are played, and `sources` as they are written. */
export async function scenarioPaths(cache: Cache, folder: 'scenarios' | 'sources'): Promise<string[]> {
  await saveFiles(cache, [CATALOG]);
  const catalog = (await (await cache.match(CATALOG, LOOSE_MATCH))?.json()) as CatalogEntry[];
  return catalog.map(({ id }) => `${folder}/${encodeURIComponent(id)}.json`);
}

/** Adds the studio and the class page, for someone who has opened either. False for anyone else. */
export async function saveTools(
  cache: Cache,
  { tools }: SiteFiles,
  scope: string,
  pause?: Pause,
): Promise<boolean> {
  if (tools.length === 0 || !(await caches.has(toolsMarker(scope)))) return false;
  await saveFiles(cache, [...tools, ...(await scenarioPaths(cache, 'sources'))], pause);
  return true;
}
