import type { ReactNode } from 'react';
import { placeInCourse } from '../../learning/course.ts';
import { isSameScenario } from '../../learning/identity.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { useFetched } from '../ui/useFetched.ts';
import { useWords } from '../words/words.ts';
import './editions.css';
import { startLink } from './links.ts';

/** The way across to the lesson's other editions, if the course holds any. */
export function OtherEditions({ scenario, onLeave }: { scenario: Scenario; onLeave?(): void }): ReactNode {
  const w = useWords();
  const say = w.lesson.editions;
  const [catalog] = useFetched(fetchCatalog);
  const { lessons, at } = placeInCourse(catalog?.kind === 'found' ? catalog.value : [], scenario);
  const others = lessons[at]?.filter((entry) => !isSameScenario(entry, scenario)) ?? [];
  if (others.length === 0) return null;
  return (
    <p className="other-editions hint">
      {say.anyCounts}
      {others.map((entry) => (
        <a key={entry.id} className="event-link" href={startLink(entry)} onClick={onLeave}>
          {say.switchTo(w.text(entry.edition?.name ?? say.original))}
        </a>
      ))}
    </p>
  );
}
