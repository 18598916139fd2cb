import { Check, Link } from 'lucide-react';
import type { ReactNode } from 'react';
import { authored } from '../../language/rich.ts';
import { startLink } from '../lesson/links.ts';
import { carrying, quizLink } from '../routing/route.ts';
import { Badge } from '../ui/Badge.tsx';
import { Rich } from '../ui/Rich.tsx';
import type { Standing } from './standing.ts';
import { useHomeWords } from './words.ts';

interface LessonRowProps {
  lesson: Standing;
  isNext?: boolean;
  /** The scenario's text, if it came in a link. */
  packed?: string;
}

/** One lesson or lab of the course. The whole row is its link. */
export function LessonRow({ lesson, isNext = false, packed }: LessonRowProps): ReactNode {
  const w = useHomeWords();
  const say = w.home.course;
  const { entry, editions, runs, questions, begun, finished } = lesson;
  const mark = packed === undefined ? lesson.number : <Link />;
  const progress = entry.lab
    ? [say.labs[finished ? 'passed' : begun ? 'begun' : 'notBegun']]
    : [say.runs(runs.played, runs.all), questions.all > 0 && say.answers(questions.right, questions.all)];
  // Passing a lab counts as one of its questions.
  const hasSelfCheck = questions.all > (entry.lab ? 1 : 0);

  return (
    <li aria-current={isNext ? 'step' : undefined}>
      <div className="row">
        <a className="scenario-link" href={carrying(startLink(entry), packed)}>
          <span className="scenario-number" data-lab={entry.lab} data-finished={finished}>
            {finished ? <Check strokeWidth={3} role="img" aria-label={say.finished} /> : mark}
          </span>
          {w.text(entry.title)}
        </a>
        {isNext && <Badge tone="info" text={say.next} />}
      </div>
      <div className="lesson-summary">
        {entry.summary && (
          <p className="muted">
            <Rich>{authored(w.text(entry.summary))}</Rich>
          </p>
        )}
        {editions.length > 1 && (
          <p className="editions" role="group" aria-label={w.lesson.editions.title}>
            {editions.map((each) => (
              <a key={each.id} href={startLink(each)} aria-current={each === entry}>
                {w.text(each.edition?.name ?? w.lesson.editions.original)}
              </a>
            ))}
            <span className="hint">{w.lesson.editions.either(editions.length)}</span>
          </p>
        )}
      </div>
      <p className="hint lesson-progress">
        <span>{progress.filter(Boolean).join(' · ')}</span>
        {hasSelfCheck && (
          <a className="event-link" href={carrying(quizLink(entry.id), packed)}>
            {w.course.check}
          </a>
        )}
      </p>
    </li>
  );
}
