import type { ReactNode } from 'react';
import { useOffline } from '../offline/offline.ts';
import { loadPython } from '../python/load.ts';
import { course } from '../site/site.ts';
import { download } from '../ui/download.ts';
import { Nothing, onDemand } from '../ui/on-demand.tsx';
import { useHomeWords } from './words.ts';

const OfflinePython = onDemand(async () => (await loadPython()).OfflinePython, {
  Waiting: Nothing,
  Failed: Nothing,
});

/** A course in one file holds the notices itself. */
const inPage = (): string | undefined => document.querySelector('#licences')?.textContent;

export function Footer(): ReactNode {
  const say = useHomeWords().home;
  const { copy } = useOffline();
  return (
    <footer className="panel-head hint">
      <p>
        {say.licence}
        {inPage() ? (
          <button
            className="event-link"
            onClick={() => download('licenses.txt', String(JSON.parse(inPage() ?? '""')))}
          >
            {say.notices}
          </button>
        ) : (
          <a className="event-link" href="licenses.txt">
            {say.notices}
          </a>
        )}
      </p>
      {copy !== 'unavailable' && <p data-offline={copy}>{say.offline[copy]}</p>}
      {copy === 'saved' && (course?.python ?? !course) && <OfflinePython />}
    </footer>
  );
}
