import { memo, type KeyboardEvent, type ReactNode } from 'react';
import { useWords } from '../../words/words.ts';
import { showTab, usePlayer, type Tab } from '../state/store.ts';
import './panels.css';

interface TabFrameProps {
  shown: readonly Tab[];
  counts: Partial<Record<Tab, number>>;
  /** The current tab's panel. */
  children: ReactNode;
}

export function TabFrame({ shown, counts, children }: TabFrameProps): ReactNode {
  const { label } = useWords().page.tabs;
  const tab = usePlayer((state) => state.tab);
  return (
    <section className="tabs card" aria-label={label}>
      <TabList shown={shown} counts={counts} tab={tab} />
      <div key={tab} id="panel" role="tabpanel" aria-labelledby={`tab-${tab}`} tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

const TabList = memo(
  function TabList({ shown, counts, tab }: Omit<TabFrameProps, 'children'> & { tab: Tab }): ReactNode {
    const { tabs: names } = useWords().page;
    const moveAlong = (event: KeyboardEvent): void => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const next = step && shown.at((shown.indexOf(tab) + step) % shown.length);
      if (!next) return;
      showTab(next);
      document.getElementById(`tab-${next}`)?.focus();
    };

    return (
      <div
        role="tablist"
        aria-label={names.label}
        data-many={shown.length > 5}
        data-crowded={shown.length > 6}
        data-all={shown.length > 7}
        onKeyDown={moveAlong}
      >
        {shown.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            aria-selected={name === tab}
            aria-controls="panel"
            tabIndex={name === tab ? 0 : -1}
            onClick={() => showTab(name)}
          >
            {name === 'context' ? (
              <>
                <span className="long">{names.context}</span>
                <span className="short">{names.contextShort}</span>
              </>
            ) : (
              names[name]
            )}
            {counts[name] ? (
              <span className={`badge tone-${name === 'files' ? 'plain' : 'warn'}`}>{counts[name]}</span>
            ) : null}
          </button>
        ))}
      </div>
    );
  },
  (a, b) => JSON.stringify(a) === JSON.stringify(b),
);
