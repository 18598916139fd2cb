import './frame/theme.css';
import './ui/ui.css';
import './frame/app.css';
import './frame/presenter.css';
import { LANGUAGES } from '../language/registry.ts';
import { App } from './App.tsx';
import { downloadAhead } from './engine/download.ts';
import { keepForOffline } from './offline/offline.ts';
import { Canvas } from './player/diagram/Diagram.tsx';
import { joinStudio } from './preview/guest.ts';
import { course, isPreview } from './site/site.ts';
import { guardInputMethodKeys } from './ui/input-method.ts';
import { render } from './ui/render.tsx';
import { loadWords } from './words/languages.ts';

/**
 * Milliseconds before background downloads start, so that even a slow network loads the first screen first.
 */
const BACKGROUND_DELAY = 3000;

export async function start(): Promise<void> {
  const root = document.querySelector('#root');
  const loadAll = (): Promise<unknown> => Promise.all(LANGUAGES.map(loadWords));
  // The studio may ask for any language at any moment.
  if (isPreview) await loadAll().then(joinStudio);
  else if (location.search === '?preview') history.replaceState(null, '', location.pathname + location.hash);
  if (course?.scorm) await (await import('./scorm/connect.ts')).connectToLms();
  // Start downloading the diagram now, or the network would be idle while the first screen is drawn.
  if (location.hash.startsWith('#/play/')) Canvas.preload();
  if (!document.documentElement.dataset.browser) document.querySelector('#old-browser')?.remove();
  guardInputMethodKeys();
  if (root) render(<App />, root);
  setTimeout(() => void Promise.allSettled([downloadAhead(loadAll), keepForOffline()]), BACKGROUND_DELAY);
}
