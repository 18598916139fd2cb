import { X } from 'lucide-react';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { hasWork, type Progress } from '../../learning/progress.ts';
import { exportProgress } from '../storage/export-progress.ts';
import { changeProgress, PROGRESS_KEY, useProgress } from '../storage/progress.ts';
import { storeAgain, unsavedKeys, watchSaves } from '../storage/storage.ts';
import { PREFERENCES_KEY } from '../storage/stored-preferences.ts';
import { useWords } from '../words/words.ts';

const otherWorkUnsaved = (): boolean =>
  unsavedKeys().some((key) => key !== PROGRESS_KEY && key !== PREFERENCES_KEY);

/**
 * Warns on any screen that work was not saved. It is not loaded on demand, since a network failure may be why
 * the save failed.
 */
export function SaveWarning(): ReactNode {
  const w = useWords();
  const say = w.course.saving;
  const { progress, saved, lms } = useProgress();
  const otherWork = useSyncExternalStore(watchSaves, otherWorkUnsaved);
  const atRisk = !saved && (lms !== null || Object.values(progress).some(hasWork));
  // Once closed, the warning stays hidden until the unsaved work changes.
  const [closedAt, setClosedAt] = useState<string | null>(null);
  const [retried, setRetried] = useState<Progress | null>(null);
  if (!atRisk && !otherWork) return null;
  const stake = JSON.stringify([atRisk && progress, otherWork]);
  if (stake === closedAt) return null;

  const retry = (): void => {
    if (lms) changeProgress((same) => same);
    storeAgain();
    setRetried(progress);
  };
  return (
    <div className="save-warning tone-warn" role="alert">
      <p>
        <strong>{retried === progress ? say.stillFailing : say.failed}</strong>{' '}
        {atRisk ? (lms ? say.lms : say.browser) : say.otherWork}
      </p>
      <div className="row">
        <button className="button small" onClick={retry}>
          {w.page.problems.retry}
        </button>
        {atRisk && (
          <button className="button small" onClick={exportProgress}>
            {say.export}
          </button>
        )}
      </div>
      <button className="icon-button" aria-label={w.page.site.close} onClick={() => setClosedAt(stake)}>
        <X />
      </button>
    </div>
  );
}
