import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LONGEST_NAME, tidyName, writeProgressFile } from '../../learning/progress-file.ts';
import { useProgress } from '../progress.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { download } from '../ui/download.ts';
import { useWords } from '../words/words.ts';

/** Makes the result file. The name goes into that file and is not stored, since computers are shared. */
export function HandIn(): ReactNode {
  const say = useWords().course.handIn;
  const { progress, lms } = useProgress();
  const [name, setName] = useState<string | null>(null);
  const save = (): void => {
    const student = tidyName(name ?? '') ?? '?';
    download(
      `turnlab-${student.replace(/[^\p{L}\p{N}]+/gu, '-')}.json`,
      writeProgressFile(progress, student),
    );
  };
  return (
    <>
      <button className="button" aria-haspopup="dialog" onClick={() => setName(lms?.student ?? '')}>
        <Send />
        {say.act}
      </button>
      {name !== null && (
        <Dialog title={say.act} onClose={() => setName(null)}>
          <form method="dialog" className="steering" onSubmit={save}>
            <p>{say.what}</p>
            <label>
              {say.name}
              <input
                className="field"
                type="text"
                autoComplete="name"
                required
                pattern=".*\S.*"
                maxLength={LONGEST_NAME}
                value={name}
                onChange={({ target }) => setName(target.value)}
              />
            </label>
            <p className="hint">{say.practice}</p>
            <div className="row">
              <button className="button primary">{say.save}</button>
            </div>
          </form>
        </Dialog>
      )}
    </>
  );
}
