/** Python's part of the offline copy. The page saves it, and the service worker keeps it up to date. */
import file from 'virtual:python-file';
import { isWholePython, pythonCacheName } from '../../learning/python-file.ts';
import { course } from '../site/site.ts';

const cacheName = (): string => pythonCacheName(new URL('.', location.href).href);

/** As for the rest of the site. Over plain HTTP there is no `caches`, and each function here says no. */
const keepsCopy = (): boolean => import.meta.env.MODE === 'production' && !course?.scorm;

async function savedResponse(): Promise<Response | undefined> {
  return keepsCopy() ? caches.match(file.path, { cacheName: cacheName() }) : undefined;
}

export const isSaved = (): Promise<boolean> => savedResponse().then(Boolean, () => false);

export async function readSaved(): Promise<Uint8Array<ArrayBuffer> | null> {
  try {
    const response = await savedResponse();
    if (!response) return null;
    const content = new Uint8Array(await response.arrayBuffer());
    if (isWholePython(content, file)) return content;
    // The service worker would answer a new download with this same copy.
    await (await caches.open(cacheName())).delete(file.path);
  } catch {
    // Storage is blocked, so there is no copy.
  }
  return null;
}

/** False if storage is blocked or full. */
export async function save(content: Uint8Array<ArrayBuffer>): Promise<boolean> {
  if (!keepsCopy()) return false;
  try {
    const cache = await caches.open(cacheName());
    try {
      await cache.put(file.path, new Response(content));
    } finally {
      // Left behind, an empty cache would make each update of the site wait for room that is not there.
      if ((await cache.keys()).length === 0) await caches.delete(cacheName());
    }
    return true;
  } catch {
    return false;
  }
}
