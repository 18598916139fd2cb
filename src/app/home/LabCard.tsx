import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { authored } from '../../language/rich.ts';
import { hasPassed } from '../../learning/course.ts';
import type { CatalogEntry } from '../../scenario/catalog.ts';
import { carrying, labLink, quizLink } from '../routing/route.ts';
import { useHasCode } from '../storage/lab-code.ts';
import { useProgress } from '../storage/progress.ts';
import { Rich } from '../ui/Rich.tsx';
import { useHomeWords } from './words.ts';

interface LabCardProps {
  entry: CatalogEntry;
  /** The scenario's text, if it came in a link. */
  packed?: string;
  /** What stands before the title, until a tick takes its place. */
  mark: ReactNode;
  withQuestions: boolean;
}

export function LabCard({ entry, packed, mark, withQuestions }: LabCardProps): ReactNode {
  const w = useHomeWords();
  const passed = hasPassed(useProgress().progress, entry);
  const begun = useHasCode()(entry);
  return (
    <li className="card">
      <a className="scenario-link" href={carrying(labLink(entry.id), packed)}>
        <span className="scenario-number" data-lab data-finished={passed}>
          {passed ? <Check strokeWidth={3} /> : mark}
        </span>
        {w.text(entry.title)}
      </a>
      <p className="muted">{entry.summary && <Rich>{authored(w.text(entry.summary))}</Rich>}</p>
      <span className="meter-bar tone-good">
        <span style={{ width: passed ? '100%' : 0 }} />
      </span>
      <p className="panel-head hint">
        {w.home.labs[passed ? 'passed' : begun ? 'begun' : 'notBegun']}
        {withQuestions && entry.questions.length > 1 && (
          <a className="event-link" href={carrying(quizLink(entry.id), packed)}>
            {w.course.check}
          </a>
        )}
      </p>
    </li>
  );
}
