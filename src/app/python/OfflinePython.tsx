import { useEffect, type ReactNode } from 'react';
import { download, useDownload } from './download.ts';
import { megabytes, Progress } from './Progress.tsx';
import styles from './python.css?inline';
import { isSaved } from './saved-copy.ts';
import { usePythonWords } from './words.ts';

/** Says whether the offline copy holds Python, and offers to add it. */
export function OfflinePython(): ReactNode {
  const { python: say, page, outcomes } = usePythonWords();
  const { share, problem, saved } = useDownload();
  useEffect(() => {
    void isSaved().then((found) => useDownload.setState((now) => ({ saved: found || (now.saved ?? false) })));
  }, []);
  if (saved === null) return null;
  const state = saved === true ? 'saved' : saved || 'notSaved';
  const failure = problem && outcomes.sentences([say.failed, say.problems[problem]]);
  return (
    <p className="offline-python" data-python={state}>
      <style>{styles}</style>
      <span aria-live="polite">{share === null && (failure ?? say.offline[state])}</span>
      {share !== null && <Progress share={share} className="python-saving" />}
      {state !== 'saved' && (
        // It stays while the download runs, so that it keeps the focus.
        <button className="event-link" aria-disabled={share !== null} onClick={download}>
          {failure ? page.problems.retry : say.offline.save(megabytes())}
        </button>
      )}
    </p>
  );
}
