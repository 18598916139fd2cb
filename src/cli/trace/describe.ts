import { callLabel } from '../../analysis/calls.ts';
import { METERS } from '../../core/config/budgets.ts';
import type { Call } from '../../core/tools/calls.ts';
import { countLines } from '../../core/tools/changes.ts';
import { passed } from '../../core/policy/contract.ts';
import type { EventOf, TurnEvent } from '../../core/events.ts';
import type { Stop } from '../../core/policy/stop-rules.ts';
import { primary, type Text } from '../../core/text.ts';
import type { FileChange } from '../../core/workspace-port.ts';
import { count } from '../output.ts';
import {
  AMOUNT,
  CHECK_PURPOSES,
  decisionPhrase,
  duration,
  ENDING_REASONS,
  invalidPhrase,
  JUDGEMENTS,
  resultPhrase,
  shortfallLines,
  stopPhrase,
} from './phrases.ts';
import { describeRound } from './rounds.ts';
import { detail, harness, type Row } from './rows.ts';

/** The calls of the latest reply, by id. */
export type Calls = ReadonlyMap<string, Call>;

const commentary = (say: Text | null): Row[] =>
  say === null ? [] : [{ who: 'model', says: `“${primary(say).trim()}”` }];
const stopping = (stop: Stop | null): Row[] =>
  stop ? [harness(`stops the turn: ${stopPhrase(stop)}`, 'yellow')] : [];

/** Events that only mark the move between states yield no rows. */
export function describe(event: TurnEvent, calls: Calls): Row[] {
  if ('callId' in event) {
    const rows = describeCall(event, calls.get(event.callId));
    // In a reply of several calls, each row says which one it is about.
    return calls.size < 2
      ? rows
      : rows.map((row) =>
          'says' in row && row.who ? { ...row, says: `[${event.callId}] ${row.says}` } : row,
        );
  }
  switch (event.type) {
    case 'input_submitted': {
      const origin = { resume: ', resumed', fork: `, forked from ${event.forkedFrom}`, none: '' }[
        event.from ?? 'none'
      ];
      return [
        { heading: `Turn ${event.turn} of ${event.thread}${origin}` },
        { who: 'user', says: primary(event.text) },
      ];
    }
    case 'turn_started':
      return describeStart(event);
    case 'history_compacted':
      return [
        harness(`compacts the history from ${event.tokensBefore} to ${count(event.tokensAfter, 'token')}`),
      ];
    case 'context_built': {
      const inputs = event.inputs > 0 ? `, with ${count(event.inputs, 'new message')} from the user` : '';
      return [
        {
          heading: `Request ${event.request} at ${duration(event.usage.time)}: ${count(event.tokens, 'token')}${inputs}`,
        },
      ];
    }
    case 'stream_broke':
      return [
        harness(
          `the model's stream broke${event.retryIn === null ? '' : `; trying again in ${duration(event.retryIn)}`}`,
          'yellow',
        ),
      ];
    case 'calls_requested':
      return [
        ...commentary(event.say),
        ...event.calls.map((call): Row => ({
          who: 'model',
          says: `${event.calls.length > 1 ? `[${call.id}] ` : ''}${callPhrase(call)}`,
        })),
      ];
    case 'final_proposed':
      return [
        ...commentary(event.say),
        { who: 'model', says: `final: ${primary(event.message.text)}` },
        ...Object.entries(event.message.fields).map(([field, text]) => detail(`${field}: ${primary(text)}`)),
      ];
    case 'checks_finished':
      return event.results.flatMap((result) => [
        harness(
          `runs the ${result.hidden ? 'hidden ' : ''}check \`${result.id}\` ${CHECK_PURPOSES[event.purpose]}: it ${passed(result) ? 'passes' : `fails, ${result.exitCode === 0 ? 'despite ' : ''}exit ${result.exitCode}`}`,
          passed(result) ? 'green' : 'red',
        ),
        ...(passed(result) || (event.purpose !== 'gate' && event.purpose !== 'afterwards')
          ? []
          : [{ output: result.output }]),
      ]);
    case 'claim_judged':
      return [
        harness(JUDGEMENTS[event.outcome]),
        ...shortfallLines(event.shortfall).map(detail),
        ...stopping(event.stop),
      ];
    case 'turn_closed': {
      const { changed, lines, closure } = event;
      const diff =
        changed.length > 0
          ? `${count(changed.length, 'file')} changed, +${lines.added} -${lines.removed}`
          : 'no file changed';
      return [harness(`closes the turn as ${closure.turn}; ${diff}`)];
    }
    case 'cleanup_finished':
      return [
        harness(`cleans up with \`${event.command}\`: exit ${event.exitCode}`),
        { output: event.output },
      ];
    case 'turn_ended':
      return describeEnding(event);
    case 'input_queued':
      return [{ who: 'user', says: `adds, for the next request: ${primary(event.text)}` }];
    case 'interrupt_requested':
      return [
        {
          who: event.actor,
          says: event.late ? 'interrupts, but the turn has closed already' : 'interrupts the turn',
          tone: 'yellow',
        },
      ];
    case 'settings_changed':
      return [
        {
          who: 'user',
          says: `changes ${Object.keys(event.settings).join(', ')}; this turn keeps the settings that it started with`,
        },
      ];
    case 'tool_disconnected':
      return [{ who: 'user', says: `disconnects the tool ${event.tool}` }];
    case 'account_changed':
      return [{ who: 'user', says: `switches to the account ${event.account}` }];
    case 'file_edited':
      return event.changes.map((change) => ({ who: 'user', says: changePhrase(change) }));
    case 'loop_ended':
      return event.stop
        ? stopping(event.stop)
        : [harness('leaves the loop: nothing that must be cleared is open')];
    case 'stream_advanced':
    case 'thread_saved':
    case 'seat_changed':
    case 'state_inferred':
    case 'model_spoke':
    case 'notice_logged':
    case 'turn_stopped':
      return [];
    default:
      return describeRound(event);
  }
}

