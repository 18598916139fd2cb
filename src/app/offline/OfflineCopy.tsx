import { useState, type ReactNode } from 'react';
import { offline } from '../../language/en/offline.ts';
import { translated } from '../../language/registry.ts';
import { loadPython } from '../python/load.ts';
import { savesData } from '../site/connection.ts';
import { course, hasTools } from '../site/site.ts';
import { keepFocus } from '../ui/keep-focus.ts';
import { Nothing, onDemand } from '../ui/on-demand.tsx';
import { withWords } from '../words/extra.ts';
import { saveNow, useOffline } from './saving.ts';

const files = import.meta.glob('../../language/*/offline.ts', { eager: true, import: 'offline' });
const useOfflineWords = withWords({ offline: translated(offline, files) });

const OfflinePython = onDemand(async () => (await loadPython()).OfflinePython, {
  Waiting: Nothing,
  Failed: Nothing,
});

/** Says what works without a network, and offers to save what does not yet. */
export function OfflineCopy(): ReactNode {
  const { saved, work } = useOffline();
  // A screen reader is told how it goes only after the person has asked.
  const [wasAsked, setWasAsked] = useState(false);
  const { text, action } = useReport();
  if (work === 'unavailable') return null;
  const save = (): void => {
    setWasAsked(true);
    saveNow();
  };
  return (
    <>
      <p ref={keepFocus} tabIndex={-1} data-offline={saved === 'nothing' ? work : 'saved'}>
        <span aria-live={wasAsked ? 'polite' : 'off'}>{text}</span>{' '}
        {action !== undefined && (
          // It stays while the copy is saved, so that it keeps the focus.
          <button className="event-link" aria-disabled={wasAsked && work === 'saving'} onClick={save}>
            {action}
          </button>
        )}
      </p>
      {saved !== 'nothing' && (course?.python ?? !course) && <OfflinePython />}
    </>
  );
}

function useReport(): { text: string; action?: string } {
  const { offline: say, page, outcomes } = useOfflineWords();
  const { saved, work } = useOffline();
  if (saved !== 'nothing') {
    const isUpdated = !savesData() || work === 'done';
    const tools =
      hasTools && saved === 'course' ? [say.toolsNotSaved[isUpdated ? 'onOpening' : 'onUpdate']] : [];
    if (isUpdated) return { text: outcomes.sentences([say.saved[saved], ...tools]) };
    const update = work === 'saving' ? say.updating : say.notUpdated;
    return { text: outcomes.sentences([say.saved[saved], ...tools, update]), action: say.updateNow };
  }
  if (work === 'unavailable' || work === 'done') return { text: '' };
  const start = savesData() ? say.saveAnyway : say.saveNow;
  return { text: say.notSaved[work], action: work === 'failed' ? page.problems.retry : start };
}
