import { create } from 'zustand';
import { downloadEngine } from '../engine/download.ts';
import { queue } from '../engine/start.ts';
import { course, isPreview } from '../site/site.ts';

/** `unavailable` over plain HTTP, and wherever the browser or its settings forbid a service worker. */
export const useOffline = create((): { copy: 'unavailable' | 'saving' | 'saved' } => ({
  copy: 'unavailable',
}));

/** Milliseconds. */
const LOOK_AGAIN_AFTER = 1000;

export async function keepForOffline(): Promise<void> {
  // A learning management system serves a package under addresses that do not last.
  if (import.meta.env.MODE !== 'production' || isPreview || course?.scorm || !('serviceWorker' in navigator))
    return;
  await downloadEngine();
  // A run that is under way may be about to download Python, and must not share the network with the copy.
  while (queue.isBusy) await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_AFTER));
  const { active, installing } = await navigator.serviceWorker.register('service-worker.js', {
    updateViaCache: 'none',
  });
  useOffline.setState({ copy: active ? 'saved' : 'saving' });
  installing?.addEventListener('statechange', () => {
    if (installing.state === 'activated') useOffline.setState({ copy: 'saved' });
    if (installing.state === 'redundant' && !active) useOffline.setState({ copy: 'unavailable' });
  });
}
