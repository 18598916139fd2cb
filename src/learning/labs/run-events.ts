/** Turns what was seen of an agent into events, so that the player and the comparison can show it. */
import type { Actor, EventData, TurnEvent } from '../../core/events.ts';
import type { State } from '../../core/states.ts';
import { identityOf } from '../../core/tools/call-identity.ts';
import type { Action, Call, CallResult } from '../../core/tools/calls.ts';
import type { AgentRun, RanCommand, SentRequest } from '../../runs/lab/agent-run.ts';
import type { AgentAct } from '../../transcripts/agent-acts.ts';
import { listOf, objectOf, parsed, stringOf, written } from '../../transcripts/json.ts';
import { NO_TOKENS } from '../../transcripts/log/builder.ts';
import { NOT_RECORDED, UNSEEN_ITEM } from '../../transcripts/log/result-logger.ts';
import { Timeline } from '../../transcripts/log/timeline.ts';
import type { ChatToolCall } from '../../wire/chat-completions.ts';

export interface RunEvents {
  events: TurnEvent[];
  /** For each event, the index of the action that it comes from: −1 at the start, `actions.length` at the end. */
  actionOf: number[];
  /** For each action, and then for the ending, the event that shows it best. */
  momentOf: number[];
}

/** A call of the model whose result has not been seen in a request yet. */
interface OpenCall {
  call: Call;
  result: CallResult | null;
  /** A request has already gone without its result. */
  missed: boolean;
}

const NOT_RUN: CallResult = { status: 'unknown', exitCode: null, stdout: '', stderr: '', refusals: [] };
const ROUTINE: readonly AgentAct['kind'][] = ['started', 'sent', 'went_round'];

export function eventsOfRun(run: AgentRun): RunEvents {
  const log = new RunLog(run);
  for (const action of run.actions) {
    log.begin(action.at);
    if (action.kind === 'request') log.request(action);
    else log.command(action);
  }
  return log.end();
}

class RunLog {
  private readonly run: AgentRun;
  private readonly timeline = new Timeline();
  private readonly actionOf: number[] = [];
  private readonly momentOf: number[] = [];
  private readonly asked = new Set<string>();
  private open: OpenCall[] = [];
  private action = -1;
  private lastRequest: SentRequest | null = null;

  constructor(run: AgentRun) {
    this.run = run;
    this.timeline.now = 0;
    this.timeline.beginTurn();
    const origin = { thread: '', from: null, forkedFrom: null };
    this.emit('queued', 'user', { type: 'input_submitted', text: run.task, ...origin });
    const variables = Object.entries(run.env).map(([name, value]) => `${name}=${value}`);
    this.acted('starting', { kind: 'started' }, null, variables.join('\n'));
  }

  begin(at: number): void {
    this.action += 1;
    this.timeline.now = at;
  }

  request(request: SentRequest): void {
    const { number, response, reply, fault } = request;
    const messages = messagesIn(request.body);
    this.results(messages ?? []);
    this.timeline.request = number;
    const isRetry = this.lastRequest?.reply === null && this.lastRequest.body === request.body;
    this.lastRequest = request;
    this.acted('building_context', { kind: 'sent', number, messages: messages?.length ?? null, isRetry });
    // A request that the service refuses is best shown with the reason.
    if (!fault) this.markMoment();
    if (!reply) {
      const { status } = response;
      this.acted('sampling', { kind: fault ? 'refused' : 'failed', status }, status, errorIn(response.body));
      return fault ? this.markMoment() : undefined;
    }
    const calls = (reply.tool_calls ?? []).map(callOf);
    const common = { step: null, tokens: NO_TOKENS };
    if (calls.length === 0) {
      const message = { text: reply.content ?? '', fields: {} };
      return this.emit('sampling', 'model', {
        type: 'final_proposed',
        ...common,
        say: null,
        message,
        claim: 'unstated',
      });
    }
    this.emit('sampling', 'model', { type: 'calls_requested', ...common, say: reply.content || null, calls });
    this.open = calls.map((call) => ({ call, result: null, missed: false }));
    for (const { id } of calls) this.asked.add(id);
  }

