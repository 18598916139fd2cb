import type { ReactNode } from 'react';
import { unifiedDiff } from '../../../analysis/unified-diff.ts';
import type { CallStory } from '../../../analysis/calls.ts';
import { validationRoleOf } from '../../../analysis/check-roles.ts';
import { packOfCheck } from '../../../analysis/evidence-pack.ts';
import type { NewItem } from '../../../core/context/items.ts';
import type { Call } from '../../../core/tools/calls.ts';
import type { FinalMessage } from '../../../core/policy/contract.ts';
import type { Actor, EventOf, TurnEvent } from '../../../core/events.ts';
import { passed } from '../../../core/policy/contract.ts';
import { failuresOf } from '../../../core/tools/test-results.ts';
import type { Text } from '../../../core/text.ts';
import { Facts } from '../../ui/Facts.tsx';
import { Output } from '../../ui/Output.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { MarkedUp, Speech } from '../../ui/Speech.tsx';
import { fieldLabel } from '../../../language/beside.ts';
import { compact } from '../../../language/format.ts';
import { authored, brief } from '../../../language/rich.ts';
import { useWords, type Words } from '../../words/words.ts';
import { HookRun, LoggedPlan } from '../on-demand.ts';
import { LeakedRequest } from '../secrets/on-demand.ts';
import type { Playback } from '../state/scene.ts';
import { findingFacts, layerFacts } from '../../../language/narrator/rounds.ts';
import { Pack } from './Pack.tsx';
import { FindingList } from './Findings.tsx';
import { Translation } from './Translation.tsx';
import { WarningNote } from './WarningNote.tsx';

/** What lies under a line of the log: the words, the output or the patch that it is about. */
export function EventDetail({ event, playback }: { event: TurnEvent; playback: Playback }): ReactNode {
  const w = useWords();
  const { view, notes, warnings, leftAt } = playback;
  const note = notes.get(event.seq);
  return (
    <div className="log-detail">
      {warnings.map((warning, at) => warning.at === event.seq && <WarningNote key={at} warning={warning} />)}
      {leftAt === event.seq && (
        <p className="callout tone-warn">
          <strong>{w.page.player.offPath}</strong> {w.page.player.offPathWhy}
        </p>
      )}
      {contentOf(event, playback, w)}
      {note && event !== view.event && (
        <p className="log-note">
          <strong>{w.page.player.note}</strong> <Rich>{authored(w.text(note))}</Rich>
        </p>
      )}
    </div>
  );
}

export function contentOf(event: TurnEvent, { view }: Pick<Playback, 'view'>, w: Words): ReactNode {
  if (typeof event.printout === 'string') return <Output text={event.printout} />;
  const current = event === view.event;
  const said = 'say' in event && event.say !== null && (
    <Speech actor={event.actor} text={w.text(event.say)} markup={!view.imported} />
  );
  switch (event.type) {
    case 'input_submitted':
    case 'input_queued':
      if (event.type === 'input_submitted' && event.parentCall !== undefined)
        return <ChildTask task={event.text} />;
      return view.imported && <Speech actor="user" text={w.text(event.text)} />;
    case 'model_spoke':
    case 'notice_logged':
      return <Speech actor={event.actor} text={event.text} />;
    case 'turn_stopped':
      return <Speech actor="harness" text={event.detail} />;
    case 'calls_requested':
      return (
        <>
          {said}
          {current &&
            event.calls.map((call) => <Asked key={call.id} call={call} alone={event.calls.length === 1} />)}
        </>
      );
    case 'final_proposed':
      return (
        <>
          {said}
          <Report markup={!view.imported} message={event.message} actor={event.actor} />
        </>
      );
    case 'stream_advanced':
    case 'stream_broke':
      return <Output text={`${event.received}▌`} />;
    case 'call_parsed': {
      const call = view.calls.get(event.callId)?.call;
      const mended = call?.repairs.find(({ of }) => of === 'arguments');
      if (mended) return <Output diff text={`- ${mended.from}\n+ ${mended.to}`} />;
      return call?.action.kind === 'invalid' && <Output text={`${call.tool} ${call.args}`} />;
    }
    case 'approval_requested': {
      const call = view.calls.get(event.callId)?.call;
      return current && call && <Asked call={call} alone={false} />;
    }
    case 'approval_answered':
      return <Speech actor="guardian" text={w.text(event.rationale ?? '')} />;
    case 'tool_finished':
      return (current || event.willRetry) && <Output text={event.result.stdout + event.result.stderr} />;
    case 'hook_finished':
      return <HookRun event={event} />;
    case 'secret_leaked':
      return <LeakedRequest sent={event.sent} leaks={event.leaks} />;
    case 'result_recorded': {
      const { result, item } = event;
      const story = view.calls.get(event.callId);
      const action = story?.call.action;
      if (action?.kind === 'plan' && result.status === 'ok')
        return <LoggedPlan items={action.items} seq={event.seq} />;
      if (result.exitCode === null && !view.imported) return <ModelText {...item} />;
      const edits =
        view.imported && action?.kind !== 'patch'
          ? (story?.changes ?? []).filter(({ before, after }) => before !== after)
          : [];
      return (
        <>
          {action?.kind === 'patch' && <Output diff text={action.patch} />}
          {edits.length > 0 && (
            <Output
              diff
              text={edits
                .map((edit) => `*** ${edit.path}\n${unifiedDiff(edit).replace(/^(?:@@|\\).*\n?/gm, '')}`)
                .join('\n')}
            />
          )}
          <Output text={result.stdout + result.stderr} />
          {toldByHooks(story).map((text, at) => (
            <Speech key={at} actor="hook" text={text} />
          ))}
          <Translation item={item} />
          {item.cut && <p className="hint">{w.page.log.cut(compact(item.cut))}</p>}
        </>
      );
    }
    case 'checks_finished':
      return current && <CheckPacks event={event} past={view.past} />;
    case 'claim_judged':
      return event.feedback !== null && <ModelText kind="feedback" text={event.feedback} />;
    case 'findings_triaged':
      return (
        <FindingList
          findings={current ? event.findings : event.findings.filter(({ status }) => status === 'open')}
        />
      );
    case 'confirmation_requested': {
      const finding = view.past
        .findLast((earlier) => 'findings' in earlier)
        ?.findings.find(({ id }) => id === event.finding);
      return current && finding && <Facts facts={findingFacts(finding, w)} />;
    }
    case 'window_opened':
      return <ModelText kind="phase" text={event.prompt} />;
    case 'round_validated':
      return <Facts facts={layerFacts(event, w)} />;
    case 'cleanup_finished':
      return event.exitCode !== 0 && <Output text={event.output} />;
    default:
      return null;
  }
}

