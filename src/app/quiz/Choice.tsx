import type { ReactNode } from 'react';
import { shuffled } from '../../learning/shuffle.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../words/rich.ts';
import { useWords } from '../words/words.ts';
import type { KindProps } from './answering.ts';

export function Choice({
  scenario,
  question: { id, options },
  outcome,
  onAnswer,
}: KindProps<'choice'>): ReactNode {
  const w = useWords();
  return (
    <ul className="choices">
      {shuffled(options, `${scenario.id}/${id}`).map((option) => {
        const chose = String(options.indexOf(option) + 1);
        return (
          <li key={chose}>
            <button
              aria-disabled={outcome !== null}
              data-verdict={outcome?.chose === chose ? (option.correct ? 'right' : 'wrong') : undefined}
              onClick={() => outcome ?? onAnswer({ right: option.correct, chose, because: option.why })}
            >
              <span>
                <Rich>{authored(w.text(option.text))}</Rich>
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
