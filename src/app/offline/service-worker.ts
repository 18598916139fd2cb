/**
 * Keeps a copy of the site for when there is no network. Each version has a cache of its own, and a
 * new worker takes over only once every tab has closed, so no open page loses the files that it needs.
 */
import { isWholePython, pythonCacheName, type PythonFile } from '../../learning/python-file.ts';
import type { SiteFiles } from '../../learning/site-files.ts';
import type { CatalogEntry } from '../../scenario/catalog.ts';

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

/** TypeScript cannot load the types of a service worker beside the page's. */
declare const self: {
  SITE_FILES: SiteFiles;
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  importScripts(path: string): void;
  addEventListener(type: 'install' | 'activate', listener: (event: ExtendableEvent) => void): void;
  addEventListener(
    type: 'fetch',
    listener: (event: { request: Request; respondWith(response: Promise<Response>): void }) => void,
  ): void;
};

// The browser looks at this list on each visit, and installs the worker again if it has changed.
self.importScripts('site-files.js');

const { scope } = self.registration;
const { version, shared, tools, python } = self.SITE_FILES;
/** Several courses may share an origin. */
const PREFIX = `turnlab ${scope} `;
const CACHE = PREFIX + version;
const PYTHON_CACHE = pythonCacheName(scope);
/** Milliseconds to wait for the network. On poor wifi a request can hang without ever failing. */
const TIMEOUT = 3000;
const LOOSE_MATCH = { ignoreSearch: true, ignoreVary: true };

/** Its name holds a hash of its content. */
const neverChanges = (path: string): boolean => path.startsWith('assets/');

self.addEventListener('install', (event) => event.waitUntil(saveSite()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/s, '') || 'index.html';
  event.respondWith(neverChanges(path) ? copyFirst(event.request) : networkFirst(event.request, path));
});

/** One file at a time, to leave the network to the lesson. If any is missing, the next visit goes on. */
async function saveSite(): Promise<void> {
  const cache = await caches.open(CACHE);
  const save = async (path: string): Promise<Response> => {
    const earlier = neverChanges(path) ? await caches.match(path, LOOSE_MATCH) : undefined;
    const response = earlier ?? (await fetch(path, { cache: neverChanges(path) ? 'default' : 'no-cache' }));
    // A page may not be opened from a response that was redirected, and some hosts redirect `index.html`.
    if (response.ok) await cache.put(path, new Response(response.clone().body, response));
    return response;
  };
  for (const path of [...shared, ...tools]) {
    if (!(await save(path)).ok) throw new Error(`${path} could not be downloaded.`);
  }
  const catalog = (await (await save('scenarios/index.json')).json()) as CatalogEntry[];
  // An instructor's scenario may have a mistake just now. The rest of the site is still worth keeping.
  for (const folder of tools.length > 0 ? ['scenarios', 'sources'] : ['scenarios'])
    for (const { id } of catalog) await save(`${folder}/${encodeURIComponent(id)}.json`);
  // Whoever had Python in the last version keeps it in this one.
  if (python && (await caches.has(PYTHON_CACHE))) await savePython(python);
}

async function savePython(file: PythonFile): Promise<void> {
  const cache = await caches.open(PYTHON_CACHE);
  if (await cache.match(file.path)) return;
  for (const mode of ['default', 'reload'] as const) {
    const content = new Uint8Array(await (await fetch(file.path, { cache: mode })).arrayBuffer());
    if (isWholePython(content, file)) return cache.put(file.path, new Response(content));
  }
  throw new Error(`${file.path} could not be downloaded.`);
}

async function dropOldPython(): Promise<void> {
  if (!python) await caches.delete(PYTHON_CACHE);
  if (!python || !(await caches.has(PYTHON_CACHE))) return;
  const cache = await caches.open(PYTHON_CACHE);
  for (const request of await cache.keys())
    if (request.url !== scope + python.path) await cache.delete(request);
}

async function takeOver(): Promise<void> {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await dropOldPython();
  await self.clients.claim();
}

async function copyFirst(request: Request): Promise<Response> {
  return (await caches.match(request, LOOSE_MATCH)) ?? fetch(request);
}

async function networkFirst(request: Request, path: string): Promise<Response> {
  const copy = await caches.match(path, { ...LOOSE_MATCH, cacheName: CACHE });
  if (!copy) return fetch(request);
  const answer = fetch(request).then(
    (response) => (response.status >= 500 ? copy : response),
    () => copy,
  );
  return Promise.race([answer, new Promise<Response>((resolve) => setTimeout(resolve, TIMEOUT, copy))]);
}
