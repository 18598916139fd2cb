import type { ReactNode } from 'react';
import { CodeView } from '../../editor/CodeView.tsx';
import { Rich } from '../../ui/Rich.tsx';
import type { UnsavedFile } from '../state/typed-text.ts';
import { retyped, type Standing } from './unsaved-file.ts';
import { useActingWords } from './words.ts';

interface UnsavedFileEditorProps {
  unsaved: UnsavedFile;
  standing: Standing;
  autoFocus?: boolean;
  onChange(unsaved: UnsavedFile): void;
}

/** A file that the learner is changing. What it shows is what would be applied, or else it says why not. */
export function UnsavedFileEditor({
  unsaved,
  standing,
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
        {standing.kind === 'merged' && <p className="callout tone-info">{say.merged}</p>}
        {standing.kind === 'blocked' && <p className="callout tone-warn">{say.blocked}</p>}
        {standing.kind === 'gone' && (
          <div className="callout notice tone-warn">
            <p>
              <Rich>{standing.movedTo === null ? say.gone : say.moved(standing.movedTo)}</Rich>
            </p>
            <div className="row">
              {standing.movedTo !== null && choice(say.follow, { path: standing.movedTo })}
              {choice(say.recreate, { base: null })}
            </div>
          </div>
        )}
        {standing.kind === 'conflict' && (
          <div className="callout notice tone-warn">
            <p>{say.conflict}</p>
            <dl className="conflicts" tabIndex={0}>
              {standing.merged.conflicts.map((conflict, at) =>
                (['mine', 'theirs'] as const).map((side) => (
                  <div key={`${at} ${side}`}>
                    <dt>{say.sides[side]}</dt>
                    <dd>{conflict[side] === '' ? say.noLines : <pre>{conflict[side]}</pre>}</dd>
                  </div>
                )),
              )}
            </dl>
            <div className="row">
              {choice(say.keep.mine, { base: standing.now, text: standing.merged.mine })}
              {choice(say.keep.theirs, { base: standing.now, text: standing.merged.theirs })}
            </div>
          </div>
        )}
      </div>
      <CodeView
        key={path}
        autoFocus={autoFocus}
        path={path}
        text={standing.text}
        onChange={(text) => onChange(retyped(unsaved, standing, text))}
      />
    </>
  );
}