/** What hooks added to the result of a call that ran. */
function toldByHooks(story: CallStory | undefined): string[] {
  return (story?.events ?? [])
    .filter((event) => event.type === 'hook_finished')
    .flatMap(({ effect }) => [effect.decision === 'block' ? effect.reason : '', effect.context ?? '']);
}

/** What the harness wrote to the model. */
function ModelText(item: NewItem): ReactNode {
  const w = useWords();
  return (
    <>
      <Output text={w.text(item.text)} />
      <Translation item={item} />
    </>
  );
}

/** A model wrote it, for another to read. */
function ChildTask({ task }: { task: Text }): ReactNode {
  return (
    <>
      <Speech actor="model" text={useWords().text(task)} markup />
      <Translation item={{ kind: 'user', text: task }} />
    </>
  );
}

/** The call in full, unless the line above has already said all of it. */
function Asked({ call: { action, tool, args }, alone }: { call: Call; alone: boolean }): ReactNode {
  if (action.kind === 'patch') return <Output diff text={action.patch} />;
  if (action.kind === 'plan') return <LoggedPlan items={action.items} />;
  if (action.kind === 'delegate') return <ChildTask task={action.task} />;
  if (action.kind !== 'shell') return <Output text={`${tool} ${args}`} />;
  return (
    (!alone || brief(action.command) !== action.command.trim()) && <Output text={`$ ${action.command}`} />
  );
}

export function Report({
  message: { text, fields },
  markup = false,
  actor = 'model',
}: {
  message: FinalMessage;
  markup?: boolean;
  actor?: Actor;
}): ReactNode {
  const w = useWords();
  const show = (words: Text, name?: string): ReactNode => {
    const label = name !== undefined && <b>{fieldLabel(name, w)} </b>;
    return markup ? (
      <MarkedUp key={name} label={label} text={w.text(words)} />
    ) : (
      <p key={name}>
        {label}
        {w.text(words)}
      </p>
    );
  };
  return (
    <blockquote className={`speech role-${actor}`}>
      {show(text)}
      {Object.entries(fields).map(([name, value]) => show(value, name))}
    </blockquote>
  );
}

/** Opens the first check that shows a failure, even behind exit code 0, or else the first of all. */
function CheckPacks({
  event: { results, purpose, seq },
  past,
}: {
  event: EventOf<'checks_finished'>;
  past: readonly TurnEvent[];
}): ReactNode {
  const w = useWords();
  const telling = results.find((check) => !passed(check) || failuresOf(check).length > 0) ?? results[0];
  const roleOf = (command: string): string | undefined => {
    if (purpose !== 'validation') return undefined;
    const { layers, noLayer } = w.rounds;
    const role = validationRoleOf(command, past.slice(0, seq));
    if (role.kind === 'layers') return w.outcomes.list(role.layers.map((layer) => layers[layer]));
    return role.kind === 'findings' ? noLayer.findings(w.outcomes.list(role.ids)) : noLayer.contract;
  };
  return results.map((check, at) => (
    <Pack
      key={at}
      pack={packOfCheck(check, purpose, seq)}
      open={check === telling}
      purpose={roleOf(check.command)}
    />
  ));
}
