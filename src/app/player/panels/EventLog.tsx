import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Passage } from '../../../analysis/view.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { HOME, quizLink } from '../../route.ts';
import { writeRun } from '../../run-spec.ts';
import { Badge, type Mark } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { clock } from '../../words/format.ts';
import { useWords, type Words } from '../../words/words.ts';
import { jumpTo } from '../cursor.ts';
import { SaveAsScenario } from '../SaveAsScenario.tsx';
import { useQuizzed, useScene } from '../scene.ts';
import { narrate } from '../story/narrate.ts';
import { exitMark, resultMark, stepHeading } from '../story/steps.ts';
import { Brief } from './Brief.tsx';
import { EventDetail } from './EventDetail.tsx';
import './log.css';

export function EventLog(): ReactNode {
  const { plan, run, view } = useScene();
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => showCurrentEvent(log.current), [view.event]);

  if (!view.event) return <Brief key={writeRun(run)} />;
  const lastStep = view.passages.findLast(({ kind }) => kind !== 'closing');
  return (
    <div ref={log} className="log">
      {view.passages.map((passage) =>
        passage.kind === 'step' ? (
          <Step key={passage.key} passage={passage} open={passage === lastStep} />
        ) : (
          <Rows key={passage.key} passage={passage} />
        ),
      )}
      {view.event.type === 'turn_ended' && view.event.turn === plan.turns.length && <WhereNext />}
    </div>
  );
}

function WhereNext(): ReactNode {
  const { course } = useWords();
  const { scenario } = useScene();
  const quizzed = useQuizzed();
  return (
    <p className="row where-next">
      {quizzed && (
        <a className="button small" href={quizLink(scenario.id)}>
          {course.check}
        </a>
      )}
      <SaveAsScenario className="button small" />
      <a className="button small" href={HOME}>
        {course.quiz.toCourse}
      </a>
    </p>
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
  const { plan, view, warnings } = useScene();
  const { title, detail, mark } = stepHeading(passage, view, plan, w);
  const warning = warnings.find(({ at }) => passage.events.some(({ seq }) => seq === at));
  const summary = (
    <>
      <b>
        {passage.request} {title}
      </b>
      <code className="clipped muted">{detail}</code>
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
  const { view } = useScene();
  return (
    <ol className="log-rows">
      {passage.events.map((event) => {
        const mark = markOf(event, w);
        return (
          <li key={event.seq} aria-current={event === view.event}>
            <button onClick={() => jumpTo(event.seq)}>
              <time>{clock(event.usage.time)}</time>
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
  if (event.type === 'tool_finished') return resultMark(event.result, w);
  if (event.type === 'result_recorded' && event.result.exitCode === null) return resultMark(event.result, w);
  if (event.type !== 'checks_finished') return null;
  return exitMark(event.results.find(({ exitCode }) => exitCode !== 0)?.exitCode ?? 0, w);
}
