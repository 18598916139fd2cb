import { Moon, RotateCw, Sun } from 'lucide-react';
import { useEffect, useLayoutEffect, useState, type ReactNode } from 'react';
import { prefer, usePreferences, useTheme } from './preferences.ts';
import { glossaryLink, HOME, linkTo, type Route } from './route.ts';
import { fetchCatalog } from './scenarios.ts';
import { useWords } from './words/words.ts';

const LANGUAGES = [
  { id: 'en', tag: 'en', name: 'English' },
  { id: 'zh', tag: 'zh-CN', name: '中文' },
] as const;

/** The scenario on the screen, or else the last one that was, or else the first of the course. */
function useCurrentScenario(route: Route): string | null {
  const shown = route.screen === 'play' ? route.run.scenario : 'scenario' in route ? route.scenario : null;
  const [last, setLast] = useState(shown);
  if (shown !== null && shown !== last) setLast(shown);
  useEffect(() => {
    if (last !== null) return;
    void fetchCatalog().then((catalog) => {
      if (catalog.kind === 'found') setLast((meanwhile) => meanwhile ?? catalog.value[0]?.id ?? null);
    });
  }, [last]);
  return last;
}

export function Header({ route }: { route: Route }): ReactNode {
  const scenario = useCurrentScenario(route);
  const comparing = route.screen === 'compare' || route.screen === 'map';
  const { site } = useWords().page;
  const language = usePreferences((preferences) => preferences.language);
  const theme = useTheme();
  useLayoutEffect(() => {
    document.documentElement.lang = LANGUAGES.find(({ id }) => id === language)?.tag ?? language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  const dark = theme === 'dark';
  return (
    <header className="site-header">
      <a className="brand" href={HOME}>
        <RotateCw strokeWidth={2.75} />
        <span>Turnlab</span>
      </a>
      <nav>
        <a href={HOME} aria-current={!comparing && route.screen !== 'glossary'}>
          {site.course}
        </a>
        {scenario !== null && (
          <a href={linkTo('compare', scenario)} aria-current={comparing}>
            {site.compare}
          </a>
        )}
        <a href={glossaryLink()} aria-current={route.screen === 'glossary'}>
          {site.glossary}
        </a>
      </nav>
      <div className="row">
        <div className="segmented" role="group" aria-label={site.language}>
          {LANGUAGES.map(({ id, tag, name }) => (
            <button
              key={id}
              lang={tag}
              aria-label={name}
              aria-pressed={id === language}
              onClick={() => prefer({ language: id })}
            >
              {name}
            </button>
          ))}
        </div>
        <button
          className="icon-button"
          aria-label={dark ? site.toLight : site.toDark}
          onClick={() => prefer({ theme: dark ? 'light' : 'dark' })}
        >
          {dark ? <Sun /> : <Moon />}
        </button>
      </div>
    </header>
  );
}
