import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { inCourseOrder } from '../../learning/course.ts';
import { isSameScenario } from '../../learning/identity.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { useFetched } from '../ui/useFetched.ts';
import { useWords } from '../words/words.ts';
import './lesson.css';
import { startLink } from './links.ts';

/** Nothing for a scenario that stands alone, such as one that came in a link. */
export function NextLesson({ after, primary = true }: { after: Scenario; primary?: boolean }): ReactNode {
  const w = useWords();
  const [catalog] = useFetched(fetchCatalog);
  const course = catalog?.kind === 'found' ? inCourseOrder(catalog.value) : [];
  const at = course.findIndex((entry) => isSameScenario(entry, after));
  if (at < 0 || course.length === 1) return null;
  const next = course[at + 1];
  if (!next) return <p className="course-over muted">{w.lesson.courseOver}</p>;
  return (
    <a className={`button next-lesson ${primary ? 'primary' : ''}`} href={startLink(next)}>
      <span className="clipped">{w.lesson.nextLesson(w.text(next.title))}</span>
      <ArrowRight />
    </a>
  );
}
