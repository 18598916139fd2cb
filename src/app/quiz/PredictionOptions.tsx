import type { ReactNode } from 'react';
import type { Prediction } from '../../learning/answers.ts';
import type { Mark } from '../../learning/marking.ts';
import { nameOf } from '../../language/names.ts';
import { useWords } from '../words/words.ts';

interface PredictionOptionsProps {
  prediction: Prediction;
  mark: Mark | null;
  onChoose(option: string): void;
}

export function PredictionOptions({
  prediction: { options, answer },
  mark,
  onChoose,
}: PredictionOptionsProps): ReactNode {
  const w = useWords();
  return (
    <div className="row options">
      {options.map((option) => (
        <button
          key={option}
          className="button small"
          aria-disabled={mark !== null}
          data-verdict={mark && (option === answer ? 'right' : option === mark.chose ? 'wrong' : undefined)}
          onClick={() => mark ?? onChoose(option)}
        >
          {nameOf(option, w.terms)}
        </button>
      ))}
    </div>
  );
}
