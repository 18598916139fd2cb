import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { editionInUse, placeInCourse } from '../../learning/course.ts';
import { sameText } from '../../learning/identity.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { useProgress } from '../storage/progress.ts';
import { useFetched } from '../ui/useFetched.ts';
import { useWords } from '../words/words.ts';
import './lesson.css';
import { startLink } from './links.ts';

/** Nothing for a scenario that stands alone, such as one that came in a link. */
export function NextLesson({ after, primary = true }: { after: Scenario; primary?: boolean }): ReactNode {
  const w = useWords();
  const [catalog] = useFetched(fetchCatalog);
  const { progress } = useProgress();
  const { lessons, at } = placeInCourse(catalog?.kind === 'found' ? catalog.value : [], after);
  if (at < 0 || lessons.length === 1) return null;
  const editions = lessons[at + 1];
  if (!editions)
    return <p className="course-over muted">{after.lab ? w.lesson.labsOver : w.lesson.courseOver}</p>;
  // Someone who took this lesson in Python will want the next one in Python too.
  const next = editionInUse(progress, editions, ({ edition }) =>
    sameText(edition?.name ?? '', after.edition?.name ?? ''),
  );
  return (
    <a className={`button next-lesson ${primary ? 'primary' : ''}`} href={startLink(next)}>
      <span className="clipped">
        {(next.lab ? w.lesson.nextLab : w.lesson.nextLesson)(w.text(next.title))}
      </span>
      <ArrowRight />
    </a>
  );
}