  command({ line, callId, isCheck, exitCode, stdout, stderr }: RanCommand): void {
    if (callId !== null && this.asked.has(callId)) {
      const result: CallResult = {
        status: exitCode === 0 ? 'ok' : 'error',
        exitCode,
        stdout,
        stderr,
        refusals: [],
      };
      for (const open of this.open) if (open.call.id === callId) open.result = result;
      this.emit('executing', 'tool', { type: 'tool_finished', callId, result, ...NOT_RECORDED });
    } else if (isCheck)
      this.acted('verifying', { kind: 'checked', line, exitCode }, exitCode, stdout + stderr);
    else this.acted('executing', { kind: 'own_command', line, exitCode }, line, stdout + stderr);
    this.markMoment();
  }

  end(): RunEvents {
    const { exitCode, stdout, stderr, cutOff, env } = this.run;
    this.action += 1;
    if (cutOff) this.acted('finalizing', { kind: 'cut_off', limit: cutOff }, null, stdout + stderr);
    else {
      this.callsNotRun();
      if (this.timeline.last?.type === 'final_proposed')
        this.acted('verifying', { kind: 'unchecked', hasCheck: Boolean(env.CHECK) });
      this.acted('finalizing', { kind: 'exited', exitCode }, exitCode === 0, stdout + stderr);
    }
    this.markMoment();
    return { events: this.timeline.finish(), actionOf: this.actionOf, momentOf: this.momentOf };
  }

  /** What an agent did with a call's result shows only in its next request. */
  private results(messages: readonly unknown[]): void {
    const results = messages.map(objectOf).filter(({ role }) => role === 'tool');
    const before = this.timeline.last;
    this.callsNotRun();
    const stillOpen: OpenCall[] = [];
    for (const open of this.open) {
      const { call, result, missed } = open;
      const sent = results.findLast((message) => message.tool_call_id === call.id);
      if (sent) {
        const about = { callId: call.id, result: result ?? NOT_RUN, item: UNSEEN_ITEM };
        this.emit('recording', 'harness', { type: 'result_recorded', ...about }, written(sent.content));
        continue;
      }
      if (!missed) this.acted('recording', { kind: 'no_result', call: call.id }, identityOf(call));
      stillOpen.push({ ...open, missed: true });
    }
    this.open = stillOpen;
    if (this.timeline.last !== before) this.acted('checking_progress', { kind: 'went_round' });
  }

  private callsNotRun(): void {
    for (const { call, result, missed } of this.open)
      if (!result && !missed) this.acted('parsing', { kind: 'not_run', call: call.id }, identityOf(call));
  }

  private acted(state: State, act: AgentAct, gist: unknown = null, printout?: string): void {
    const routine = ROUTINE.includes(act.kind) || (act.kind === 'unchecked' && !act.hasCheck);
    const data = { type: 'agent_acted', act, gist: JSON.stringify([act.kind, gist]), routine } as const;
    this.emit(state, state === 'sampling' ? 'model' : 'harness', data, printout);
  }

  private emit(state: State, actor: Actor, data: EventData, printout?: string): void {
    const event = this.timeline.emit(state, actor, data);
    if (printout !== undefined) event.printout = printout;
    this.actionOf.push(this.action);
  }

  private markMoment(): void {
    this.momentOf[this.action] = this.actionOf.length - 1;
  }
}

/** Read from the body itself, since a request that the service refused may still hold results. */
function messagesIn(body: string): readonly unknown[] | null {
  const { messages } = objectOf(parsed(body));
  return Array.isArray(messages) ? listOf(messages) : null;
}

const errorIn = (body: string): string => stringOf(objectOf(objectOf(parsed(body)).error).message) || body;

/** Exactly what the model wrote: nothing is repaired on the agent's behalf. */
function callOf({ id, function: { name, arguments: args } }: ChatToolCall): Call {
  const { cmd } = objectOf(parsed(args));
  const action: Action =
    name !== 'shell'
      ? { kind: 'invalid', problem: { kind: 'unknown_tool', offered: ['shell'] } }
      : typeof cmd === 'string'
        ? { kind: 'shell', command: cmd, escalate: null }
        : { kind: 'invalid', problem: { kind: 'missing_argument', name: 'cmd' } };
  return { id, tool: name, args, takes: null, action, repairs: [] };
}
