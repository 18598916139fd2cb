import { lazy, Suspense, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { usePreferences } from '../preferences.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { piecesOf } from '../words/rich.ts';
import { useWords } from '../words/words.ts';
import { nameIn } from './entry.ts';
import { KEY_TERMS, markTerms } from './key-terms.ts';
import './in-place.css';

const Definition = lazy(() =>
  import('./Definition.tsx').catch((): { default: (props: { id: string }) => ReactNode } => ({
    default: NotDownloaded,
  })),
);

function NotDownloaded(): ReactNode {
  const { download, retry } = useWords().page.problems;
  return (
    <>
      <p role="alert">{download[0]}</p>
      <button className="button" onClick={() => location.reload()}>
        {retry}
      </button>
    </>
  );
}

/**
 * `Rich`, with a few key terms as buttons that open their definition in place.
 * Since it holds buttons, it does not belong inside a button, a link or a label.
 */
export function RichWithTerms({ children }: { children: string }): ReactNode {
  const language = usePreferences((preferences) => preferences.language);
  const { loading } = useWords().page.problems;
  // Kept here and not in the button, so that a definition stays open while a playing run changes the text.
  const [open, setOpen] = useState('');
  const name = KEY_TERMS[open];
  return (
    <>
      {markTerms(piecesOf(children), language).map(({ kind, text, id = '' }, at) => {
        if (kind === 'plain') return text;
        if (kind === 'code') return <code key={at}>{text}</code>;
        return (
          <button
            key={id}
            type="button"
            className="key-term"
            aria-haspopup="dialog"
            onClick={() => setOpen(id)}
          >
            {text}
          </button>
        );
      })}
      {name &&
        createPortal(
          <Dialog title={nameIn(name, language)} onClose={() => setOpen('')}>
            <div className="definition">
              <Suspense fallback={<p className="muted">{loading}</p>}>
                <Definition id={open} />
              </Suspense>
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
