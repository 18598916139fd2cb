import { LayoutDashboard } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { hasChildren } from '../../analysis/view.ts';
import { AgentsPanel } from '../player/on-demand.ts';
import type { Side } from '../../analysis/compare/align.ts';
import { EventLog } from '../player/panels/EventLog.tsx';
import { TabFrame } from '../player/panels/TabFrame.tsx';
import { RawEvent } from '../player/cards/RawEvent.tsx';
import { RecordedMoment, RecordedPlayer } from '../player/recorded/RecordedPlayer.tsx';
import { usePlayback } from '../player/state/scene.ts';
import { usePlayer } from '../player/state/store.ts';
import { Badge } from '../ui/Badge.tsx';
import { useTitle } from '../ui/useTitle.ts';
import { clock, compact } from '../../language/format.ts';
import { brief } from '../../language/rich.ts';
import { Warnings, type FindingsProps } from './findings.tsx';
import { eventLink, inspectLink, type Opened } from './opened.ts';
import { Entries, Search } from './Search.tsx';
import { useInspectWords } from './words.ts';

const TABS = ['events', 'search', 'files', 'evidence', 'context'] as const;

/** The player, on events that came from a file. */
export function TranscriptPlayer({
  opened,
  side,
  query,
}: {
  opened: Opened;
  side: Side;
  query: URLSearchParams;
}): ReactNode {
  const { name, events, overview } = opened;
  const linkTo = (at: number): string => eventLink(side, at);
  const start = useMemo(
    () => ({ at: Number.parseInt(query.get('at') ?? '') || 0, tab: 'events' as const }),
    [query],
  );
  const tabs = hasChildren(events) ? [...TABS, 'agents' as const] : TABS;
  useTitle(name);
  return (
    <RecordedPlayer
      events={events}
      warnings={overview.warnings}
      start={start}
      linkTo={linkTo}
      title={<Title name={name} side={side} />}
      cards={
        <>
          <RecordedMoment marks={<Marks />} />
          <Spent opened={opened} />
        </>
      }
      tabs={
        <TabFrame shown={tabs} counts={{ evidence: overview.warnings.length }}>
          <Panel opened={opened} linkTo={linkTo} />
        </TabFrame>
      }
    />
  );
}

function Title({ name, side }: { name: string; side: Side }): ReactNode {
  const w = useInspectWords();
  const say = w.inspect;
  const { past, event } = usePlayback().view;
  const prompt = past.find(({ turn }) => turn === event?.turn);
  return (
    <>
      <div className="titles">
        <h1 className="clipped">{name}</h1>
        <p>{prompt?.type === 'input_submitted' ? `“${brief(w.text(prompt.text), 200)}”` : say.noPrompt}</p>
      </div>
      <a className="button" href={inspectLink(side === 'b' ? { compare: 1 } : {})}>
        <LayoutDashboard />
        {side === 'b' ? say.compareTitle : say.overview}
      </a>
    </>
  );
}

function Marks(): ReactNode {
  const w = useInspectWords();
  const { event } = usePlayback().view;
  if (!event) return null;
  return (
    <>
      {(event.delegated ?? event.agent) && (
        <Badge tone="info" text={[w.imported.marks.subagent, event.agent].join(' ').trim()} />
      )}
      {event.rewound && <Badge tone="warn" text={w.imported.marks.withdrawn} />}
      {event.type === 'state_inferred' ? (
        <Badge tone="plain" text={w.imported.marks.inferred} />
      ) : (
        <Badge tone="good" text={w.inspect.recorded} />
      )}
      <RawEvent event={event} />
    </>
  );
}

/** A transcript records no budgets, so these have no bars. */
function Spent({ opened: { timed, tokens } }: { opened: Opened }): ReactNode {
  const w = useInspectWords();
  const { usage } = usePlayback().view.event ?? {};
  const readings = {
    toolCalls: usage?.toolCalls,
    time: timed && clock(usage?.time ?? 0),
    tokens: tokens && compact(usage?.tokens ?? 0),
  };
  return (
    <section className="meters" aria-label={w.inspect.spent}>
      {(['toolCalls', 'time', 'tokens'] as const).map((meter) => (
        <p key={meter} className="meter card">
          <span className="muted">{w.terms.meters[meter][0]}</span>
          {readings[meter] === false || readings[meter] === null ? (
            <span className="muted">{w.inspect.figures.notRecorded}</span>
          ) : (
            <b>{readings[meter]}</b>
          )}
        </p>
      ))}
    </section>
  );
}

function Panel(props: FindingsProps): ReactNode {
  const say = useInspectWords().inspect;
  const tab = usePlayer((state) => state.tab);
  const { view } = usePlayback();
  if (tab === 'events') return <EventLog />;
  if (tab === 'agents') return <AgentsPanel />;
  const missing = (words: string): ReactNode => <p className="muted">{view.started ? say.ownRun : words}</p>;
  return (
    <div className="panel transcript-panel">
      {tab === 'search' && <Search {...props} />}
      {tab === 'context' && missing(say.noContext)}
      {tab === 'files' && (
        <>
          {missing(say.noFiles)}
          <Entries {...props} filter="edits" />
        </>
      )}
      {tab === 'evidence' && (
        <>
          <Warnings {...props} />
          <h2>{say.filters.tests}</h2>
          {missing(say.noGate)}
          <Entries {...props} filter="tests" />
        </>
      )}
    </div>
  );
}
