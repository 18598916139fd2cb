import { useState, type ReactNode } from 'react';
import { decidingEvent } from '../../learning/answers.ts';
import { Rich } from '../ui/Rich.tsx';
import { useWords } from '../words/words.ts';
import type { KindProps } from './answering.ts';
import { gateChecklist, handoffForm } from './forms.ts';

/** Free text cannot be graded, so the learner sets it beside the derived form and marks it. */
export function Fill({ question, view, outcome, onAnswer }: KindProps<'fill'>): ReactNode {
  const w = useWords();
  const say = w.course.quiz;
  const [revealed, setRevealed] = useState(false);
  const form =
    question.form === 'gate'
      ? gateChecklist(view, w)
      : handoffForm(view, decidingEvent(question, view.past), w);

  return (
    <div className="steering">
      {form.map(([label, derived], at) => (
        <div key={at} className="fill-row">
          <label>
            {label}
            <textarea className="field" rows={1} placeholder={say.yours} />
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
      <div className="row">
        <button
          className="button primary"
          aria-disabled={outcome !== null}
          onClick={() => (revealed ? (outcome ?? onAnswer({ right: true })) : setRevealed(true))}
        >
          {revealed ? say.hadIt : say.reveal}
        </button>
        {revealed && (
          <button
            className="button"
            aria-disabled={outcome !== null}
            onClick={() => outcome ?? onAnswer({ right: false })}
          >
            {say.missedIt}
          </button>
        )}
      </div>
    </div>
  );
}
