import type { ReactNode } from 'react';
import { useWords } from '../words/words.ts';
import { Dialog } from './Dialog.tsx';

interface ConfirmProps {
  /** The question, what would be lost, and the name of the act. */
  words: readonly string[];
  onConfirm(): void;
  onClose(): void;
}

/** Asks before an action that would lose work. The focus starts on Cancel. */
export function Confirm({ words: [question = '', loss, act], onConfirm, onClose }: ConfirmProps): ReactNode {
  const { cancel } = useWords().steering.edit;
  return (
    <Dialog title={question} onClose={onClose}>
      <form method="dialog" className="steering">
        <p>{loss}</p>
        <div className="row">
          <button className="button">{cancel}</button>
          <button className="button danger" onClick={onConfirm}>
            {act}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
