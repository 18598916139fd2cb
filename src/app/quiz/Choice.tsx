import type { ReactNode } from 'react';
import { primary } from '../../core/text.ts';
import { shuffled } from '../../learning/shuffle.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../../language/rich.ts';
import { useWords } from '../words/words.ts';
import type { KindProps } from './answering.ts';

export function Choice({
  scenario,
  question: { id, options },
  mark,
  onSubmit,
}: KindProps<'choice'>): ReactNode {
  const w = useWords();
  return (
    <ul className="choices">
      {shuffled(options, `${scenario.id}/${id}`).map((option, at) => (
        <li key={at}>
          <button
            aria-disabled={mark !== null}
            data-verdict={mark?.option === option ? (option.correct ? 'right' : 'wrong') : undefined}
            onClick={() => onSubmit({ chose: primary(option.text) })}
          >
            <span>
              <Rich>{authored(w.text(option.text))}</Rich>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
