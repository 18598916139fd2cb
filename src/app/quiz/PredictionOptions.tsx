import type { ReactNode } from 'react';
import type { Prediction } from '../../learning/answers.ts';
import { nameOf } from '../../learning/terms/names.ts';
import { useWords } from '../words/words.ts';
import type { Outcome } from './answering.ts';

interface PredictionOptionsProps {
  prediction: Prediction;
  outcome: Outcome | null;
  onAnswer(outcome: Outcome): void;
}

export function PredictionOptions({
  prediction: { options, answer },
  outcome,
  onAnswer,
}: PredictionOptionsProps): ReactNode {
  const w = useWords();
  return (
    <div className="row options">
      {options.map((option) => (
        <button
          key={option}
          className="button small"
          aria-disabled={outcome !== null}
          data-verdict={
            outcome && (option === answer ? 'right' : option === outcome.chose ? 'wrong' : undefined)
          }
          onClick={() => outcome ?? onAnswer({ right: option === answer, chose: option })}
        >
          {nameOf(option, w.terms)}
        </button>
      ))}
    </div>
  );
}
