import { useMemo, useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { childEndingOf } from '../../analysis/children.ts';
import { stepPathOf } from '../../analysis/view.ts';
import { actorName, inChild } from '../../language/narrator/children.ts';
import type { TurnEvent } from '../../core/events.ts';
import { wordsOf, type Entry } from '../../transcripts/overview.ts';
import { FILTERS, search, type Filter } from '../../transcripts/search.ts';
import { resultMark } from '../player/story/steps.ts';
import { Badge } from '../ui/Badge.tsx';
import { useSettled } from '../ui/useSettled.ts';
import { brief } from '../../language/rich.ts';
import type { Words } from '../words/words.ts';
import type { FindingsProps } from './findings.tsx';
import { useInspectWords } from './words.ts';

/** It outlasts a visit to one of its results. */
const useSearch = create((): { query: string; filter: Filter } => ({ query: '', filter: 'all' }));

export function Search(props: FindingsProps): ReactNode {
  const say = useInspectWords().inspect;
  const { query, filter } = useSearch();
  const settled = useSettled(query);
  return (
    <>
      <input
        className="field"
        type="search"
        aria-label={say.search}
        placeholder={say.search}
        value={query}
        onChange={({ target }) => useSearch.setState({ query: target.value })}
      />
      <div className="row filters" role="group" aria-label={say.filter}>
        {(Object.keys(FILTERS) as Filter[]).map((each) => (
          <button
            key={each}
            className="button small"
            aria-pressed={each === filter}
            onClick={() => useSearch.setState({ filter: each })}
          >
            {say.filters[each]}
          </button>
        ))}
      </div>
      <Entries key={`${filter} ${settled}`} {...props} filter={filter} query={settled} />
    </>
  );
}

const AT_FIRST = 50;

export function Entries({
  filter,
  query = '',
  ...props
}: FindingsProps & { filter: Filter; query?: string }): ReactNode {
  const say = useInspectWords().inspect;
  const { events, overview } = props.opened;
  const found = useMemo(
    () => search(overview.entries, events, filter, query),
    [overview, events, filter, query],
  );
  const [most, setMost] = useState(AT_FIRST);
  return (
    <>
      <p className="hint" aria-live="polite">
        {say.found(found.length)}
      </p>
      <ol className="entries">
        {found.slice(0, most).map((entry, at) => (
          <li key={at}>
            <Row entry={entry} {...props} />
          </li>
        ))}
      </ol>
      {found.length > most && (
        <button className="button small" onClick={() => setMost(most + 4 * AT_FIRST)}>
          {say.more(found.length - most)}
        </button>
      )}
    </>
  );
}

/** The text for a stop, a notice or an ending, which have little or no text of their own. */
function summaryOf(event: TurnEvent, w: Words): string {
  if (event.type === 'turn_stopped') return w.imported.stopped[event.how].line;
  if (event.type === 'notice_logged') return w.imported.notices[event.kind].line;
  if (event.type !== 'turn_ended') return '';
  if (event.parentCall !== undefined)
    return inChild(event, w.children.endings[childEndingOf(event)][0] ?? '', w);
  return w.outcomes.labelled(w.terms.nodes[event.ending][0] ?? '', w.outcomes.endings[event.reason][0] ?? '');
}

function Row({ entry, opened: { events, overview }, linkTo }: FindingsProps & { entry: Entry }): ReactNode {
  const w = useInspectWords();
  const event = events[entry.seq];
  if (!event) return null;
  const words = brief(wordsOf(entry, events, w.text)[0].slice(0, 600).replace(/\s+/g, ' '), 200);
  const actor = entry.call ? 'tool' : event.actor;
  const mark =
    event.type === 'result_recorded'
      ? resultMark(event.result, w)
      : entry.call && { tone: 'plain' as const, text: w.imported.marks.noResult };
  return (
    <a href={linkTo(entry.seq)} data-withdrawn={entry.withdrawn}>
      <span className="hint">
        {(overview.turns > 1 ? `${event.turn}.` : '') + stepPathOf(events, entry.seq)}
      </span>
      <span className={`actor role-${actor}`}>{entry.call ? w.terms.actors.tool : actorName(event, w)}</span>
      <span className="clipped">
        {summaryOf(event, w)} {entry.call ? <code>{words}</code> : words}
      </span>
      {entry.warned && <Badge tone="warn" text={w.inspect.warned} />}
      {entry.withdrawn && <Badge tone="plain" text={w.imported.marks.withdrawn} />}
      {mark && <Badge {...mark} />}
    </a>
  );
}
