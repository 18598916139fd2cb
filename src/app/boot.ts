/** The page's first script. It is tiny, so the worker and the scenario download beside the app, not after it. */
import { startEngine } from './engine/engine.ts';
import { fetchAhead } from './fetch-json.ts';
import { packedIn } from './received.ts';
import { course } from './site.ts';

const scenario = /^#\/play\/([\w-]+)(?:\?|$)/.exec(location.hash)?.[1];
if (scenario !== undefined) {
  startEngine();
  if (!course?.scenarios && packedIn(location.hash) === null) fetchAhead(scenario);
}

document.querySelector('#not-started button')?.addEventListener('click', () => location.reload());
import('./main.tsx').catch((error: unknown) => {
  document.querySelector('#not-started')?.classList.add('failed');
  throw error;
});
