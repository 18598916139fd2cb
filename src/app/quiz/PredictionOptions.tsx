import { useId, type ReactNode } from 'react';
import type { Prediction } from '../../learning/answers.ts';
import type { Mark } from '../../learning/marking.ts';
import { describeOption } from '../../language/names.ts';
import { useWords } from '../words/words.ts';
import './options.css';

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
  const id = useId();
  return (
    <div className="predictions">
      {options.map((option) => (
        <button
          key={option}
          aria-labelledby={`${id}-${option}`}
          aria-describedby={`${id}-${option}-meaning`}
          aria-disabled={mark !== null}
          data-verdict={mark && (option === answer ? 'right' : option === mark.chose ? 'wrong' : undefined)}
          onClick={() => mark ?? onChoose(option)}
        >
          <b id={`${id}-${option}`}>{describeOption(option, w).name}</b>
          <span id={`${id}-${option}-meaning`}>{describeOption(option, w).meaning}</span>
        </button>
      ))}
    </div>
  );
}
