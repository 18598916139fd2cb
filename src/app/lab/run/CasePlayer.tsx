import { Columns2, Crosshair } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { clock } from '../../../language/format.ts';
import { authored, plain } from '../../../language/rich.ts';
import { findingSentence } from '../../../learning/labs/finding-words.ts';
import { EventLog } from '../../player/panels/EventLog.tsx';
import { TabFrame } from '../../player/panels/TabFrame.tsx';
import { RecordedMoment, RecordedPlayer } from '../../player/recorded/RecordedPlayer.tsx';
import { jumpTo } from '../../player/state/cursor.ts';
import { usePlayback } from '../../player/state/scene.ts';
import { usePlayer, type Tab } from '../../player/state/store.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { focusScreen } from '../../ui/new-page.ts';
import { Output } from '../../ui/Output.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { useTitle } from '../../ui/useTitle.ts';
import { AgentOutput } from '../AgentOutput.tsx';
import { caseLink } from '../links.ts';
import { useLabWords } from '../words.ts';
import { BackToLab } from './BackToLab.tsx';
import { RequestsPanel } from './RequestsPanel.tsx';
import { placeIn, type CaseProps, type ShownRun } from './shown-run.ts';
import { TurnTabs } from './TurnTabs.tsx';
import { useRunWords } from './words.ts';

const TABS = ['events', 'requests', 'output'] as const;

interface ShownProps {
  shown: ShownRun;
}

/** Without a place in the address, a failed run opens where it went wrong, on the request if that was one. */
function startOf({ failure, run, actionOf }: ShownRun, query: URLSearchParams): { at: number; tab: Tab } {
  const at = placeIn(query) ?? failure?.event ?? 0;
  const isRequest = at === failure?.event && run.actions[actionOf[at] ?? -1]?.kind === 'request';
  return { at, tab: isRequest ? 'requests' : 'events' };
}

export function CasePlayer({
  scenario,
  labCase,
  place,
  query,
  view,
  shown,
}: CaseProps & ShownProps & { view: 'run' | 'good' }): ReactNode {
  const w = useRunWords();
  const { cases } = useLabWords().lab;
  const title = plain(authored((view === 'run' ? w.labRun.yours : w.labRun.good)(w.text(labCase.title))));
  const start = useMemo(() => startOf(shown, query), [shown, query]);
  const { turn } = shown.run;
  useTitle(title);
  useEffect(focusScreen, []);
  const heading = (
    <>
      <div className="titles">
        <div className="row">
          <h1>{title}</h1>
          <Badge
            tone={shown.failure ? 'bad' : 'good'}
            text={cases.status[shown.failure ? 'failed' : 'passed']}
          />
        </div>
        <p title={shown.run.task}>“{shown.run.task.trim()}”</p>
      </div>
      <div className="row case-links">
        <a className="button" href={caseLink(place, 'compare')}>
          <Columns2 />
          {cases.compare}
        </a>
        <BackToLab lab={place.lab} />
      </div>
    </>
  );
  return (
    <RecordedPlayer
      events={shown.events}
      fault={shown.failure ? { seq: shown.failure.event, mark: w.labRun.wentWrong } : undefined}
      start={start}
      linkTo={(at) => caseLink(place, view, at)}
      title={heading}
      cards={
        <>
          <Moment shown={shown} />
          <Spent shown={shown} />
        </>
      }
      tabs={
        turn ? (
          <TurnTabs scenario={scenario} plan={turn.plan} />
        ) : (
          <TabFrame shown={TABS} counts={{}}>
            <Panel shown={shown} />
          </TabFrame>
        )
      }
    />
  );
}

const useCursor = (): number => usePlayback().view.event?.seq ?? 0;

function Moment({ shown: { failure, run } }: ShownProps): ReactNode {
  const { forHooks } = useLabWords();
  const isEnding = usePlayback().view.event?.type === 'turn_ended';
  const w = useRunWords();
  const isHere = useCursor() === failure?.event;
  const toFailure = failure && !isHere && (
    <button className="button small danger" onClick={() => jumpTo(failure.event)}>
      <Crosshair />
      <span className="label">{w.labRun.toFailure}</span>
    </button>
  );
  return (
    <RecordedMoment marks={toFailure}>
      {run.turn && isEnding && <p className="hint">{forHooks.ending}</p>}
      <div className="case-finding" role="status">
        {isHere && (
          <p className="callout tone-bad">
            <strong>{w.labRun.wentWrong}</strong>
            <Rich>{findingSentence(failure.finding, w.language)}</Rich>
          </p>
        )}
      </div>
    </RecordedMoment>
  );
}

function Spent({ shown: { run, actionOf } }: ShownProps): ReactNode {
  const say = useRunWords().labRun.spent;
  const { event, past } = usePlayback().view;
  const commands = run.turn
    ? past.filter(({ type }) => type === 'tool_started')
    : run.actions.slice(0, (actionOf[event?.seq ?? 0] ?? -1) + 1).filter(({ kind }) => kind === 'command');
  const readings = [
    [say.requests, event?.request],
    [say.commands, commands.length],
    [say.time, clock(event?.at ?? 0)],
  ];
  return (
    <section className="meters" aria-label={say.label}>
      {readings.map(([name, reading]) => (
        <p key={name} className="meter card">
          <span className="muted">{name}</span>
          <b>{reading}</b>
        </p>
      ))}
    </section>
  );
}

function Panel({ shown }: ShownProps): ReactNode {
  const say = useRunWords().labRun.files;
  const tab = usePlayer((state) => state.tab);
  const cursor = useCursor();
  if (tab === 'requests') return <RequestsPanel shown={shown} cursor={cursor} />;
  if (tab !== 'output') return <EventLog />;
  const files = Object.entries(shown.run.files);
  return (
    <div className="panel">
      <AgentOutput run={shown.run} />
      <h3>{say.title}</h3>
      {files.length === 0 && <p className="muted">{say.none}</p>}
      <div>
        {files.map(([path, text]) => (
          <Disclosure key={path} summary={<code>{path}</code>}>
            <Output text={text} />
          </Disclosure>
        ))}
      </div>
    </div>
  );
}
