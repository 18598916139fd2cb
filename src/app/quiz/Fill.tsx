import type { ReactNode } from 'react';
import { decidingEvent } from '../../learning/answers.ts';
import type { Fields } from '../../learning/marking.ts';
import { Rich } from '../ui/Rich.tsx';
import { useWords } from '../words/words.ts';
import type { KindProps } from './answering.ts';
import { fieldHints, gateChecklist, handoffForm } from './forms.ts';

export const withKeyHidden = ({ revealed: _, ...typed }: Fields): Fields => typed;

/** Free text cannot be graded, so the learner sets it beside the derived form and marks it. */
export function Fill({ question, view, fields, onChange, mark, onSubmit }: KindProps<'fill'>): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const revealed = mark !== null || 'revealed' in fields;
  const form =
    question.form === 'gate'
      ? gateChecklist(view, w)
      : handoffForm(view, decidingEvent(question, view.past), w);
  const hints = fieldHints(w);
  const empty = form.every((_, at) => !fields[at]?.trim());
  const submit = (given: 'right' | 'wrong'): void => {
    if (mark) return;
    onChange(withKeyHidden(fields));
    onSubmit({ mark: given });
  };

  return (
    <div className="steering" tabIndex={-1}>
      {form.map(([label, derived], at) => (
        <div key={at} className="fill-row">
          <label>
            <span>
              <b>{label}</b> {hints.get(label)}
            </span>
            <textarea
              className="field"
              rows={1}
              placeholder={say.yours}
              value={fields[at] ?? ''}
              onChange={({ target }) => onChange({ ...fields, [at]: target.value })}
            />
          </label>
          {revealed && (
            <div className="callout tone-info" role="note" aria-label={say.derived}>
              {(derived.length > 0 ? [derived].flat() : [say.nothing]).map((line, index) => (
                <p key={index}>
                  <Rich>{line}</Rich>
                </p>
              ))}
            </div>
          )}
        </div>
      ))}
      {/* Separate keys make React replace the button, so a second press cannot trigger the next one. */}
      {revealed ? (
        <div key="mark" className="row">
          <button
            className="button primary"
            aria-disabled={mark !== null || empty}
            onClick={() => empty || submit('right')}
          >
            {say.hadIt}
          </button>
          <button className="button" aria-disabled={mark !== null} onClick={() => submit('wrong')}>
            {say.missedIt}
          </button>
          {empty && !mark && <span className="hint">{say.writeFirst}</span>}
        </div>
      ) : (
        <div key="reveal" className="row">
          <button className="button primary" onClick={() => onChange({ ...fields, revealed: '' })}>
            {say.reveal}
          </button>
        </div>
      )}
    </div>
  );
}
