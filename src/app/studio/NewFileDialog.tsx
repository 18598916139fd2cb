import { useState, type ReactNode } from 'react';
import { flawOfFilePath, filePath } from '../../scenario/paths.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { useStudioWords } from './words.ts';
import { VERBATIM } from '../ui/verbatim.ts';

interface NewFileProps {
  taken: readonly string[];
  onCreate(path: string): void;
  onClose(): void;
}

export function NewFileDialog({ taken, onCreate, onClose }: NewFileProps): ReactNode {
  const say = useStudioWords().studio.newFile;
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  return (
    <Dialog title={say.act} onClose={onClose}>
      <form
        method="dialog"
        className="stack"
        onSubmit={(event) => {
          const path = filePath(typed.trim());
          const found =
            flawOfFilePath(typed.trim()) === null ? (taken.includes(path) ? say.taken : null) : say.unfit;
          if (found === null) return onCreate(path);
          event.preventDefault();
          setProblem(found);
        }}
      >
        <label className="labelled">
          {say.path}
          <input
            className="field"
            type="text"
            {...VERBATIM}
            required
            placeholder="src/util.js"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        {problem && (
          <p className="callout tone-bad" role="alert">
            {problem}
          </p>
        )}
        <div className="row">
          <button className="button primary">{say.create}</button>
        </div>
      </form>
    </Dialog>
  );
}
