import type { ReactNode } from 'react';
import type { Text } from '../../core/text.ts';
import type { Problem } from '../../scenario/problem.ts';
import { wordProblem } from '../../scenario/word-problem.ts';
import { useLanguage } from '../storage/preferences.ts';
import { draftLink } from '../routing/route.ts';
import { useStudioWords } from '../studio/words.ts';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../../language/rich.ts';
import { useClassWords } from './words.ts';

/** Why a scenario cannot go to students. */
export interface Fault {
  title: Text;
  /** `null` in the studio, which shows each error on its line already. */
  draft: string | null;
  errors: readonly Problem[];
}

const MOST_SHOWN = 3;

export function FaultNote({ title, draft, errors }: Fault): ReactNode {
  const w = useClassWords();
  const { studio } = useStudioWords();
  const language = useLanguage();
  const say = w.teaching.faults;
  return (
    <div className="callout tone-bad fault">
      <p>{say.has(w.text(title), errors.length)}</p>
      <ul>
        {errors.slice(0, MOST_SHOWN).map((error, at) => (
          <li key={at}>
            {draft !== null && <strong>{studio.line(error.line)} </strong>}
            <Rich>{authored(wordProblem(error, language))}</Rich>
          </li>
        ))}
      </ul>
      {draft !== null && <a href={draftLink(draft)}>{say.open}</a>}
    </div>
  );
}
