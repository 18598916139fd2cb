import { useEffect, useState, type ReactNode } from 'react';
import { Header } from './Header.tsx';
import { Home } from './home/Home.tsx';
import { PlayScreen } from './player/PlayScreen.tsx';
import { parseRoute, type Route } from './route.ts';
import { Problem } from './ui/Problem.tsx';
import { brief } from './words/rich.ts';
import { useWords } from './words/words.ts';

export function App(): ReactNode {
  const [route, setRoute] = useState(() => parseRoute(location.hash));
  useEffect(() => {
    const follow = (): void => setRoute(parseRoute(location.hash));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return (
    <>
      <Header />
      <main>
        <Screen route={route} />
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
      return <PlayScreen key={route.run.scenario} route={route} />;
    case 'damaged':
      return <Problem message={problems.damagedLink(brief(route.part))} scenario={route.scenario} />;
    case 'newer':
      return <Problem message={problems.newerLink} scenario={route.scenario} />;
    case 'unknown':
      return <Problem message={problems.noPage} />;
  }
}
