import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useWords } from '../words/words.ts';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

function openModal(dialog: HTMLDialogElement | null): void {
  if (dialog && !dialog.open) dialog.showModal();
}

/** Open for as long as it is rendered. The browser traps the focus and gives it back. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const w = useWords();
  const heading = useId();
  return (
    <dialog ref={openModal} className="dialog" closedby="any" aria-labelledby={heading} onClose={onClose}>
      <h2 id={heading}>{title}</h2>
      {children}
      <form method="dialog">
        <button className="icon-button" aria-label={w.page.site.close}>
          <X />
        </button>
      </form>
    </dialog>
  );
}
