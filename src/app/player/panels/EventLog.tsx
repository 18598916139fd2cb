import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { countWhile, type TurnSection, type View } from '../../../analysis/view.ts';
import type { WarningKind } from '../../../analysis/warnings/warnings.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { Badge, type Mark } from '../../ui/Badge.tsx';
import { beforePaint } from '../../ui/paint.ts';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { clock } from '../../../language/format.ts';
import { useWords, type Words } from '../../words/words.ts';
import { jumpTo } from '../state/cursor.ts';
import { usePlayback, type Playback } from '../state/scene.ts';
import { actorName, childName } from '../../../language/narrator/children.ts';
import { childMark } from '../story/marks.ts';
import { narrate } from '../../../language/narrator/narrate.ts';
import { exitMark, reportMark, resultMark, stepHeading, type StepHeading } from '../story/steps.ts';
import { EventDetail } from './EventDetail.tsx';
import './log.css';

/** A run may have thousands of steps, and only the latest are drawn until more are asked for. */
const SECTIONS_AT_FIRST = 14;

export function EventLog({ children }: { children?: ReactNode }): ReactNode {
  const playback = usePlayback();
  const { view } = playback;
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => beforePaint(() => showCurrentEvent(log.current)), [view.event]);
  return (
    <div ref={log} className="log">
      <Sections
        sections={view.sections.filter(({ parentCall = '' }) => !view.calls.get(parentCall))}
        playback={playback}
      />
      {children}
    </div>
  );
}

/** One agent's part of the log. A subagent's lies inside the step that started it. */
function Sections({ sections, playback }: Part & { sections: readonly TurnSection[] }): ReactNode {
  const w = useWords();
  const { plan, view, warnings } = playback;
  const [most, setMost] = useState(SECTIONS_AT_FIRST);
  const parentCalls = new Set(view.sections.map(({ parentCall }) => parentCall));
  const childrenOfStep = ({ reply }: TurnSection): string[] =>
    reply?.type === 'calls_requested'
      ? reply.calls.map(({ id }) => id).filter((id) => parentCalls.has(id))
      : [];

  const warningIn = ({ events }: TurnSection): WarningKind | undefined => {
    const next = warnings[countWhile(warnings, ({ at }) => at < (events[0]?.seq ?? 0))];
    return next && next.at <= (events.at(-1)?.seq ?? 0) ? next.kind : undefined;
  };
  const lastStep = sections.findLast(({ kind }) => kind !== 'closing');
  return (
    <>
      {sections.length > most && (
        <p className="where-next">
          <button className="button small" onClick={() => setMost(most * 2)}>
            {w.page.player.earlier}
          </button>
        </p>
      )}
      {sections
        .slice(-most)
        .map((section) =>
          section.kind === 'step' ? (
            <Step
              key={section.key}
              section={section}
              heading={stepHeading(section, view, plan, w)}
              warning={warningIn(section)}
              open={section === lastStep || childrenOfStep(section).some((id) => isActing(id, playback))}
              childCalls={childrenOfStep(section)}
              playback={playback}
            />
          ) : (
            <Rows key={section.key} section={section} playback={playback} />
          ),
        )}
    </>
  );
}

const isActing = (childCall: string, { view }: Playback): boolean =>
  view.lineage.some(({ call }) => call === childCall);

/** It is open while the subagent acts, and folds into one line once its parent goes on. */
function ChildLog({ call, playback }: Part & { call: string }): ReactNode {
  const w = useWords();
  const sections = playback.view.sections.filter(({ parentCall }) => parentCall === call);
  const last = sections.at(-1)?.events.at(-1);
  const summary = (
    <>
      <b>{childName(last?.agent, w)}</b>
      <span className="clipped muted">{w.children.steps(last?.request ?? 0)}</span>
      {last?.type === 'turn_ended' && <Badge {...childMark(last, w)} />}
    </>
  );
  return (
    <li className="log-child">
      <Disclosure className="log-step" summary={summary} open={isActing(call, playback)}>
        <Sections sections={sections} playback={playback} />
      </Disclosure>
    </li>
  );
}

/** Room for a step's heading, or for the row before. */
const ROOM_ABOVE = 36;

/** Scrolls the panel and not the page, which on a phone would pull the diagram out of sight. */
function showCurrentEvent(log: HTMLElement | null): void {
  const panel = log?.parentElement;
  const row = log?.querySelector<HTMLElement>('[aria-current="true"]');
  if (panel && row) panel.scrollTop = row.offsetTop - ROOM_ABOVE;
}

