import { useEffect, type ReactNode } from 'react';
import { isSameScenario } from '../../learning/identity.ts';
import { missedIn } from '../../learning/progress.ts';
import { catalogEntry, type CatalogEntry } from '../../scenario/catalog.ts';
import { HandedInNote } from '../progress/FreshStart.tsx';
import { ProgressPanel } from '../progress/ProgressPanel.tsx';
import { fetchCatalog } from '../site/scenarios.ts';
import { course } from '../site/site.ts';
import { lastOpenLesson } from '../storage/guide.ts';
import { useHasCode } from '../storage/lab-code.ts';
import { fetchOpenedLinks } from '../storage/opened-links.ts';
import { usePreferences } from '../storage/preferences.ts';
import { useProgress } from '../storage/progress.ts';
import { ErrorPage } from '../ui/ErrorPage.tsx';
import { Loading } from '../ui/on-demand.tsx';
import { useFetched } from '../ui/useFetched.ts';
import { Course, type LinkedLesson } from './Course.tsx';
import { Footer } from './Footer.tsx';
import './home.css';
import { AllDone, NextStep } from './NextStep.tsx';
import { nextStep, standingIn, standings, type Learner } from './standing.ts';
import { Welcome } from './Welcome.tsx';
import { useHomeWords } from './words.ts';

export default function Home(): ReactNode {
  const w = useHomeWords();
  const title = course ? w.text(course.title) : w.home.title;
  const [catalog, retry] = useFetched(fetchCatalog);
  useEffect(() => {
    document.title = `Turnlab · ${title}`;
  }, [title]);

  if (!catalog) return <Loading />;
  if (catalog.kind !== 'found') return <ErrorPage message={w.page.problems.download} onRetry={retry} />;
  return <CoursePage title={title} entries={catalog.value} />;
}

function CoursePage({ title, entries }: { title: string; entries: readonly CatalogEntry[] }): ReactNode {
  const learner: Learner = {
    progress: useProgress().progress,
    lastOpen: lastOpenLesson(),
    withQuestions: usePreferences(({ questions }) => questions),
    hasCode: useHasCode(),
  };
  const lessons = standings(entries, learner);
  const linked = useLinkedLessons(entries, learner);
  const missed = [...entries, ...linked.map(({ entry }) => entry)].flatMap((entry) =>
    learner.withQuestions ? missedIn(learner.progress, entry) : [],
  ).length;
  const isNewcomer = !lessons.some(({ begun }) => begun);
  const next = isNewcomer ? null : nextStep(lessons, learner);
  const isAllDone = !isNewcomer && !next;

  return (
    <div className="home">
      {isNewcomer ? <Welcome title={title} lessons={lessons} /> : <h1>{title}</h1>}
      <HandedInNote />
      {next && <NextStep step={next} lessons={lessons} learner={learner} />}
      {isAllDone && <AllDone lessons={lessons} missed={missed} />}
      <Course
        lessons={lessons}
        next={isNewcomer ? lessons[0] : next?.lesson}
        lastOpen={learner.lastOpen}
        linked={linked}
        missed={isAllDone ? 0 : missed}
      />
      <ProgressPanel />
      <Footer />
    </div>
  );
}

/** The scenarios that came in links and were worked on, unless the course has them itself. */
function useLinkedLessons(entries: readonly CatalogEntry[], learner: Learner): LinkedLesson[] {
  const [opened] = useFetched(fetchOpenedLinks);
  return (opened?.kind === 'found' ? opened.value : [])
    .map(({ scenario, packed }) => ({ ...standingIn([catalogEntry(scenario)], 0, learner), packed }))
    .filter(({ entry, begun }) => begun && !entries.some((own) => isSameScenario(own, entry)));
}
