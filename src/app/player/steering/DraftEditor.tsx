import type { ReactNode } from 'react';
import { CodeView } from '../../editor/CodeView.tsx';
import { Rich } from '../../ui/Rich.tsx';
import type { FileDraft } from '../drafts.ts';
import { retyped, type Standing } from './file-draft.ts';
import { useActingWords } from './words.ts';

interface DraftEditorProps {
  draft: FileDraft;
  standing: Standing;
  autoFocus?: boolean;
  onChange(draft: FileDraft): void;
}

/** A file that the learner is changing. What it shows is what would be applied, or else it says why not. */
export function DraftEditor({ draft, standing, autoFocus, onChange }: DraftEditorProps): ReactNode {
  const say = useActingWords().acting.merge;
  const { path } = draft;
  const choice = (label: string, chosen: Partial<FileDraft>): ReactNode => (
    <button className="button small" onClick={() => onChange({ ...draft, ...chosen })}>
      <Rich>{label}</Rich>
    </button>
  );

  return (
    <>
      <div className="draft-notes" aria-live="polite">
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
        onChange={(text) => onChange(retyped(draft, standing, text))}
      />
    </>
  );
}
