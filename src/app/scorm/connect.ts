import { usePreferences } from '../preferences.ts';
import { changeProgress, keepProgressIn, useProgress } from '../progress.ts';
import { fetchCatalog } from '../scenarios.ts';
import { findApi } from './find-api.ts';
import { openSession } from './lms-session.ts';

/** From here on, progress is the LMS's record of this learner, and the browser's is left alone. */
export async function connectToLms(): Promise<void> {
  const api = findApi(window);
  const catalog = await fetchCatalog();
  // Without the course's outline, saving would erase what the LMS holds.
  const session = api && catalog.kind === 'found' && openSession(api, catalog.value, () => performance.now());
  if (!session) {
    // The next student at this browser must not inherit this one's answers.
    keepProgressIn({ student: '', progress: {}, save: () => false });
    return;
  }

  if (location.hash === '' && session.place.startsWith('#/')) history.replaceState(null, '', session.place);
  // The course cannot be completed without them, whatever was switched off at this browser before.
  usePreferences.setState({ questions: true });
  keepProgressIn({ ...session, save: (progress) => session.save(progress, location.hash) });

  // Browsers may drop a request made while the page closes, so the place is saved sooner too.
  const saveAgain = (): void => changeProgress((progress) => progress);
  addEventListener('hashchange', saveAgain);
  document.addEventListener('visibilitychange', () => document.hidden && saveAgain());
  addEventListener('pagehide', ({ persisted }) => {
    session.save(useProgress.getState().progress, location.hash);
    if (!persisted) session.finish();
  });
}
