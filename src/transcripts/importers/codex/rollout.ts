/** The record that Codex keeps of a session. `response_item` holds the story, and `event_msg` mostly repeats it. */
import { isJsonObject } from '../../../core/tools/json-object.ts';
import { countOf, idOf, listOf, objectOf, stringOf, textOf, type Json } from '../../json.ts';
import type { LogBuilder } from '../../log/builder.ts';
import { ORPHAN, timeOf, NO_UNKNOWN_PARTS, unknown, type Importer } from '../importer.ts';
import { INJECTED_BY_CODEX } from '../injected.ts';
import { growthOfTotals } from '../token-counts.ts';
import { RolloutCalls } from './calls.ts';
import { executionOf, type Execution } from './executions.ts';

const WRAPPERS = /^(?:session_meta|response_item|event_msg|turn_context|compacted)$/;
const BARE_ITEMS = /^(?:(?:function|custom_tool|local_shell)_call(?:_output)?|reasoning)$/;
const ROUTINE_RECORDS =
  /^(?:session_meta|turn_context|world_state|token_usage_record|timing_record|retained_context|security_risk_score|realtime_item|inter_agent_communication\w*|dynamic_tools_updated)$/;
/** Searches and images are made on the vendor's side, within one request. An `agent_message` is from another agent. */
const ROUTINE_ITEMS =
  /^(?:(?:context_)?compaction\w*|ghost_snapshot|(?:web_search|image_generation)_call|tool_search_(?:call|output)|additional_tools|agent_message|configuration_update)$/;
const ROUTINE_EVENTS =
  /^(?:agent_reasoning\w*|\w+_delta|\w+_(?:begin|end)|item_started|context_compacted|\w+_request|turn_diff|plan_update|thread_\w+|session_configured|(?:entered|exited)_review_mode|background_event|view_image_tool_call|\w*warning|undo_\w+|hook_\w+|guardian_assessment|sub_agent_activity|dynamic_tool_call_response|terminal_interaction|injected_message|mcp_startup_\w+|deprecation_notice|model_reroute|shutdown_complete)$/;
/** Completed items that say nothing of the work, and those that repeat a call. Names are without case or underscores. */
const ROUTINE_MIRRORS =
  /message$|^(?:reasoning|plan|hookprompt|contextcompaction|(?:entered|exited)reviewmode|subagentactivity)$/;
const MIRRORED_CALLS =
  /^(?:websearch|imageview|imagegeneration|extension|sleep|functioncalloutput|\w*toolcall)$/;

export const codexRollout: Importer = {
  recognises: ({ type, payload, record_type, role, content }) =>
    (WRAPPERS.test(stringOf(type)) && isJsonObject(payload)) ||
    record_type === 'state' ||
    BARE_ITEMS.test(stringOf(type)) ||
    (type === 'message' &&
      role !== 'system' &&
      /^(?:in|out)put_text$/.test(stringOf(objectOf(listOf(content)[0]).type))),
  start(log) {
    const rollout = new Rollout(log);
    return { read: (record) => rollout.read(record), end: () => rollout.calls.closeAll() };
  },
};

/** The moment in a version 7 UUID. */
const timeInUuid = (id: unknown): number =>
  Number.parseInt(/^([\da-f]{8}-[\da-f]{4})-7/.exec(stringOf(id))?.[1]?.replace('-', '') ?? '', 16);

/** A fork copies its parent's history in one go. */
const COPYING_TIME = 1000;

class Rollout {
  readonly calls: RolloutCalls;
  private readonly growth = growthOfTotals();
  private fork: { timeInUuid: number; writtenAt: number | null } | null = null;
  private hasItems = false;
  /** `task_started` comes before the prompt, so a turn begins only at what follows it. */
  private announced = false;
  private marksTurns = false;

  constructor(private readonly log: LogBuilder) {
    this.calls = new RolloutCalls(log);
  }

  read(record: Json): string[] {
    const { type } = record;
    const payload = objectOf(record.payload);
    this.log.now = timeOf(record, this.log.now);
    if (!this.marksTurns) this.leaveCopy(null);

    if (type === 'response_item') return this.readItem(payload);
    if (type === 'event_msg') return this.readEvent(payload);
    if (type === 'compacted') this.log.notice('compacted', textOf(payload.message));
    else if (type === 'session_meta' && payload.forked_from_id && this.log.turn === 0)
      this.fork ??= { timeInUuid: timeInUuid(payload.id), writtenAt: this.log.now };
    else if (type === undefined)
      return 'record_type' in record || 'id' in record ? NO_UNKNOWN_PARTS : unknown();
    else if (!ROUTINE_RECORDS.test(stringOf(type))) return this.readItem(record);
    return NO_UNKNOWN_PARTS;
  }

  /** A copied turn is older than the fork. Where ids do not tell, it was written in the fork's first moment. */
  private leaveCopy(turnId: unknown): void {
    if (!this.fork) return;
    const age = this.fork.timeInUuid - timeInUuid(turnId);
    const copied = Number.isNaN(age)
      ? (this.log.now ?? 0) <= (this.fork.writtenAt ?? 0) + COPYING_TIME
      : age > 0;
    if (!copied) this.fork = null;
  }

