/** Each event is an `action` or an `observation`, and an observation names its action as its `cause`. */
import { isJsonObject } from '../../../core/tools/json-object.ts';
import { idOf, objectOf, stringOf, textOf, type Json } from '../../json.ts';
import type { LogBuilder } from '../../log/builder.ts';
import { ORPHAN, NO_UNKNOWN_PARTS, unknown } from '../importer.ts';
import { tokensOf } from '../token-counts.ts';
import { terminalOutcome, toolOutcome } from './outcomes.ts';

export const isVersion0 = ({ action, args, observation, extras }: Json): boolean =>
  (typeof action === 'string' && isJsonObject(args)) ||
  (typeof observation === 'string' && isJsonObject(extras));

/** The actions that are calls, with the name of each one's tool where the event does not give it. */
const TOOLS = new Map([
  ['run', 'execute_bash'],
  ['run_ipython', 'execute_ipython_cell'],
  ...[
    'read',
    'write',
    'edit',
    'browse',
    'browse_interactive',
    'call_tool_mcp',
    'delegate',
    'task_tracking',
  ].map((action): [string, string] => [action, action]),
]);
const ROUTINE =
  /^(?:system|start|initialize|recall|null|think|change_agent_state|pause|resume|stop|condense|condensation_request|loop_recovery|(?:add|modify)_task)$/;
/** Arguments that are about the action, and no part of it. */
const ABOUT =
  /^(?:thought|reasoning_content|security_risk|confirmation_state|is_confirmed|impl_source|hidden|blocking|is_static)$/;

export class Version0 {
  private readonly counted = new Set<string>();
  /** Actions whose observation answers no call of the model. */
  private readonly others = new Set<string>();
  private lastCall = '';
  /** The calls whose subagents are at work, outermost first. */
  private readonly delegations: string[] = [];

  constructor(
    private readonly log: LogBuilder,
    private readonly spent: (totals: Json) => void,
  ) {}

  read(event: Json): string[] {
    if ('observation' in event) return this.readObservation(event);
    const { id, usage } = objectOf(objectOf(event.tool_call_metadata).model_response);
    const reply = idOf(id) || `event ${idOf(event.id)}`;
    if (!this.counted.has(reply)) this.log.spend(tokensOf(usage));
    this.counted.add(reply);
    this.spent(objectOf(event.llm_metrics));
    return this.readAction(event, objectOf(event.args), reply);
  }

  private readAction(event: Json, args: Json, reply: string): string[] {
    const { log } = this;
    const action = stringOf(event.action);
    const byModel = event.source !== 'user' && event.source !== 'environment';
    if (TOOLS.has(action) && byModel) {
      this.ask(event, args, reply);
      return NO_UNKNOWN_PARTS;
    }
    this.others.add(idOf(event.id));
    const text = textOf(args.content ?? event.message).trim();
    if (action === 'message' && byModel) this.conclude(text, reply, args.wait_for_response === true);
    else if (action === 'message' && this.delegated) log.notice('delegated', text);
    else if (action === 'message') log.prompt(text);
    else if (action === 'finish' || action === 'reject') {
      const { content, reason } = objectOf(args.outputs);
      this.conclude(
        textOf(args.final_thought) || textOf(content ?? reason) || textOf(args.thought),
        reply,
        true,
      );
    } else if (action === 'think') log.think(textOf(args.thought), reply);
    else if (action === 'condensation') log.notice('compacted', textOf(args.summary));
    else if (!ROUTINE.test(action) && !TOOLS.has(action)) return unknown(action || event.type);
    return NO_UNKNOWN_PARTS;
  }

  private conclude(text: string, reply: string, endsTurn: boolean): void {
    this.log.say(text, { id: reply });
    if (endsTurn && !this.delegated) this.log.endTurn('finished');
  }

  private ask({ id, action, tool_call_metadata }: Json, args: Json, reply: string): void {
    const { log } = this;
    // Once the user has decided, the action is logged again.
    if (args.confirmation_state === 'awaiting_confirmation') return;
    // Every argument is written, used or not. An editor's unused `content` must not pass for a file's new text.
    const given = Object.entries(args).filter(
      ([name, value]) => !ABOUT.test(name) && value !== null && !(name === 'content' && args.command),
    );
    const named = action === 'read' ? '' : stringOf(objectOf(tool_call_metadata).function_name);
    log.say(textOf(args.thought), { id: reply });
    log.call(
      (this.lastCall = idOf(id)),
      named || (TOOLS.get(stringOf(action)) ?? ''),
      Object.fromEntries(given),
      reply,
    );
    if (action !== 'delegate') return;
    this.delegations.push(this.lastCall);
    log.delegate({ call: this.lastCall });
  }

  private readObservation(event: Json): string[] {
    const { log } = this;
    const kind = stringOf(event.observation);
    const extras = objectOf(event.extras);
    const output = textOf(event.content);
    const id = idOf(event.cause) || this.lastCall;
    const answers = log.pairing.awaiting(id) !== undefined;
    if (kind === 'agent_state_changed') this.changeState(extras);
    else if (kind === 'loop_detection' || (kind === 'error' && !answers)) log.notice('error', output);
    else if (ROUTINE.test(kind) || (!answers && this.others.has(id))) return NO_UNKNOWN_PARTS;
    else if (kind === 'user_rejected') log.refuse(id, output);
    else {
      if (kind === 'delegate') this.returnFromSubagent();
      const outcome =
        kind === 'run'
          ? terminalOutcome(output, extras)
          : kind === 'run_ipython'
            ? { output }
            : toolOutcome(output, { ...extras, is_error: kind === 'error' });
      if (!log.result(id, outcome)) return [ORPHAN];
    }
    return NO_UNKNOWN_PARTS;
  }

  private get delegated(): boolean {
    return this.delegations.length > 0;
  }

  private returnFromSubagent(): void {
    this.delegations.pop();
    const call = this.delegations.at(-1);
    this.log.delegate(call === undefined ? null : { call });
  }

  private changeState({ agent_state: state, reason }: Json): void {
    if (this.delegated) return;
    if (state === 'error') this.log.endTurn('failed', textOf(reason));
    if (state === 'stopped' || state === 'paused') this.log.endTurn('interrupted');
  }
}