interface Part {
  playback: Playback;
}

/**
 * For memoising the log's rows. Moving the cursor makes a new playback, but of that, only the notes and the
 * place where the run left the lesson can change how a past row looks.
 */
const sameLesson = ({ playback: a }: Part, { playback: b }: Part): boolean =>
  a.notes === b.notes && a.leftAt === b.leftAt;

interface StepProps extends Part {
  section: TurnSection;
  heading: StepHeading;
  warning: WarningKind | undefined;
  open: boolean;
  /** Those of its calls that have started a subagent. */
  childCalls: readonly string[];
}

const Step = memo(
  function Step({
    section,
    heading: { title, detail, mark },
    warning,
    open,
    childCalls,
    playback,
  }: StepProps): ReactNode {
    const w = useWords();
    const summary = (
      <>
        <b>
          {section.request} {title}
        </b>
        <code className="clipped muted">{detail}</code>
        {section.events[0]?.delegated && section.parentCall === undefined && (
          <Badge tone="info" text={w.imported.marks.subagent} />
        )}
        {section.events[0]?.rewound && <Badge tone="plain" text={w.imported.marks.withdrawn} />}
        {section.reply?.actor === 'workflow' && <Badge tone="plain" text={w.terms.codeNode.name} />}
        {warning && <Badge tone="warn" text={w.outcomes.warnings[warning]} />}
        {mark && <Badge {...mark} />}
      </>
    );
    return (
      <Disclosure className="log-step" summary={summary} open={open}>
        <Rows section={section} childCalls={childCalls} playback={playback} />
      </Disclosure>
    );
  },
  (a, b) =>
    a.section === b.section &&
    b.childCalls.length + a.childCalls.length === 0 &&
    a.open === b.open &&
    a.warning === b.warning &&
    JSON.stringify(a.heading) === JSON.stringify(b.heading) &&
    sameLesson(a, b),
);

function Rows({
  section,
  childCalls = [],
  playback,
}: Part & { section: TurnSection; childCalls?: readonly string[] }): ReactNode {
  const { view } = playback;
  const own = section.events.map((event) => ({
    seq: event.seq,
    row: <Row key={event.seq} event={event} current={event === view.event} playback={playback} />,
  }));
  const nested = childCalls.map((call) => ({
    seq: view.sections.find(({ parentCall }) => parentCall === call)?.events[0]?.seq ?? 0,
    row: <ChildLog key={call} call={call} playback={playback} />,
  }));
  return (
    <ol className="log-rows">
      {[...own, ...nested].toSorted((a, b) => a.seq - b.seq).map(({ row }) => row)}
    </ol>
  );
}

const Row = memo(
  function Row({ event, current, playback }: Part & { event: TurnEvent; current: boolean }): ReactNode {
    const w = useWords();
    const { view } = playback;
    const mark = markOf(event, w, view);
    return (
      <li
        aria-current={current}
        data-inferred={event.type === 'state_inferred' || undefined}
        data-withdrawn={event.rewound}
      >
        <button onClick={() => jumpTo(event.seq)}>
          <time>{view.imported && event.at === 0 ? '' : clock(event.usage.time)}</time>
          <span className={`actor role-${event.actor}`}>{actorName(event, w)}</span>
          <span>
            <Rich>{narrate(event, view, w).line}</Rich> {mark && <Badge {...mark} />}{' '}
            {event.rewound && event.type !== 'state_inferred' && (
              <Badge tone="plain" text={w.imported.marks.withdrawn} />
            )}
          </span>
        </button>
        <EventDetail event={event} playback={playback} />
      </li>
    );
  },
  (a, b) => a.event === b.event && a.current === b.current && sameLesson(a, b),
);

export function markOf(event: TurnEvent, w: Words, { calls }: View): Mark | null {
  const report = 'result' in event && reportMark(calls.get(event.callId)?.call, event.result, w);
  if (report) return report;
  if (event.type === 'state_inferred') return { tone: 'plain', text: w.imported.marks.inferred };
  if (event.type === 'tool_finished') return resultMark(event.result, w);
  if (event.type === 'result_recorded')
    return { ...resultMark(event.result, w), text: w.terms.statuses[event.result.status] };
  if (event.type !== 'checks_finished') return null;
  const exitCode = event.results.find((check) => check.exitCode !== 0)?.exitCode ?? 0;
  const lost = exitCode === 0 && event.results.some((check) => check.lostTests);
  return lost ? { tone: 'bad', text: w.outcomes.exitButLost } : exitMark(exitCode, w);
}
