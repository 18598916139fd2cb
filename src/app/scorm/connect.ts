import { usePreferences } from '../storage/preferences.ts';
import { changeProgress, keepProgressIn, useProgress } from '../storage/progress.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { watchDelivery } from './delivery.ts';
import { findApi } from './find-api.ts';
import { openSession } from './lms-session.ts';

const ANSWER_WITHIN = 10_000;

/** The LMS serves this page, so asking for it shows whether the LMS is up. A redirect, to a login, has status 0. */
const pageAnswers = (): Promise<boolean> =>
  fetch(location.href, {
    method: 'HEAD',
    cache: 'no-store',
    redirect: 'manual',
    signal: AbortSignal.timeout(ANSWER_WITHIN),
  }).then(
    ({ status }) => status >= 200 && status < 500,
    () => false,
  );

/** From here on, progress is the LMS's record of this learner, and the browser's is left alone. */
export async function connectToLms(): Promise<void> {
  const api = findApi(window);
  // If the LMS's host rejects our connection test even at launch, the test would always fail. It is then
  // skipped, and we trust the LMS when it says that it saved.
  const [catalog, mayAsk] = await Promise.all([fetchCatalog(), pageAnswers()]);
  // Without the course's outline, saving would erase what the LMS holds.
  const session = api && catalog.kind === 'found' && openSession(api, catalog.value, () => performance.now());
  if (!session) {
    // The next student at this browser must not inherit this one's answers.
    keepProgressIn({ student: '', studentId: String(Math.random()), progress: {}, save: () => false });
    return;
  }

  if (location.hash === '' && session.place.startsWith('#/')) history.replaceState(null, '', session.place);
  // Turn the questions on, even if they were off in this browser: completing the course needs them.
  usePreferences.setState({ questions: true });
  const saveAgain = (): void => changeProgress((progress) => progress);
  const delivery = watchDelivery(session, async () => !mayAsk || pageAnswers(), saveAgain);
  keepProgressIn({ ...session, save: (progress) => delivery.save(progress, location.hash) });
  addEventListener('online', () => void delivery.retry());

  // Browsers may drop a request made while the page closes, so the place is saved sooner too.
  addEventListener('hashchange', saveAgain);
  document.addEventListener('visibilitychange', () => document.hidden && saveAgain());
  addEventListener('pagehide', ({ persisted }) => {
    session.save(useProgress.getState().progress, location.hash);
    if (!persisted) session.finish();
  });
}
