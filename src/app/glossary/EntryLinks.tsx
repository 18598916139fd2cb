import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CatalogEntry } from '../../scenario/catalog.ts';
import { glossaryLink, playLink } from '../routing/route.ts';
import { useWords } from '../words/words.ts';
import type { Entry } from '../../language/glossary-entry.ts';
import { useGlossary } from './glossaries.ts';

/** A link within the glossary. It works even when the address already names its target. */
export function PlaceLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const href = glossaryLink(id);
  const revisit = (): void => {
    if (location.hash === href) dispatchEvent(new HashChangeEvent('hashchange'));
  };
  return (
    <a href={href} onClick={revisit}>
      {children}
    </a>
  );
}

export interface EntryProps {
  entry: Entry;
  catalog: readonly CatalogEntry[];
}

/** Where an entry leads: to its sources, to related entries and to a run. */
export function EntryLinks({ entry, catalog }: EntryProps): ReactNode {
  const { entries, say } = useGlossary();
  return (
    <div className="entry-links">
      {entry.sources?.map(({ title, address }) => (
        <p key={address} className="source">
          <span>{say.source}</span>
          <a href={address} lang="en" target="_blank" rel="noreferrer">
            {title}
          </a>
        </p>
      ))}
      <p>
        <span>{say.related}</span>
        {entry.see
          .flatMap((id) => entries.get(id) ?? [])
          .map(({ id, name }) => (
            <PlaceLink key={id} id={id}>
              {name}
            </PlaceLink>
          ))}
      </p>
      <RunLink entry={entry} catalog={catalog} />
    </div>
  );
}

/** An instructor's site may offer other scenarios, so a run is linked only if it is there. */
function RunLink({ entry, catalog }: EntryProps): ReactNode {
  const w = useWords();
  const { watch } = useGlossary().say;
  const [scenarioId, variantId] = entry.run?.split('/') ?? [];
  const scenario = catalog.find(({ id }) => id === scenarioId);
  const variant = scenario?.variants.find(({ id }) => id === variantId);
  if (!scenario || (variantId && !variant)) return null;
  return (
    <a className="run-link" href={playLink({ scenario: scenario.id, variant: variant?.id ?? null })}>
      <Play />
      <span className="visually-hidden">{watch} </span>
      {w.text(scenario.title)}
      {variant && ` › ${w.text(variant.title ?? variant.id)}`}
    </a>
  );
}
