import type { ReactNode } from 'react';
import { spliceBetween } from '../../../runs/interventions.ts';
import { jumpTo } from '../state/cursor.ts';
import { setUnsavedFile, useTypedText, type UnsavedFile } from '../state/typed-text.ts';
import { intervene } from '../state/runs.ts';
import { useScene } from '../state/scene.ts';
import { usePlayer, type PlayerState } from '../state/store.ts';
import { UnsavedFileEditor } from './UnsavedFileEditor.tsx';
import { isReady, editStatusOf } from './unsaved-file.ts';
import { TooLate } from './TooLate.tsx';
import { useActingWords } from './words.ts';

/** The harness judges a round and rolls it back in one move, so an edit cannot come between the two. */
function rollbackAhead({ events, cursor }: PlayerState): number | null {
  const next = events[cursor + 1]?.type === 'round_validated' ? cursor + 2 : cursor + 1;
  return events[next]?.type === 'rolled_back' ? next : null;
}

interface EditFileProps {
  unsaved: UnsavedFile;
  files: ReadonlyMap<string, string>;
  /** Called with the path of the unsaved edit, which changes when the edit follows a file that was moved. */
  onMove(path: string): void;
}

/** The learner's own edit, made at the cursor with no sandbox and no tool call. */
export function EditFile({ unsaved, files, onMove }: EditFileProps): ReactNode {
  const say = useActingWords().acting.edit;
  const { view, steerable } = useScene();
  const rollback = usePlayer(rollbackAhead);
  const edits = useTypedText((typed) => typed.edits);
  const { path } = unsaved;
  const status = editStatusOf(unsaved, files, view.past, edits);
  const { now, text } = status;
  const applicable = steerable && rollback === null && isReady(status) && text !== now;
  const discard = (): void => setUnsavedFile('edits', path, null);
  const apply = (): void => {
    if (applicable && intervene({ kind: 'edit', ...spliceBetween(path, now ?? '', text) })) discard();
  };
  const change = (changed: UnsavedFile): void => {
    setUnsavedFile('edits', path, changed);
    onMove(changed.path);
  };

  return (
    <>
      <UnsavedFileEditor autoFocus unsaved={unsaved} status={status} onChange={change} />
      <div className="composer role-user">
        <TooLate act="edit" />
        {steerable && rollback !== null && (
          <div className="callout notice tone-warn" role="alert">
            <p>{say.rollback}</p>
            <button className="button small" onClick={() => jumpTo(rollback)}>
              {say.pastRollback}
            </button>
          </div>
        )}
        <div className="row">
          <button className="button small primary" aria-disabled={!applicable} onClick={apply}>
            {say.apply}
          </button>
          <button className="button small" onClick={discard}>
            {say.discard}
          </button>
          {applicable && <span className="hint">{say.hint}</span>}
        </div>
      </div>
    </>
  );
}
