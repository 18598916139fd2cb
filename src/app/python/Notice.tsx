/** Tells whoever waits for Python how its download is going, on any screen. */
import { useEffect, useState, type ReactNode } from 'react';
import { useEngineDownload } from '../engine/download.ts';
import { render } from '../ui/render.tsx';
import { download, stopWaiting, useDownload } from './download.ts';
import { megabytes, Progress } from './Progress.tsx';
import styles from './python.css?inline';
import { usePythonWords } from './words.ts';

let holder: HTMLElement | undefined;

/** It has a root of its own, so that the first screen holds nothing of it. */
export function mountNotice(): void {
  if (holder) return;
  holder = Object.assign(document.createElement('div'), { className: 'python-notice' });
  render(<WhileWaiting />, holder);
}

function WhileWaiting(): ReactNode {
  return useDownload(({ waiting }) => waiting.length > 0) && <Notice />;
}

/** Nothing behind an open dialog can be pressed or heard, so the notice moves into it. */
function stayInReach(): () => void {
  const place = (): void => {
    const parent = [...document.querySelectorAll('main, dialog[open]')].at(-1);
    if (holder && holder.parentElement !== parent) parent?.prepend(holder);
  };
  const observer = new MutationObserver(place);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  place();
  return () => {
    observer.disconnect();
    holder?.remove();
  };
}

/** The button that was pressed is about to go, and would take the focus with it. */
const press = (action: () => void) => (): void => {
  holder?.parentElement?.focus({ preventScroll: true });
  action();
};

/**
 * Milliseconds. A quick download needs no notice, and a screen reader announces only a change in a region
 * that is already on the page.
 */
const ANNOUNCE_AFTER = 400;

function Notice(): ReactNode {
  const { python: say, page, outcomes } = usePythonWords();
  const { share, problem } = useDownload();
  const [announced, setAnnounced] = useState(false);
  useEffect(stayInReach, []);
  useEffect(() => {
    useEngineDownload.setState({ waitingFor: say.waiting });
    return () => useEngineDownload.setState({ waitingFor: undefined });
  }, [say]);
  useEffect(() => {
    const timer = setTimeout(setAnnounced, ANNOUNCE_AFTER, true);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <style>{styles}</style>
      <p className="visually-hidden" aria-live="polite">
        {announced && share !== null && say.started(megabytes())}
      </p>
      {announced && share !== null && <Progress share={share} className="engine-progress python-progress" />}
      {problem !== null && (
        <div className="save-warning python-failure tone-warn" role="alert">
          <p>
            <strong>{say.failed}</strong> {outcomes.sentences([say.problems[problem], say.kept])}
          </p>
          <div className="row">
            <button className="button small primary" onClick={press(download)}>
              {page.problems.retry}
            </button>
            <button className="button small" onClick={press(stopWaiting)}>
              {say.stopWaiting}
            </button>
          </div>
        </div>
      )}
    </>
  );
}
