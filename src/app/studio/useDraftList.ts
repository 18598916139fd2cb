import { useCallback, useEffect, useState } from 'react';
import { listDrafts, watchDrafts, type Draft } from './drafts.ts';

/** Every draft, and a function that reloads them. So does a write in another tab, or a new `openDraft`. */
export function useDraftList(openDraft?: string): [Draft[], refresh: () => void] {
  const [drafts, setDrafts] = useState<Draft[]>([]);
  const refresh = useCallback(() => void listDrafts().then(setDrafts), []);
  useEffect(() => {
    refresh();
    return watchDrafts(refresh);
  }, [refresh, openDraft]);
  return [drafts, refresh];
}
