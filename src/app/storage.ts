/** The browser's storage may be blocked, full or hold anything. The page works all the same. */
import { isPreview } from './site.ts';

const inMemory = new Map<string, string>();

/** Trying out a draft leaves no progress and no branches behind. */
function storage(): Pick<Storage, 'getItem' | 'setItem'> {
  if (!isPreview) return localStorage;
  return { getItem: (key) => inMemory.get(key) ?? null, setItem: (key, value) => inMemory.set(key, value) };
}

export function readStored(key: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(storage().getItem(key) ?? '{}');
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

/** Keys that it does not name are kept, so that a newer release's survive. False if nothing was saved. */
export function store(key: string, version: number, change: object): boolean {
  try {
    storage().setItem(key, JSON.stringify({ version, ...readStored(key), ...change }));
    return true;
  } catch {
    return false;
  }
}
