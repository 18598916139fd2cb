import { LayoutDashboard } from 'lucide-react';
import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import type { Side } from '../../analysis/compare/align.ts';
import { countWhile, viewAt } from '../../analysis/view.ts';
import { replaceAddress } from '../routing/address.ts';
import { RichWithTerms } from '../glossary/RichWithTerms.tsx';
import { Announcement } from '../player/cards/Announcement.tsx';
import { Controls } from '../player/controls/Controls.tsx';
import { jumpTo } from '../player/state/cursor.ts';
import { DiagramCard } from '../player/diagram/DiagramCard.tsx';
import { EventLog } from '../player/panels/EventLog.tsx';
import { TabFrame } from '../player/panels/TabFrame.tsx';
import { RawEvent } from '../player/cards/RawEvent.tsx';
import { closeRun } from '../player/state/runs.ts';
import { SceneContext, usePlayback, type Playback } from '../player/state/scene.ts';
import { StepStrip } from '../player/controls/StepStrip.tsx';
import { FRESH_RUN, usePlayer } from '../player/state/store.ts';
import { narrate } from '../../language/narrator/narrate.ts';
import { Badge } from '../ui/Badge.tsx';
import { keepFocus } from '../ui/keep-focus.ts';
import { Rich } from '../ui/Rich.tsx';
import { useTitle } from '../ui/useTitle.ts';
import { clock, compact } from '../../language/format.ts';
import { brief } from '../../language/rich.ts';
import { Warnings, type FindingsProps } from './findings.tsx';
import { inspectLink, type Opened } from './opened.ts';
import { Entries, Search } from './Search.tsx';
import { useInspectWords } from './words.ts';

const TABS = ['events', 'search', 'files', 'evidence', 'context'] as const;
const NO_LESSON = { plan: null, notes: new Map(), leftAt: null } as const;

/** The player's own parts, on events that came from a file. Nothing can be steered, and nothing is hidden. */
export function TranscriptPlayer({
  opened,
  side,
  query,
}: {
  opened: Opened;
  side: Side;
  query: URLSearchParams;
}): ReactNode {
  const w = useInspectWords();
  const say = w.inspect;
  const { name, events, overview } = opened;
  const linkTo = (at: number): string => inspectLink(side === 'b' ? { side, at } : { at });
  useTitle(name);
  useLayoutEffect(() => {
    usePlayer.setState({ ...FRESH_RUN, events, status: 'done', visited: events.length - 1 });
    scrollTo(0, 0);
    return closeRun;
  }, [events]);
  useLayoutEffect(() => {
    jumpTo(Number.parseInt(query.get('at') ?? '') || 0);
    usePlayer.setState({ tab: 'events' });
  }, [events, query]);

  // A transcript has no opening before its first event.
  const cursor = usePlayer((state) => Math.max(0, state.cursor));
  const place = linkTo(cursor);
  useEffect(() => replaceAddress(place), [place]);
  const playback = useMemo((): Playback => {
    const warnings = overview.warnings.slice(
      0,
      countWhile(overview.warnings, ({ at }) => at <= cursor),
    );
    return { ...NO_LESSON, view: viewAt(events, cursor), warnings };
  }, [events, overview, cursor]);
  const prompt = playback.view.turn[0];

  return (
    <SceneContext value={playback}>
      <div ref={keepFocus} className="player">
        <div className="title-bar">
          <div className="titles">
            <h1 className="clipped">{name}</h1>
            <p>
              {prompt?.type === 'input_submitted' ? `“${brief(w.text(prompt.text), 200)}”` : say.noPrompt}
            </p>
          </div>
          <a className="button" href={inspectLink(side === 'b' ? { compare: 1 } : {})}>
            <LayoutDashboard />
            {side === 'b' ? say.compareTitle : say.overview}
          </a>
        </div>
        <StepStrip />
        <div className="stage">
          <DiagramCard />
          <Moment />
          <Spent opened={opened} />
        </div>
        <TabFrame shown={TABS} counts={{ evidence: overview.warnings.length }}>
          <Panel opened={opened} linkTo={linkTo} />
        </TabFrame>
      </div>
      <Controls />
    </SceneContext>
  );
}

function Moment(): ReactNode {
  const w = useInspectWords();
  const { view } = usePlayback();
  const { event } = view;
  if (!event) return null;
  const { title, body } = narrate(event, view, w);
  return (
    <section className="explanation card" aria-label={w.page.player.explanation} tabIndex={0}>
      <div className="moment">
        <header>
          <h2>
            <Rich>{title}</Rich>
          </h2>
          {event.delegated && <Badge tone="info" text={w.imported.marks.subagent} />}
          {event.rewound && <Badge tone="warn" text={w.imported.marks.withdrawn} />}
          {event.type === 'state_inferred' ? (
            <Badge tone="plain" text={w.imported.marks.inferred} />
          ) : (
            <Badge tone="good" text={w.inspect.recorded} />
          )}
          <RawEvent event={event} />
        </header>
        <p>
          <RichWithTerms>{body}</RichWithTerms>
        </p>
      </div>
      <Announcement />
    </section>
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
