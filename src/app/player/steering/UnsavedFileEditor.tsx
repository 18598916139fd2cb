import type { ReactNode } from 'react';
import { CodeView } from '../../editor/CodeView.tsx';
import { Rich } from '../../ui/Rich.tsx';
import type { UnsavedFile } from '../state/typed-text.ts';
import { retyped, type EditStatus } from './unsaved-file.ts';
import { useActingWords } from './words.ts';

interface UnsavedFileEditorProps {
  unsaved: UnsavedFile;
  status: EditStatus;
  autoFocus?: boolean;
  onChange(unsaved: UnsavedFile): void;
}

/** A file that the learner is changing. What it shows is what would be applied, or else it says why not. */
export function UnsavedFileEditor({
  unsaved,
  status,
  autoFocus,
  onChange,
}: UnsavedFileEditorProps): ReactNode {
  const say = useActingWords().acting.merge;
  const { path } = unsaved;
  const choice = (label: string, chosen: Partial<UnsavedFile>): ReactNode => (
    <button className="button small" onClick={() => onChange({ ...unsaved, ...chosen })}>
      <Rich>{label}</Rich>
    </button>
  );

  return (
    <>
      <div className="unsaved-notes" aria-live="polite">
        {status.kind === 'merged' && <p className="callout tone-info">{say.merged}</p>}
        {status.kind === 'blocked' && <p className="callout tone-warn">{say.blocked}</p>}
        {status.kind === 'gone' && (
          <div className="callout notice tone-warn">
            <p>
              <Rich>{status.movedTo === null ? say.gone : say.moved(status.movedTo)}</Rich>
            </p>
            <div className="row">
              {status.movedTo !== null && choice(say.follow, { path: status.movedTo })}
              {choice(say.recreate, { base: null })}
            </div>
          </div>
        )}
        {status.kind === 'conflict' && (
          <div className="callout notice tone-warn">
            <p>{say.conflict}</p>
            <dl className="conflicts" tabIndex={0}>
              {status.merged.conflicts.map((conflict, at) =>
                (['mine', 'theirs'] as const).map((side) => (
                  <div key={`${at} ${side}`}>
                    <dt>{say.sides[side]}</dt>
                    <dd>{conflict[side] === '' ? say.noLines : <pre>{conflict[side]}</pre>}</dd>
                  </div>
                )),
              )}
            </dl>
            <div className="row">
              {choice(say.keep.mine, { base: status.now, text: status.merged.mine })}
              {choice(say.keep.theirs, { base: status.now, text: status.merged.theirs })}
            </div>
          </div>
        )}
      </div>
      <CodeView
        key={path}
        autoFocus={autoFocus}
        path={path}
        text={status.text}
        onChange={(text) => onChange(retyped(unsaved, status, text))}
      />
    </>
  );
}
