import { useEffect, useLayoutEffect, useRef, useState, type ComponentType, type ReactNode } from 'react';
import { claimAddress } from './routing/address.ts';
import { EngineProgress } from './engine/EngineProgress.tsx';
import { Header } from './frame/Header.tsx';
import { PlayScreen } from './player/PlayScreen.tsx';
import { useAppearance } from './storage/preferences.ts';
import { usePreviewed } from './preview/guest.ts';
import { packedFor, packedIn, receive } from './site/received.ts';
import { LONGEST_LINK, parseRoute, scenarioOf, type Route } from './routing/route.ts';
import { SaveWarning } from './frame/SaveWarning.tsx';
import { hasTools, isEmbedded, isPreview } from './site/site.ts';
import { onDemand } from './ui/on-demand.tsx';
import { ErrorPage } from './ui/ErrorPage.tsx';
import { WithScenario } from './frame/WithScenario.tsx';
import { brief } from '../language/rich.ts';
import { useWords } from './words/words.ts';

function screen<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return onDemand(async () => (await load()).default, { Failed: DownloadProblem });
}

function DownloadProblem(): ReactNode {
  return <ErrorPage message={useWords().page.problems.download} onRetry={() => location.reload()} />;
}

function NoPage(): ReactNode {
  return <ErrorPage message={useWords().page.problems.noPage} />;
}

const Home = screen(() => import('./home/Home.tsx'));
const CompareScreen = screen(() => import('./compare/CompareScreen.tsx'));
const QuizScreen = screen(() => import('./quiz/QuizScreen.tsx'));
const RecapScreen = screen(() => import('./lesson/RecapScreen.tsx'));
const ReviewScreen = screen(() => import('./quiz/ReviewScreen.tsx'));
const GlossaryScreen = screen(() => import('./glossary/GlossaryScreen.tsx'));
const LabScreen = screen(() => import('./lab/LabScreen.tsx'));
const MapScreen = screen(() => import('./map/MapScreen.tsx'));
// The bundler evaluates this condition, and leaves the four screens below out of a one-file course.
const ONE_FILE = import.meta.env.MODE === 'one-file';
const InspectScreen = ONE_FILE ? NoPage : screen(() => import('./inspect/InspectScreen.tsx'));
const StudioScreen = ONE_FILE || !hasTools ? NoPage : screen(() => import('./studio/StudioScreen.tsx'));
const ClassScreen = ONE_FILE || !hasTools ? NoPage : screen(() => import('./class/ClassScreen.tsx'));
const TeachScreen = ONE_FILE || !hasTools ? NoPage : screen(() => import('./teach/TeachScreen.tsx'));

function currentPlace(): { hash: string; route: Route } {
  const { hash } = location;
  const route = parseRoute(hash);
  receive(scenarioOf(route), packedIn(hash));
  return { hash, route };
}

export function App(): ReactNode {
  const [{ hash, route }, setPlace] = useState(currentPlace);
  useAppearance();
  // A new screen takes the focus, as a new page would. Otherwise a screen reader says nothing of it.
  const main = useRef<HTMLElement>(null);
  const page = `${route.screen} ${scenarioOf(route)}`;
  const lastPage = useRef(page);
  useEffect(() => {
    if (lastPage.current !== page && !isPreview) main.current?.focus({ preventScroll: true });
    lastPage.current = page;
  }, [page]);
  useLayoutEffect(() => claimAddress(hash), [hash, route]);
  useEffect(() => {
    const follow = (): void => setPlace(currentPlace());
    addEventListener('hashchange', follow);
    const leave = usePreviewed.subscribe(follow);
    return () => {
      removeEventListener('hashchange', follow);
      leave();
    };
  }, []);
  return (
    <>
      {!isEmbedded && <Header route={route} onSkip={() => main.current?.focus()} />}
      <SaveWarning />
      <main ref={main} tabIndex={-1} aria-label={isPreview ? 'Turnlab' : undefined}>
        <EngineProgress />
        <Screen route={route} />
      </main>
    </>
  );
}

function Screen({ route }: { route: Route }): ReactNode {
  const { problems } = useWords().page;
  const id = scenarioOf(route) ?? '';
  const key = `${id} ${packedFor(id) ?? ''}`;
  switch (route.screen) {
    case 'home':
      return <Home />;
    case 'play':
      return (
        <WithScenario key={key} id={id}>
          {(scenario) => <PlayScreen route={route} scenario={scenario} />}
        </WithScenario>
      );
    case 'compare':
    case 'map':
    case 'lab': {
      const LazyScreen = { compare: CompareScreen, map: MapScreen, lab: LabScreen }[route.screen];
      return (
        <WithScenario key={key} id={id}>
          {(scenario) => <LazyScreen scenario={scenario} query={route.query} />}
        </WithScenario>
      );
    }
    case 'quiz':
    case 'recap': {
      const LazyScreen = route.screen === 'quiz' ? QuizScreen : RecapScreen;
      return (
        <WithScenario key={key} id={id}>
          {(scenario) => <LazyScreen scenario={scenario} />}
        </WithScenario>
      );
    }
    case 'review':
      return <ReviewScreen />;
    case 'glossary':
      return <GlossaryScreen route={route} />;
    case 'studio':
      return <StudioScreen query={route.query} />;
    case 'inspect':
      return <InspectScreen query={route.query} />;
    case 'class':
      return <ClassScreen query={route.query} />;
    case 'teach':
      return <TeachScreen query={route.query} />;
    case 'damaged':
      return <ErrorPage message={problems.damagedLink(brief(route.part))} scenario={route.scenario} />;
    case 'oversized':
      return <ErrorPage message={problems.oversizedLink(LONGEST_LINK)} scenario={route.scenario} />;
    case 'newer':
      return <ErrorPage message={problems.newerLink} scenario={route.scenario} />;
    case 'unknown':
      return <NoPage />;
  }
}
