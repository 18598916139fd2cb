import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { lessonsOf, numberOf, whereToContinue } from '../../learning/course.ts';
import { hasWork, progressIn } from '../../learning/progress.ts';
import type { CatalogEntry } from '../../scenario/catalog.ts';
import { continueLink, startLink } from '../lesson/links.ts';
import { course } from '../site/site.ts';
import { lastOpenLesson } from '../storage/guide.ts';
import { useHasCode } from '../storage/lab-code.ts';
import { usePreferences } from '../storage/preferences.ts';
import { useProgress } from '../storage/progress.ts';
import { useHomeWords } from './words.ts';

/** The lesson that shows the most in the least time. An instructor's course does not single it out. */
const FLAGSHIP = 'login-timeout';

/** The home page's one button: lesson 1 for a newcomer, and for anyone else the place where they left off. */
export function Start({ entries }: { entries: readonly CatalogEntry[] }): ReactNode {
  const w = useHomeWords();
  const say = w.lesson.home;
  const { progress } = useProgress();
  const hasCode = useHasCode();
  const questions = usePreferences((preferences) => preferences.questions);
  const lessons = lessonsOf(entries);
  const ordered = lessons.flat();
  const [first] = ordered;
  if (!first) return <div className="start" />;

  const isNewcomer = !ordered.some((entry) => hasWork(progressIn(progress, entry)) || hasCode(entry));
  const next = isNewcomer ? null : whereToContinue(progress, ordered, lastOpenLesson(), questions);
  const flagship = ordered.slice(1).find(({ id }) => id === FLAGSHIP && !course);
  const labs = lessons.filter(([{ lab }]) => lab).length;
  const labelsOf = ({ lab }: CatalogEntry): Omit<typeof say, 'flagship'> => (lab ? w.home.labs : say);
  const fromTheTop = isNewcomer
    ? [labelsOf(first).start, first.lab ? w.text(first.title) : w.home.startHint]
    : [labelsOf(first).again, labelsOf(ordered.find(({ lab }) => lab) ?? first).allDone];
  const [label, hint] = next
    ? [labelsOf(next.entry).continue(numberOf(lessons, next.entry)), w.text(next.entry.title)]
    : fromTheTop;
  return (
    <div className="start">
      <a className="button primary" href={next ? continueLink(next) : startLink(first)}>
        {label}
        <ArrowRight />
      </a>
      <p className="hint">{hint}</p>
      {flagship && flagship !== next?.entry && (
        <a className="event-link" href={startLink(flagship)}>
          {say.flagship(w.text(flagship.title))}
        </a>
      )}
      {labs > 0 && !first.lab && (
        <button className="event-link" onClick={showLabs}>
          {w.home.labs.find(labs)}
        </button>
      )}
    </div>
  );
}

/** The address's hash holds the route, so a link cannot lead to a place on the page. */
function showLabs(): void {
  const first = document.querySelector<HTMLElement>('.scenario-link:has([data-lab])');
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: 'center' });
}
