import { Menu, Moon, Presentation, RotateCw, Sun } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { aboutLanguage, LANGUAGES } from '../../language/registry.ts';
import { prefer, usePreferences, useTheme } from '../storage/preferences.ts';
import { glossaryLink, HOME, INSPECT, TEACH, type Route } from '../routing/route.ts';
import { hasTools, hasTranscripts } from '../site/site.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { switchLanguage, useWords } from '../words/words.ts';

const CHOICES = LANGUAGES.map((id) => ({ id, ...aboutLanguage(id) }));

type Section = 'course' | 'glossary' | 'inspect' | 'teach';

function sectionOf({ screen }: Route): Section {
  if (screen === 'studio' || screen === 'class') return 'teach';
  return screen === 'glossary' || screen === 'inspect' || screen === 'teach' ? screen : 'course';
}

export function Header({ route, onSkip }: { route: Route; onSkip(): void }): ReactNode {
  const { site } = useWords().page;
  const { language, presenter } = usePreferences();
  const dark = useTheme() === 'dark';
  const [menu, setMenu] = useState(false);
  // Presenter mode is found under Teach, which an exported course lacks. Once used, its switch stays at hand.
  const [offersPresenter, setOffersPresenter] = useState(!hasTools);
  if (presenter && !offersPresenter) setOffersPresenter(true);
  const sections: [Section, string | null][] = [
    ['course', HOME],
    ['glossary', glossaryLink()],
    ['inspect', hasTranscripts ? INSPECT : null],
    ['teach', hasTools ? TEACH : null],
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
        {offersPresenter && (
          <IconButton
            className="presenter-switch"
            label={site.presenter}
            aria-pressed={presenter}
            onClick={() => prefer({ presenter: !presenter })}
          >
            <Presentation />
          </IconButton>
        )}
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
