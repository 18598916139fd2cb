import { useState, type ReactNode } from 'react';
import { spliceBetween } from '../../../scenario/interventions.ts';
import { useWords } from '../../words/words.ts';
import { CodeView } from '../panels/CodeView.tsx';
import { intervene } from '../runs.ts';

interface EditFileProps {
  path: string;
  /** `null` for a new file. */
  text: string | null;
  onDone(): void;
}

/** The learner's own edit, made at the cursor with no sandbox and no tool call. */
export function EditFile({ path, text, onDone }: EditFileProps): ReactNode {
  const say = useWords().steering.edit;
  const [draft, setDraft] = useState(text ?? '');
  const apply = (): void => {
    if (draft !== text && intervene({ kind: 'edit', ...spliceBetween(path, text ?? '', draft) })) onDone();
  };
  return (
    <>
      <header className="panel-head">
        <code className="clipped">{path}</code>
      </header>
      <CodeView path={path} text={draft} onChange={setDraft} />
      <div className="composer role-user">
        <div className="row">
          <button className="button small primary" aria-disabled={draft === text} onClick={apply}>
            {say.apply}
          </button>
          <button className="button small" onClick={onDone}>
            {say.cancel}
          </button>
          <span className="hint">{say.hint}</span>
        </div>
      </div>
    </>
  );
}
