import { Moon, RotateCw, Sun } from 'lucide-react';
import { useLayoutEffect, type ReactNode } from 'react';
import { prefer, usePreferences, useTheme } from './preferences.ts';
import { HOME } from './route.ts';
import { useWords } from './words/words.ts';

const LANGUAGES = [
  { id: 'en', tag: 'en', name: 'English' },
  { id: 'zh', tag: 'zh-CN', name: '中文' },
] as const;

export function Header(): ReactNode {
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
        Turnlab
      </a>
      <nav>
        <a href={HOME}>{site.course}</a>
      </nav>
      <div className="row">
        <div className="segmented" role="group" aria-label={site.language}>
          {LANGUAGES.map(({ id, tag, name }) => (
            <button
              key={id}
              lang={tag}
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
