/**
 * Keeps a copy of the site for when there is no network. Each version has a cache of its own, and a
 * new worker takes over only once every tab has closed, so no open page loses the files that it needs.
 */
import { isWholePython, pythonCacheName, type PythonFile } from '../../learning/python-file.ts';
import { SITE_FILES, type SiteFiles } from '../../learning/site-files.ts';
import { cachePrefix, LOOSE_MATCH, neverChanges, saveFiles, saveTools, scenarioPaths } from './copy.ts';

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
self.importScripts(SITE_FILES);

const { scope } = self.registration;
const { version, shared, python } = self.SITE_FILES;
const PREFIX = cachePrefix(scope);
const CACHE = PREFIX + version;
const PYTHON_CACHE = pythonCacheName(scope);
/** Milliseconds to wait for the network. On poor wifi a request can hang without ever failing. */
const TIMEOUT = 3000;

self.addEventListener('install', (event) => event.waitUntil(saveSite()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { url, method } = event.request;
  if (method !== 'GET' || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/s, '') || 'index.html';
  event.respondWith(neverChanges(path) ? copyFirst(event.request) : networkFirst(event.request, path));
});

/**
 * The browser tries to install a new version as soon as a page opens, which is no quiet moment. So this
 * fails until the page has saved the large files, and after them the list. If any file is missing, the
 * version before stays.
 */
async function saveSite(): Promise<void> {
  if (!(await caches.match(SITE_FILES, { ...LOOSE_MATCH, cacheName: CACHE })))
    throw new Error('The page will install the offline copy at a quiet moment.');
  const cache = await caches.open(CACHE);
  await saveFiles(cache, [...shared, ...(await scenarioPaths(cache, 'scenarios'))]);
  await saveTools(cache, self.SITE_FILES, scope);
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
