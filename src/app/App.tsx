import { lazy, Suspense, useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { claimAddress } from './address.ts';
import { Header } from './Header.tsx';
import { Home } from './home/Home.tsx';
import { PlayScreen } from './player/PlayScreen.tsx';
import { LONGEST_LINK, parseRoute, type Route } from './route.ts';
import { Problem } from './ui/Problem.tsx';
import { WithScenario } from './WithScenario.tsx';
import { brief } from './words/rich.ts';
import { useWords } from './words/words.ts';

const CompareScreen = lazy(() => import('./compare/CompareScreen.tsx').catch(notDownloaded));
const QuizScreen = lazy(() => import('./quiz/QuizScreen.tsx').catch(notDownloaded));
const ReviewScreen = lazy(() => import('./quiz/ReviewScreen.tsx').catch(notDownloaded));
const GlossaryScreen = lazy(() => import('./glossary/GlossaryScreen.tsx').catch(notDownloaded));
const MapScreen = lazy(() => import('./map/MapScreen.tsx').catch(notDownloaded));
const StudioScreen = lazy(() => import('./studio/StudioScreen.tsx').catch(notDownloaded));
const InspectScreen = lazy(() => import('./inspect/InspectScreen.tsx').catch(notDownloaded));
const ClassScreen = lazy(() => import('./class/ClassScreen.tsx').catch(notDownloaded));

function notDownloaded(): { default: () => ReactNode } {
  return { default: DownloadProblem };
}

/** A page remembers a failed import, so trying again takes a reload. The address holds the place. */
function DownloadProblem(): ReactNode {
  return <Problem message={useWords().page.problems.download} onRetry={() => location.reload()} />;
}

const currentPlace = (): { hash: string; route: Route } => ({
  hash: location.hash,
  route: parseRoute(location.hash),
});

export function App(): ReactNode {
  const { loading } = useWords().page.problems;
  const [{ hash, route }, setPlace] = useState(currentPlace);
  useLayoutEffect(() => claimAddress(hash), [hash, route]);
  useEffect(() => {
    const follow = (): void => setPlace(currentPlace());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return (
    <>
      <Header route={route} />
      <main>
        <Suspense fallback={<p className="loading">{loading}</p>}>
          <Screen route={route} />
        </Suspense>
      </main>
    </>
  );
}

function Screen({ route }: { route: Route }): ReactNode {
  const { problems } = useWords().page;
  switch (route.screen) {
    case 'home':
      return <Home />;
    case 'play':
      return (
        <WithScenario key={route.run.scenario} id={route.run.scenario}>
          {(scenario) => <PlayScreen route={route} scenario={scenario} />}
        </WithScenario>
      );
    case 'compare':
    case 'map': {
      const LazyScreen = route.screen === 'compare' ? CompareScreen : MapScreen;
      return (
        <WithScenario key={route.scenario} id={route.scenario}>
          {(scenario) => <LazyScreen scenario={scenario} query={route.query} />}
        </WithScenario>
      );
    }
    case 'quiz':
      return (
        <WithScenario key={route.scenario} id={route.scenario}>
          {(scenario) => <QuizScreen scenario={scenario} />}
        </WithScenario>
      );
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
    case 'damaged':
      return <Problem message={problems.damagedLink(brief(route.part))} scenario={route.scenario} />;
    case 'oversized':
      return <Problem message={problems.oversizedLink(LONGEST_LINK)} scenario={route.scenario} />;
    case 'newer':
      return <Problem message={problems.newerLink} scenario={route.scenario} />;
    case 'unknown':
      return <Problem message={problems.noPage} />;
  }
}
