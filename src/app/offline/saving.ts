/**
 * The page's part of the offline copy. The page downloads the large files, since only it can tell a quiet
 * moment, and then lets the service worker install.
 */
import { create } from 'zustand';
import { readSiteFiles, SITE_FILES } from '../../learning/site-files.ts';
import { useEngineDownload } from '../engine/download.ts';
import { queue } from '../engine/start.ts';
import { savesData } from '../site/connection.ts';
import { course, isPreview } from '../site/site.ts';
import {
  cachePrefix,
  LOOSE_MATCH,
  neverChanges,
  saveFiles,
  saveTools,
  scenarioPaths,
  toolsMarker,
} from './copy.ts';
import { QuietMoments } from './quiet.ts';

export interface Offline {
  /** What works without a network: nothing, the course, or the course and the instructor's tools. */
  saved: 'nothing' | 'course' | 'tools';
  /** `unavailable` over plain HTTP, and wherever the browser or its settings forbid a service worker. */
  work: 'unavailable' | 'held' | 'waiting' | 'saving' | 'failed' | 'done';
}

export const useOffline = create((): Offline => ({ saved: 'nothing', work: 'unavailable' }));
const { getState, setState } = useOffline;

const scope = new URL('.', location.href).href;
// A learning management system serves a package under addresses that do not last.
const keepsCopy =
  import.meta.env.MODE === 'production' && !isPreview && !course?.scorm && 'serviceWorker' in navigator;

const quiet = new QuietMoments(() => queue.isBusy || useEngineDownload.getState().percent !== null);
/** The address of every file that the copy asks for. Those downloads are no sign of a busy page. */
const ownDownloads = new Set<string>();
let isAskedFor = false;
let attempts = Promise.resolve();

/** Finds out what an earlier visit has saved. It asks nothing of the network. */
const isAvailable: Promise<boolean> = (async () => {
  if (!keepsCopy) return false;
  const registration = await navigator.serviceWorker.getRegistration();
  const isSaved = registration?.scope === scope && registration.active !== null;
  const hasTools = isSaved && (await holdsTools().catch(() => false));
  setState({
    saved: hasTools ? 'tools' : isSaved ? 'course' : 'nothing',
    work: savesData() ? 'held' : 'waiting',
  });
  watchForActivity();
  addEventListener('online', () => void (getState().work === 'failed' && saveWhenQuiet()));
  return true;
})().catch(() => false);

/** Whether the copy in use holds the studio and the class page. It is the oldest: any other is an update. */
async function holdsTools(): Promise<boolean> {
  const name = (await caches.keys()).find((each) => each.startsWith(cachePrefix(scope)));
  if (name === undefined || !(await caches.has(toolsMarker(scope)))) return false;
  const cache = await caches.open(name);
  const list = await cache.match(SITE_FILES, LOOSE_MATCH);
  if (!list) return false;
  const paths = [...readSiteFiles(await list.text()).tools, ...(await scenarioPaths(cache, 'sources'))];
  const held = new Set((await cache.keys()).map(({ url }) => url));
  return paths.every((path) => held.has(scope + path));
}

function watchForActivity(): void {
  for (const type of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(type, () => quiet.disturb(), { capture: true, passive: true });
  new PerformanceObserver((list) => {
    const isThePages = ({ initiatorType, name }: PerformanceResourceTiming): boolean =>
      initiatorType !== 'fetch' || !ownDownloads.has(name);
    if ((list.getEntries() as PerformanceResourceTiming[]).some(isThePages)) quiet.disturb();
  }).observe({ type: 'resource' });
}

/** Saves what the copy lacks, after any attempt that is under way. */
export function saveWhenQuiet(): Promise<void> {
  attempts = attempts.then(async () => {
    if (!(await isAvailable) || getState().work === 'unavailable' || (savesData() && !isAskedFor)) return;
    setState({ work: await save().catch(() => 'failed' as const) });
  });
  return attempts;
}

/** Saves it at once, even if the browser is saving data. */
export function saveNow(): void {
  isAskedFor = true;
  quiet.hurry();
  setState({ work: 'saving' });
  void saveWhenQuiet();
}

/** The studio and the class page call this as they open. From then on they belong to the copy. */
export function keepToolsToo(): void {
  void (async () => {
    if (!(await isAvailable) || (await caches.has(toolsMarker(scope)))) return;
    await caches.open(toolsMarker(scope));
    await saveWhenQuiet();
  })().catch(() => setState({ work: 'failed' }));
}

async function save(): Promise<Offline['work']> {
  await quiet.next();
  // Nothing is downloaded for a browser that turns out to forbid the worker.
  if (getState().saved === 'nothing' && !(await mayRegister())) return 'unavailable';
  setState({ work: 'saving' });
  const list = await fetch(SITE_FILES, { cache: 'no-cache' });
  const files = readSiteFiles(await list.clone().text());
  const cache = await caches.open(cachePrefix(scope) + files.version);
  const pause = (path: string): Promise<void> => {
    ownDownloads.add(scope + path);
    return quiet.next();
  };
  ownDownloads.add(scope + SITE_FILES);
  await saveFiles(cache, files.shared.filter(neverChanges), pause);
  // The worker installs only once it finds the list in its cache.
  await cache.put(SITE_FILES, list);
  if (!(await installWorker())) return 'failed';
  if (getState().saved === 'nothing') setState({ saved: 'course' });
  if (await saveTools(cache, files, scope, pause)) setState({ saved: 'tools' });
  return 'done';
}

const register = (): Promise<ServiceWorkerRegistration> =>
  navigator.serviceWorker.register('service-worker.js', { updateViaCache: 'none' });

async function mayRegister(): Promise<boolean> {
  // A `TypeError` means that the script did not arrive, which another attempt may mend.
  const registration = await register().catch((error: unknown) => {
    if (error instanceof TypeError) throw error;
  });
  if (registration?.installing) await reaches('installed', registration.installing);
  return registration !== undefined;
}

/** Whether the newest version is installed. Beside an older one, it then waits for every tab to close. */
async function installWorker(): Promise<boolean> {
  const registration = await register();
  // With no network this fails, and the version that is there stays.
  if (!registration.installing) await registration.update().catch(() => undefined);
  const { installing, active } = registration;
  return installing ? reaches(active ? 'installed' : 'activated', installing) : true;
}

/** False if the worker is given up first. */
function reaches(state: ServiceWorkerState, worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    worker.addEventListener('statechange', () => {
      if (worker.state === state || worker.state === 'redundant') resolve(worker.state === state);
    });
  });
}
