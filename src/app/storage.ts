/** The browser's storage may be blocked, full or hold anything. The page works all the same. */
import { isPreview } from './site.ts';

/** What storage did not take still serves until the page is closed. */
const inMemory = new Map<string, string>();
const watchers = new Set<() => void>();

export function readStored(key: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(
      inMemory.get(key) ?? (isPreview ? null : localStorage.getItem(key)) ?? '{}',
    );
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

/** Keys that it does not name are kept, so that a newer release's survive. False if nothing was saved. */
export function store(key: string, version: number, change: object): boolean {
  inMemory.set(key, JSON.stringify({ version, ...readStored(key), ...change }));
  storeAgain();
  return !unsavedKeys().includes(key);
}

/** Writes all that is waiting, since room may have been made for it. */
export function storeAgain(): void {
  // Trying out a draft leaves no progress and no branches behind.
  for (const [key, text] of isPreview ? [] : inMemory) {
    try {
      localStorage.setItem(key, text);
      inMemory.delete(key);
    } catch {
      // It stays in memory, and the page says so.
    }
  }
  for (const watcher of watchers) watcher();
}

export const unsavedKeys = (): string[] => (isPreview ? [] : [...inMemory.keys()]);

export function watchSaves(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
