type Python = typeof import('./python.ts');

let loading: Promise<Python> | null = null;
let failures = 0;

/** A page remembers a failed import. The error names its address, and with a query that is a new one. */
function importAgain(error: unknown): Promise<Python> {
  const address = /http\S+/.exec(String(error))?.[0];
  if (!address) throw error;
  return import(/* @vite-ignore */ `${address}?${++failures}`) as Promise<Python>;
}

export function loadPython(): Promise<Python> {
  loading ??= import('./python.ts').catch(importAgain);
  loading.catch(() => (loading = null));
  return loading;
}

export const obtainPython = async (signal: AbortSignal): Promise<Uint8Array | null> =>
  (await loadPython()).obtainPython(signal);
