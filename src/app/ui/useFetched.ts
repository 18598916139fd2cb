import { useEffect, useState } from 'react';
import type { Fetched } from '../site/scenarios.ts';

/** What `fetcher` brought, `null` until then, and a way to try again. */
export function useFetched<Value>(
  fetcher: () => Promise<Fetched<Value>>,
  atHand: () => Fetched<Value> | null = () => null,
): [Fetched<Value> | null, () => void] {
  const [fetched, setFetched] = useState(atHand);
  useEffect(() => {
    if (fetched === null) void fetcher().then(setFetched);
  }, [fetcher, fetched]);
  return [fetched, () => setFetched(null)];
}
