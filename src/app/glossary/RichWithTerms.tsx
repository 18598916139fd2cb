import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Dialog } from '../ui/Dialog.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { piecesOf } from '../../language/rich.ts';
import { useWords } from '../words/words.ts';
import { markTerms } from './key-terms.ts';
import './in-place.css';

const Definition = onDemand(async () => (await import('./Definition.tsx')).default);

/**
 * `Rich`, with a few key terms as buttons that open their definition in place.
 * Since it holds buttons, it does not belong inside a button, a link or a label.
 */
export function RichWithTerms({ children }: { children: string }): ReactNode {
  const { keyTerms } = useWords();
  // Kept here and not in the button, so that a definition stays open while a playing run changes the text.
  const [open, setOpen] = useState('');
  const name = keyTerms[open]?.[0];
  return (
    <>
      {markTerms(piecesOf(children), keyTerms).map(({ kind, text, id = '' }, at) => {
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
          <Dialog title={name} onClose={() => setOpen('')}>
            <div className="definition">
              <Definition id={open} />
            </div>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
