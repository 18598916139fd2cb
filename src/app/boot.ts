/** The page's first script. It is tiny, so the words, the scenario and the worker download beside the app, not after it. */
import { startEngine } from './engine/start.ts';
import { fetchAhead } from './site/fetch-json.ts';
import { packedIn } from './site/received.ts';
import { course } from './site/site.ts';
import { readPreferences } from './storage/stored-preferences.ts';
import { loadWords } from './words/languages.ts';

async function boot(): Promise<void> {
  // The page is already saying that this browser is too old.
  if (document.documentElement.dataset.browser === 'unable') return;
  const scenario = /^#\/(?:play|lab)\/([\w-]+)(?:\?|$)/.exec(location.hash)?.[1];
  // The worker waits for the scenario. It is needed last, and would slow the app's download.
  if (scenario !== undefined && !course?.scenarios && packedIn(location.hash) === null)
    void fetchAhead(scenario).then(startEngine);
  const [{ start }] = await Promise.all([import('./main.tsx'), loadWords(readPreferences().language)]);
  await start();
}

document.querySelector('#not-started button')?.addEventListener('click', () => location.reload());
boot().catch((error: unknown) => {
  document.querySelector('#not-started')?.classList.add('failed');
  throw error;
});