  private begin(prompt: string | null): void {
    const { log } = this;
    if (prompt !== null && !this.announced && this.marksTurns && log.inTurn) return log.steer(prompt);
    if (prompt === null && !this.announced) return;
    this.announced = false;
    log.startTurn(prompt);
    if (this.fork) log.notice('replayed');
  }

  private readUserMessage(text: string): void {
    // An editor puts its own context before the request.
    const words = text.replace(/^# Context from my IDE setup:[^]*?## My request for Codex:/, '').trim();
    if (words === '' || INJECTED_BY_CODEX.test(words)) return;
    this.calls.closeAll();
    this.begin(words);
  }

  private speak(text: string, phase: unknown): void {
    this.begin(null);
    if (phase !== 'commentary') this.calls.closeAll();
    this.log.say(text, { interim: phase === 'commentary' });
  }

  private readItem(item: Json): string[] {
    const { log } = this;
    const id = idOf(item.call_id ?? item.id);
    switch (item.type) {
      case 'message':
        this.hasItems = true;
        if (item.role === 'user') this.readUserMessage(textOf(item.content));
        if (item.role === 'assistant') this.speak(textOf(item.content), item.phase);
        return NO_UNKNOWN_PARTS;
      case 'reasoning':
        this.begin(null);
        log.think(textOf(item.summary));
        return NO_UNKNOWN_PARTS;
      case 'function_call':
      case 'custom_tool_call':
      case 'local_shell_call':
        this.begin(null);
        this.calls.ask(id, stringOf(item.name) || 'local_shell', item.arguments ?? item.input ?? item.action);
        return NO_UNKNOWN_PARTS;
      case 'function_call_output':
      case 'custom_tool_call_output':
      case 'local_shell_call_output':
        return this.calls.answer(id, item.output) ? NO_UNKNOWN_PARTS : [ORPHAN];
      default:
        return ROUTINE_ITEMS.test(stringOf(item.type)) ? NO_UNKNOWN_PARTS : unknown(item.type);
    }
  }

  private readEvent(event: Json): string[] {
    const { log } = this;
    if (/^(?:task|turn)_(?:started|complete|aborted)$|^thread_rolled_back$/.test(stringOf(event.type)))
      this.calls.closeAll();
    switch (event.type) {
      case 'task_started':
      case 'turn_started':
        this.leaveCopy(event.turn_id);
        log.endTurn('unknown');
        this.announced = this.marksTurns = true;
        break;
      case 'task_complete':
      case 'turn_complete':
        this.complete(event.error);
        break;
      case 'thread_rolled_back':
        log.rollBack(countOf(event.num_turns));
        break;
      case 'turn_aborted':
        this.begin(null);
        log.endTurn('interrupted');
        break;
      case 'token_count': {
        const growth = this.growth(objectOf(event.info).total_token_usage);
        if (!this.fork) log.spend(growth);
        break;
      }
      case 'error':
      case 'stream_error':
        log.notice('error', textOf(event.message));
        break;
      case 'exec_command_end':
        this.readExecution('command', event, event);
        break;
      case 'patch_apply_end':
        this.readExecution('patch', event, event);
        break;
      case 'user_message':
        return this.readMirror({ type: 'UserMessage', content: event.message });
      case 'agent_message':
        return this.readMirror({ ...event, type: 'AgentMessage', content: event.message });
      case 'item_completed':
        return this.readMirror(objectOf(event.item), event);
      default:
        return ROUTINE_EVENTS.test(stringOf(event.type))
          ? NO_UNKNOWN_PARTS
          : unknown('event_msg', event.type);
    }
    return NO_UNKNOWN_PARTS;
  }

  private complete(error: unknown): void {
    if (error) this.begin(null);
    this.announced = false;
    this.log.endTurn(error ? 'failed' : 'finished', textOf(objectOf(error).message ?? error));
  }

  private readExecution(kind: Execution['kind'], item: Json, event: Json): void {
    // What the user runs with `!` is no call of the model.
    if (item.source === 'user_shell') return;
    const execution = executionOf(kind, item, event);
    if (this.calls.executed(execution) || item.source === 'unified_exec_interaction') return;
    this.begin(null);
    this.calls.logAlone(execution);
  }

  /** Messages among these repeat the items, and count only in a file that has none. */
  private readMirror(item: Json, event: Json = {}): string[] {
    const type = stringOf(item.type).replaceAll('_', '').toLowerCase();
    if (type === 'commandexecution') this.readExecution('command', item, event);
    else if (type === 'filechange') this.readExecution('patch', item, event);
    else if (type === 'usermessage' && !this.hasItems) this.readUserMessage(textOf(item.content));
    else if (type === 'agentmessage' && !this.hasItems) this.speak(textOf(item.content), item.phase);
    else if (!ROUTINE_MIRRORS.test(type) && !(this.hasItems && MIRRORED_CALLS.test(type)))
      return unknown('item_completed', item.type);
    return NO_UNKNOWN_PARTS;
  }
}
