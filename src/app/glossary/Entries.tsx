import type { ReactNode } from 'react';
import type { CatalogEntry } from '../../scenario/catalog.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { Rich } from '../ui/Rich.tsx';
import { authored } from '../../language/rich.ts';
import type { Basis, Entry } from '../../language/glossary-entry.ts';
import { EntryLinks, type EntryProps } from './EntryLinks.tsx';
import { OtherName } from './OtherName.tsx';
import { useGlossary } from './glossaries.ts';

const TONES: Record<Basis, Tone> = {
  documented: 'info',
  observed: 'good',
  source: 'plain',
  teaching: 'warn',
};

export const anchorOf = (id: string): string => `glossary-${id}`;

interface EntriesProps {
  entries: readonly Entry[];
  catalog: readonly CatalogEntry[];
  /** The entry that the address names. */
  current: string | null;
}

/** Terms as the rows of one card, and notes as cards beneath it. */
export function Entries({ entries, catalog, current }: EntriesProps): ReactNode {
  const { terms, notes } = useGlossary().say;
  const list = (some: Entry[], label: string, className: string, itemClass?: string): ReactNode =>
    some.length > 0 && (
      <ul className={className} aria-label={label}>
        {some.map((entry) => (
          <li
            key={entry.id}
            id={anchorOf(entry.id)}
            className={itemClass}
            tabIndex={-1}
            aria-current={entry.id === current || undefined}
          >
            <EntryText entry={entry} catalog={catalog} />
          </li>
        ))}
      </ul>
    );
  const termEntries = entries.filter(({ points }) => !points);
  const noteEntries = entries.filter(({ points }) => points);
  return (
    <>
      {list(termEntries, terms, 'glossary-terms card')}
      {list(noteEntries, notes, 'glossary-notes', 'card')}
    </>
  );
}

function EntryText({ entry, catalog }: EntryProps): ReactNode {
  const { bases } = useGlossary().say;
  const Points = entry.ordered ? 'ol' : 'ul';
  return (
    <>
      <div className="entry-name">
        <h3>{entry.name}</h3>
        <OtherName id={entry.id} />
      </div>
      <p className="entry-text">
        <Rich>{authored(entry.text)}</Rich>
      </p>
      {entry.points && (
        <Points className="entry-points">
          {entry.points.map(({ basis, lead, text }) => (
            <li key={lead}>
              <p className="row">
                <strong>{lead}</strong>
                {basis && <Badge tone={TONES[basis]} text={bases[basis]} />}
              </p>
              <p>
                <Rich>{authored(text)}</Rich>
              </p>
            </li>
          ))}
        </Points>
      )}
      <EntryLinks entry={entry} catalog={catalog} />
    </>
  );
}
