import { useCallback, useEffect, useState } from 'react';
import { listDrafts, watchDrafts, type Draft } from './drafts.ts';

/** Every draft, as other tabs save and delete them, and a way to read them again. A new `openDraft` does so too. */
export function useDraftList(openDraft?: string): [Draft[], refresh: () => void] {
  const [drafts, setDrafts] = useState<Draft[]>([]);
  const refresh = useCallback(() => void listDrafts().then(setDrafts), []);
  useEffect(() => {
    refresh();
    return watchDrafts(refresh);
  }, [refresh, openDraft]);
  return [drafts, refresh];
}
