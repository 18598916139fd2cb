/** The browser's storage may be blocked, full or hold anything. The page works all the same. */
import { isPreview } from '../site/site.ts';

/** Changes that storage has not taken. They still serve until the page is closed. */
const waiting = new Map<string, { version: number; change: object }>();
const watchers = new Set<() => void>();

function saved(key: string): object {
  try {
    const value: unknown = JSON.parse((isPreview ? null : localStorage.getItem(key)) ?? '{}');
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

export const readStored = (key: string): Record<string, unknown> => ({
  ...saved(key),
  ...waiting.get(key)?.change,
});

/**
 * Merges `change` into the stored value. Other fields are kept, since a newer release may have written them.
 * Returns false if nothing was saved.
 */
export function store(key: string, version: number, change: object): boolean {
  waiting.set(key, { version, change: { ...waiting.get(key)?.change, ...change } });
  storeAgain();
  return !unsavedKeys().includes(key);
}

/** Writes all that is waiting, since room may have been made for it. */
export function storeAgain(): void {
  // Trying out a draft leaves no progress and no branches behind.
  for (const [key, { version }] of isPreview ? [] : waiting) {
    try {
      localStorage.setItem(key, JSON.stringify({ version, ...readStored(key) }));
      waiting.delete(key);
    } catch {
      // It stays in memory, and the page says so.
    }
  }
  for (const watcher of watchers) watcher();
}

export const unsavedKeys = (): string[] => (isPreview ? [] : [...waiting.keys()]);

export function watchSaves(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
