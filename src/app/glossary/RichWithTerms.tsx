import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { usePreferences } from '../storage/preferences.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { piecesOf } from '../../language/rich.ts';
import { nameIn, writtenIn } from './entry.ts';
import { KEY_TERMS, markTerms } from './key-terms.ts';
import './in-place.css';

const Definition = onDemand(async () => (await import('./Definition.tsx')).default);

/**
 * `Rich`, with a few key terms as buttons that open their definition in place.
 * Since it holds buttons, it does not belong inside a button, a link or a label.
 */
export function RichWithTerms({ children }: { children: string }): ReactNode {
  const language = usePreferences((preferences) => writtenIn(preferences.language));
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
              <Definition id={open} />
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
