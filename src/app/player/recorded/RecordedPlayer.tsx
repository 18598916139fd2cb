import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { countWhile, viewAt } from '../../../analysis/view.ts';
import type { Warning } from '../../../analysis/warnings/warnings.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { narrate } from '../../../language/narrator/narrate.ts';
import { RichWithTerms } from '../../glossary/RichWithTerms.tsx';
import { replaceAddress } from '../../routing/address.ts';
import { keepFocus } from '../../ui/keep-focus.ts';
import { Rich } from '../../ui/Rich.tsx';
import { useWords } from '../../words/words.ts';
import { Announcement } from '../cards/Announcement.tsx';
import { Controls } from '../controls/Controls.tsx';
import { StepStrip, type Fault } from '../controls/StepStrip.tsx';
import { DiagramCard } from '../diagram/DiagramCard.tsx';
import { jumpTo } from '../state/cursor.ts';
import { closeRun } from '../state/runs.ts';
import { SceneContext, usePlayback, type Playback } from '../state/scene.ts';
import { FRESH_RUN, showTab, usePlayer, type Tab } from '../state/store.ts';

const NO_LESSON = { plan: null, notes: new Map(), leftAt: null } as const;
const NO_WARNINGS: readonly Warning[] = [];

interface RecordedPlayerProps {
  events: readonly TurnEvent[];
  warnings?: readonly Warning[];
  fault?: Fault;
  /** Where it opens. A new object moves the cursor there again. */
  start: { at: number; tab: Tab };
  /** The address of an event. */
  linkTo(at: number): string;
  title: ReactNode;
  /** What stands under the diagram. */
  cards: ReactNode;
  tabs: ReactNode;
}

/** The player's own parts, on the events of another agent. Nothing can be steered, and nothing is hidden. */
export function RecordedPlayer(props: RecordedPlayerProps): ReactNode {
  const { events, warnings = NO_WARNINGS, start } = props;
  useLayoutEffect(() => {
    usePlayer.setState({ ...FRESH_RUN, events, status: 'done', visited: events.length - 1 });
    scrollTo(0, 0);
    return () => {
      closeRun();
      // A lesson's player may not have the tab that is open.
      showTab('events');
    };
  }, [events]);
  useLayoutEffect(() => {
    jumpTo(start.at);
    showTab(start.tab);
  }, [events, start]);

  // A recording has no opening before its first event.
  const cursor = usePlayer((state) => Math.max(0, state.cursor));
  const place = props.linkTo(cursor);
  useEffect(() => replaceAddress(place), [place]);
  const playback = useMemo((): Playback => {
    const seen = countWhile(warnings, ({ at }) => at <= cursor);
    return { ...NO_LESSON, view: viewAt(events, cursor), warnings: warnings.slice(0, seen) };
  }, [events, warnings, cursor]);

  return (
    <SceneContext value={playback}>
      <div ref={keepFocus} className="player">
        <div className="title-bar">{props.title}</div>
        <StepStrip fault={props.fault} />
        <div className="stage">
          <DiagramCard />
          {props.cards}
        </div>
        {props.tabs}
      </div>
      <Controls />
    </SceneContext>
  );
}

/** Explains the event at the cursor. `marks` stand beside its title, and `children` under its text. */
export function RecordedMoment({ marks, children }: { marks?: ReactNode; children?: ReactNode }): ReactNode {
  const w = useWords();
  const { view } = usePlayback();
  if (!view.event) return null;
  const { title, body } = narrate(view.event, view, w);
  return (
    <section className="explanation card" aria-label={w.page.player.explanation} tabIndex={0}>
      <div className="moment">
        <header>
          <h2>
            <Rich>{title}</Rich>
          </h2>
          {marks}
        </header>
        <p>
          <RichWithTerms>{body}</RichWithTerms>
        </p>
        {children}
      </div>
      <Announcement />
    </section>
  );
}
