import type { ReactNode } from 'react';
import { spliceBetween } from '../../../scenario/interventions.ts';
import { useWords } from '../../words/words.ts';
import { setDrafts } from '../drafts.ts';
import { CodeView } from '../../editor/CodeView.tsx';
import { intervene } from '../runs.ts';

interface EditFileProps {
  path: string;
  /** `null` for a new file. */
  text: string | null;
  draft: string;
}

const close = (): void => setDrafts({ edit: null });

/** The learner's own edit, made at the cursor with no sandbox and no tool call. */
export function EditFile({ path, text, draft }: EditFileProps): ReactNode {
  const say = useWords().steering.edit;
  const apply = (): void => {
    if (draft !== text && intervene({ kind: 'edit', ...spliceBetween(path, text ?? '', draft) })) close();
  };
  return (
    <>
      <header className="panel-head">
        <code className="clipped">{path}</code>
      </header>
      <CodeView
        autoFocus
        path={path}
        text={draft}
        onChange={(typed) => setDrafts({ edit: { path, text: typed } })}
      />
      <div className="composer role-user">
        <div className="row">
          <button className="button small primary" aria-disabled={draft === text} onClick={apply}>
            {say.apply}
          </button>
          <button className="button small" onClick={close}>
            {say.cancel}
          </button>
          <span className="hint">{say.hint}</span>
        </div>
      </div>
    </>
  );
}
