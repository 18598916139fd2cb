import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { editionInUse, placeInCourse } from '../../learning/course.ts';
import { labLink } from '../routing/route.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { useProgress } from '../storage/progress.ts';
import { useFetched } from '../ui/useFetched.ts';
import type { OpenLab } from './open-lab.ts';
import { useLabWords } from './words.ts';

/** The lab's place among the course's labs, between links to its neighbours. Nothing for a lab that stands alone. */
export function LabSteps({ open }: { open: OpenLab }): ReactNode {
  const w = useLabWords();
  const say = w.lab.steps;
  const [catalog] = useFetched(fetchCatalog);
  const { progress } = useProgress();
  const entries = catalog?.kind === 'found' ? catalog.value : [];
  const { lessons: labs, at } = placeInCourse(
    entries.filter(({ lab }) => lab),
    open,
  );
  if (at < 0 || labs.length === 1) return null;
  const link = (to: number, name: (title: string) => string, icon: ReactNode): ReactNode => {
    const editions = labs[to];
    if (!editions)
      return (
        <span className="icon-button" aria-hidden>
          {icon}
        </span>
      );
    const { id, title } = editionInUse(progress, editions);
    const label = name(w.text(title));
    return (
      <a className="icon-button" href={labLink(id)} title={label} aria-label={label}>
        {icon}
      </a>
    );
  };
  return (
    <nav className="lab-steps" aria-label={say.title}>
      {link(at - 1, say.previous, <ChevronLeft />)}
      {say.place(at + 1, labs.length)}
      {link(at + 1, say.next, <ChevronRight />)}
    </nav>
  );
}
