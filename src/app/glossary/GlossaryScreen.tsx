import { Search } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Route } from '../routing/route.ts';
import { fetchCatalog } from '../site/scenarios.ts';
import { useFetched } from '../ui/useFetched.ts';
import { brief } from '../../language/rich.ts';
import { useTitle } from '../ui/useTitle.ts';
import { useWords } from '../words/words.ts';
import { anchorOf, Entries } from './Entries.tsx';
import { PlaceLink } from './EntryLinks.tsx';
import { search } from './search.ts';
import { useGlossary } from './glossaries.ts';
import './glossary.css';

export default function GlossaryScreen({ route }: { route: Route & { screen: 'glossary' } }): ReactNode {
  const title = useWords().page.site.glossary;
  const { say: w, entries: all, topics } = useGlossary();
  const [fetched] = useFetched(fetchCatalog);
  const catalog = fetched?.kind === 'found' ? fetched.value : [];
  const field = useRef<HTMLInputElement>(null);
  // A search belongs to the visit on which it was typed: following a link ends it.
  const [typed, setTyped] = useState({ route, query: '' });
  const query = typed.route === route ? typed.query : '';
  const found = query.trim() === '' ? null : search(all.values(), query);
  const { term } = route;
  const named = all.get(term ?? '') ?? topics.find(({ id }) => id === term);

  useTitle(named ? `${named.name} · ${title}` : title);
  useLayoutEffect(() => {
    const target = route.term === null ? null : document.getElementById(anchorOf(route.term));
    if (target) target.scrollIntoView();
    else scrollTo(0, 0);
    target?.focus({ preventScroll: true });
  }, [route]);
  // The links to runs arrive later and make entries taller, which would push the target out of view.
  useLayoutEffect(() => {
    if (fetched) document.querySelector('.glossary [tabindex="-1"]:focus')?.scrollIntoView();
  }, [fetched]);

  const find = (text: string): void => {
    setTyped({ route, query: text });
    scrollTo(0, 0);
  };
  const showAll = (): void => {
    find('');
    field.current?.focus();
  };

  return (
    <div className="glossary">
      <div className="glossary-head">
        <h1>{title}</h1>
        <p className="muted">{w.lede}</p>
        {term !== null && !named && <p className="callout tone-warn">{w.unknown(brief(term, 40))}</p>}
      </div>
      <div className="glossary-finder">
        <div className="glossary-search" role="search">
          <Search />
          <input
            ref={field}
            className="field"
            type="search"
            aria-label={w.search}
            placeholder={w.search}
            value={query}
            onChange={({ target }) => find(target.value)}
          />
        </div>
        <nav aria-label={w.topics}>
          {topics.map(({ id, name, entries }) => (
            <PlaceLink key={id} id={id}>
              {name}
              <span aria-hidden>{entries.length}</span>
            </PlaceLink>
          ))}
        </nav>
      </div>
      <p className="visually-hidden" role="status">
        {found && w.found(found.length)}
      </p>
      <div className="glossary-body">
        {found ? (
          <section>
            <h2>{w.found(found.length)}</h2>
            {found.length === 0 && <p className="muted">{w.nothing}</p>}
            <Entries entries={found} catalog={catalog} current={null} />
            <button className="button" onClick={showAll}>
              {w.showAll}
            </button>
          </section>
        ) : (
          topics.map(({ id, name, entries }) => (
            <section key={id} id={anchorOf(id)} tabIndex={-1}>
              <h2>{name}</h2>
              <Entries entries={entries} catalog={catalog} current={term} />
            </section>
          ))
        )}
      </div>
    </div>
  );
}
