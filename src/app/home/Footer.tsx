import type { ReactNode } from 'react';
import { OfflineCopy } from '../offline/OfflineCopy.tsx';
import { download } from '../ui/download.ts';
import { useHomeWords } from './words.ts';

/** A course in one file holds the notices itself. */
const inPage = (): string | undefined => document.querySelector('#licences')?.textContent;

export function Footer(): ReactNode {
  const say = useHomeWords().home;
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
      <OfflineCopy />
    </footer>
  );
}
