/** The browser's storage may be blocked, full or hold anything. The page works all the same. */

export function readStored(key: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(key) ?? '{}');
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

/** Keys that it does not name are kept, so that a newer release's survive. False if nothing was saved. */
export function store(key: string, version: number, change: object): boolean {
  try {
    localStorage.setItem(key, JSON.stringify({ version, ...readStored(key), ...change }));
    return true;
  } catch {
    return false;
  }
}
