import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Passage } from '../../../analysis/view.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { Badge, type Mark } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { clock } from '../../words/format.ts';
import { useWords, type Words } from '../../words/words.ts';
import { jumpTo } from '../cursor.ts';
import { usePlayback } from '../scene.ts';
import { narrate } from '../story/narrate.ts';
import { exitMark, resultMark, stepHeading } from '../story/steps.ts';
import { EventDetail } from './EventDetail.tsx';
import './log.css';

/** A run may have thousands of steps, and only the latest are drawn until more are asked for. */
const PASSAGES_AT_FIRST = 20;

export function EventLog({ children }: { children?: ReactNode }): ReactNode {
  const { earlier } = useWords().page.player;
  const { view } = usePlayback();
  const [most, setMost] = useState(PASSAGES_AT_FIRST);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => showCurrentEvent(log.current), [view.event]);

  const lastStep = view.passages.findLast(({ kind }) => kind !== 'closing');
  return (
    <div ref={log} className="log">
      {view.passages.length > most && (
        <p className="where-next">
          <button className="button small" onClick={() => setMost(most * 2)}>
            {earlier}
          </button>
        </p>
      )}
      {view.passages
        .slice(-most)
        .map((passage) =>
          passage.kind === 'step' ? (
            <Step key={passage.key} passage={passage} open={passage === lastStep} />
          ) : (
            <Rows key={passage.key} passage={passage} />
          ),
        )}
      {children}
    </div>
  );
}

const STEP_HEADING_HEIGHT = 36;

/** Scrolls the panel and not the page, which on a phone would pull the diagram out of sight. */
function showCurrentEvent(log: HTMLElement | null): void {
  const panel = log?.parentElement;
  const row = log?.querySelector<HTMLElement>('[aria-current="true"]');
  if (panel && row) panel.scrollTop = row.offsetTop - STEP_HEADING_HEIGHT;
}

function Step({ passage, open }: { passage: Passage; open: boolean }): ReactNode {
  const w = useWords();
  const { plan, view, warnings } = usePlayback();
  const { title, detail, mark } = stepHeading(passage, view, plan, w);
  const warning = warnings.find(
    ({ at }) => view.past[at]?.request === passage.request && view.past[at].turn === passage.turn,
  );
  const summary = (
    <>
      <b>
        {passage.request} {title}
      </b>
      <code className="clipped muted">{detail}</code>
      {passage.events[0]?.delegated && <Badge tone="info" text={w.imported.marks.subagent} />}
      {warning && <Badge tone="warn" text={w.outcomes.warnings[warning.kind]} />}
      {mark && <Badge {...mark} />}
    </>
  );
  return (
    <Disclosure className="log-step" summary={summary} open={open}>
      <Rows passage={passage} />
    </Disclosure>
  );
}

function Rows({ passage }: { passage: Passage }): ReactNode {
  const w = useWords();
  const { view } = usePlayback();
  return (
    <ol className="log-rows">
      {passage.events.map((event) => {
        const mark = markOf(event, w);
        return (
          <li
            key={event.seq}
            aria-current={event === view.event}
            data-inferred={event.type === 'state_inferred' || undefined}
          >
            <button onClick={() => jumpTo(event.seq)}>
              <time>{view.imported && event.at === 0 ? '' : clock(event.usage.time)}</time>
              <span className={`actor role-${event.actor}`}>{w.terms.actors[event.actor]}</span>
              <span>
                <Rich>{narrate(event, view, w).line}</Rich> {mark && <Badge {...mark} />}
              </span>
            </button>
            <EventDetail event={event} />
          </li>
        );
      })}
    </ol>
  );
}

export function markOf(event: TurnEvent, w: Words): Mark | null {
  if (event.type === 'state_inferred') return { tone: 'plain', text: w.imported.marks.inferred };
  if (event.type === 'tool_finished') return resultMark(event.result, w);
  if (event.type === 'result_recorded' && event.result.exitCode === null) return resultMark(event.result, w);
  if (event.type !== 'checks_finished') return null;
  return exitMark(event.results.find(({ exitCode }) => exitCode !== 0)?.exitCode ?? 0, w);
}