function describeCall(event: Extract<TurnEvent, { callId: string }>, call: Call | undefined): Row[] {
  switch (event.type) {
    case 'call_dropped':
      return [harness(`drops it, as a duplicate of ${event.duplicateOf}`)];
    case 'call_parsed':
      return [
        ...(call?.repairs ?? []).map(({ of, from, to }) =>
          harness(`repairs the ${of} from ${from} to ${to}`),
        ),
        ...(call?.action.kind === 'invalid'
          ? [harness(`cannot run it: ${invalidPhrase(call.action.problem)}`, 'red')]
          : []),
        ...(event.withdrawn
          ? [harness('keeps the tool that this request offered, though it has since gone')]
          : []),
      ];
    case 'call_stopped':
    case 'progress_checked':
      return stopping(event.stop);
    case 'permission_decided':
      return [harness(decisionPhrase(event.decision), event.decision.verdict === 'run' ? 'dim' : 'yellow')];
    case 'approval_answered':
      return [
        {
          who: event.actor,
          says: `answers ${event.answer}${event.rationale === null ? '' : `: ${primary(event.rationale)}`}`,
        },
      ];
    case 'tool_finished': {
      const { result, timedOut, willRetry } = event;
      const more = `${timedOut === 'compute' ? '; it used up its computing allowance' : ''}${willRetry ? '; it will be tried again' : ''}`;
      return [
        {
          who: 'tool',
          says: `${resultPhrase(result)}, after ${duration(event.duration)}${more}`,
          tone: result.status === 'ok' ? 'green' : 'red',
        },
        { output: result.stdout },
        { output: result.stderr },
        ...result.refusals
          .slice(0, 5)
          .map(({ operation, target }) =>
            detail(`the sandbox refused ${operation === 'write' ? 'a write' : 'a connection'} to ${target}`),
          ),
        ...event.changes.slice(0, 10).map((change) => detail(changePhrase(change))),
        ...(event.changes.length > 10
          ? [detail(`and ${count(event.changes.length - 10, 'more file')}`)]
          : []),
      ];
    }
    case 'result_recorded': {
      const { result, item } = event;
      if (item.cut) return [harness(`cuts ${count(item.cut, 'token')} from the model's copy`)];
      return result.exitCode === null ? [harness(`records the result as ${result.status}`)] : [];
    }
    case 'approval_requested':
    case 'tool_started':
      return [];
  }
}

function callPhrase(call: Call): string {
  const { action, tool } = call;
  if (action.kind === 'patch') return `${tool} ${callLabel(call)}`;
  if (action.kind !== 'shell') return callLabel(call);
  return `$ ${callLabel(call)}${action.escalate === null ? '' : `\nasks to leave the sandbox${action.escalate && `: ${action.escalate}`}`}`;
}

function changePhrase(change: FileChange): string {
  const { added, removed } = countLines([change]);
  const verb = change.before === null ? 'created' : change.after === null ? 'deleted' : 'changed';
  return `${verb} ${change.path}, +${added} -${removed}`;
}

function describeStart({ id, settings, budgets, budgetsSet, contract }: EventOf<'turn_started'>): Row[] {
  const list = (label: string, items: readonly string[]): Row[] =>
    items.length > 0 ? [detail(`${label}: ${items.join(', ')}`)] : [];
  return [
    harness(
      `starts ${id}: sandbox ${settings.sandbox}, approval ${settings.approval}, gate ${settings.gate ? 'on' : 'off'}`,
    ),
    ...list(
      'budgets',
      budgetsSet.map((meter) => AMOUNT[meter](budgets[meter])),
    ),
    ...list(
      'checks',
      contract.checks.map((check) => `${check.id}${check.hidden ? ' (hidden)' : ''}`),
    ),
  ];
}

function describeEnding({
  ending,
  reason,
  closure,
  shortfall,
  movement,
  usage,
}: EventOf<'turn_ended'>): Row[] {
  const tone = ending === 'completed' ? 'green' : ending === 'failed' ? 'red' : 'yellow';
  return [
    { heading: `Ending: ${ending} (${reason})`, tone },
    ...[
      ENDING_REASONS[reason],
      ...(closure.turn === 'failed' ? [`why: ${stopPhrase(closure.stop)}`] : []),
      ...shortfallLines(shortfall).map((line) => `unmet: ${line}`),
      ...(movement?.fixed ?? []).map((name) => `passes now: ${name}`),
      ...(movement?.broken ?? []).map((name) => `fails now: ${name}`),
      `spent: ${METERS.map((meter) => AMOUNT[meter](usage[meter])).join(', ')}`,
    ].map(detail),
  ];
}
