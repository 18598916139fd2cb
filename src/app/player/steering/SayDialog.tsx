import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTyped } from '../state/typed-text.ts';
import { intervene } from '../state/runs.ts';
import { useScene } from '../state/scene.ts';
import { TooLate } from './TooLate.tsx';
import { useActingWords } from './words.ts';

const LONGEST_MESSAGE = 500;

export function SayDialog({ onClose }: { onClose(): void }): ReactNode {
  const { page, acting } = useActingWords();
  const { steerable } = useScene();
  const [text, setText] = useTyped('message');
  return (
    <Dialog title={page.controls.say} onClose={onClose}>
      <form
        className="say"
        onSubmit={(event) => {
          event.preventDefault();
          if (!intervene({ kind: 'say', text: text.trim() })) return;
          setText('');
          event.currentTarget.closest('dialog')?.close();
        }}
      >
        <input
          className="field"
          type="text"
          aria-label={page.controls.say}
          required
          pattern=".*\S.*"
          maxLength={LONGEST_MESSAGE}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <button className="button primary" aria-disabled={!steerable}>
          {acting.message.send}
        </button>
        <p className="hint">{acting.message.hint}</p>
        <TooLate act="say" />
      </form>
    </Dialog>
  );
}
