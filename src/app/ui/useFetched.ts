import { useEffect, useState } from 'react';
import type { Fetched } from '../scenarios.ts';

/** What `fetcher` brought, `null` until then, and a way to try again. */
export function useFetched<Value>(
  fetcher: () => Promise<Fetched<Value>>,
): [Fetched<Value> | null, () => void] {
  const [fetched, setFetched] = useState<Fetched<Value> | null>(null);
  useEffect(() => {
    if (fetched === null) void fetcher().then(setFetched);
  }, [fetcher, fetched]);
  return [fetched, () => setFetched(null)];
}
