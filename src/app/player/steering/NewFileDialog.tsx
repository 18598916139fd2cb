import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog.tsx';
import { useTyped } from '../state/typed-text.ts';
import { isTaken } from './unsaved-file.ts';
import { useActingWords } from './words.ts';
import { VERBATIM } from '../../ui/verbatim.ts';

interface NewFileProps {
  taken: readonly string[];
  onName(path: string): void;
  onClose(): void;
}

export function NewFileDialog({ taken, onName, onClose }: NewFileProps): ReactNode {
  const say = useActingWords().acting.edit;
  const [typed, setTyped] = useTyped('newFile');
  const path = typed.trim();
  const usable =
    path.split('/').every((name) => !['', '.', '..', '.git'].includes(name)) && !isTaken(path, taken);
  return (
    <Dialog title={say.newFile} onClose={onClose}>
      <form
        className="say"
        onSubmit={(event) => {
          event.preventDefault();
          if (!usable) return;
          setTyped('');
          onName(path);
        }}
      >
        <input
          className="field command"
          type="text"
          aria-label={say.path}
          {...VERBATIM}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <button className="button primary" aria-disabled={!usable}>
          {say.create}
        </button>
        <p className="hint">{say.badPath}</p>
      </form>
    </Dialog>
  );
}
