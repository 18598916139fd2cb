import { Menu, Moon, Presentation, RotateCw, Sun } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { aboutLanguage, LANGUAGES } from '../../language/registry.ts';
import { prefer, usePreferences, useTheme } from '../storage/preferences.ts';
import {
  CLASS,
  glossaryLink,
  HOME,
  INSPECT,
  linkTo,
  scenarioOf,
  STUDIO,
  type Route,
} from '../routing/route.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { course, hasTools } from '../site/site.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { switchLanguage, useWords } from '../words/words.ts';

const CHOICES = LANGUAGES.map((id) => ({ id, ...aboutLanguage(id) }));

type Section = 'course' | 'compare' | 'glossary' | 'inspect' | 'studio' | 'class';

function sectionOf({ screen }: Route): Section {
  if (screen === 'compare' || screen === 'map') return 'compare';
  const own = screen === 'glossary' || screen === 'inspect' || screen === 'studio' || screen === 'class';
  return own ? screen : 'course';
}

/** For the scenario on the screen, or else the last one that was, or else the first of the course. A lab has no variants to compare. */
function useCompareLink(route: Route): string | null {
  const scenario = scenarioOf(route);
  const shown = scenario === null ? null : linkTo('compare', scenario);
  const [last, setLast] = useState(route.screen === 'lab' ? null : shown);
  if (route.screen === 'lab') {
    // The student has come back from the lab's demonstration.
    if (shown === last) setLast(null);
  } else if (shown !== null && shown !== last) setLast(shown);
  useEffect(() => {
    if (last !== null) return;
    void fetchCatalog().then((catalog) => {
      const first = catalog.kind === 'found' ? catalog.value.find(({ lab }) => !lab) : undefined;
      if (first) setLast((meanwhile) => meanwhile ?? linkTo('compare', first.id));
    });
  }, [last]);
  return last;
}

export function Header({ route, onSkip }: { route: Route; onSkip(): void }): ReactNode {
  const { site } = useWords().page;
  const { language, presenter } = usePreferences();
  const dark = useTheme() === 'dark';
  const [menu, setMenu] = useState(false);
  const sections: [Section, string | null][] = [
    ['course', HOME],
    ['compare', useCompareLink(route)],
    ['glossary', glossaryLink()],
    ['inspect', course?.scenarios ? null : INSPECT],
    ['studio', hasTools ? STUDIO : null],
    ['class', hasTools ? CLASS : null],
  ];
  const links = sections.map(
    ([section, link]) =>
      link !== null && (
        <a
          key={section}
          href={link}
          aria-current={section === sectionOf(route)}
          onClick={() => setMenu(false)}
        >
          {site[section]}
          {menu && <span className="hint">{site.hints[section]}</span>}
        </a>
      ),
  );

  return (
    <header className="site-header">
      <button className="button primary skip-header" onClick={onSkip}>
        {site.skip}
      </button>
      <a className="brand" href={HOME}>
        <RotateCw strokeWidth={2.75} />
        <span>Turnlab</span>
      </a>
      {!menu && <nav aria-label={site.menu}>{links}</nav>}
      <div className="row">
        <div className="segmented" role="group" aria-label={site.language}>
          {CHOICES.map(({ id, name, locale }) => (
            <button
              key={id}
              lang={locale}
              aria-label={name}
              aria-pressed={id === language}
              onClick={() => switchLanguage(id)}
            >
              {name}
            </button>
          ))}
        </div>
        <IconButton
          className="presenter-switch"
          label={site.presenter}
          aria-pressed={presenter}
          onClick={() => prefer({ presenter: !presenter })}
        >
          <Presentation />
        </IconButton>
        <IconButton
          label={dark ? site.toLight : site.toDark}
          onClick={() => prefer({ theme: dark ? 'light' : 'dark' })}
        >
          {dark ? <Sun /> : <Moon />}
        </IconButton>
        <button
          className="icon-button menu-button"
          aria-label={site.menu}
          aria-haspopup="dialog"
          onClick={() => setMenu(true)}
        >
          <Menu />
        </button>
      </div>
      {menu && (
        <Dialog title={site.menu} onClose={() => setMenu(false)}>
          <nav className="site-menu" aria-label={site.menu}>
            {links}
          </nav>
        </Dialog>
      )}
    </header>
  );
}
