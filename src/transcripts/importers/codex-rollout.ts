/** The record that Codex keeps of a session. `response_item` holds the story, and `event_msg` mostly repeats it. */
import type { Call } from '../../core/calls.ts';
import { codeOf, idOf, isObject, listOf, objectOf, stringOf, textOf, type Json } from '../json.ts';
import type { LogBuilder } from '../log-builder.ts';
import { argumentsOf } from '../tools.ts';
import { codexOutcome } from './codex-output.ts';
import { growthOfTotals, timeOf, UNDERSTOOD, unknown, type Importer } from './importer.ts';

const WRAPPERS = /^(?:session_meta|response_item|event_msg|turn_context|compacted)$/;
const BARE_ITEMS = /^(?:(?:function|custom_tool|local_shell)_call(?:_output)?|reasoning)$/;
const INJECTED =
  /^(?:<(?:environment_context|user_instructions|turn_aborted|user_shell_command|subagent_notification|skill|permissions)\b|# AGENTS\.md instructions)/;
const ROUTINE_EVENTS =
  /^(?:agent_reasoning\w*|\w+_delta|\w+_(?:begin|end)|item_started|context_compacted|\w+_request|turn_diff|plan_update|thread_\w+|session_configured|(?:entered|exited)_review_mode|background_event|view_image_tool_call|warning)$/;

export const codexRollout: Importer = {
  recognises: ({ type, payload, record_type, content }) =>
    (WRAPPERS.test(stringOf(type)) && isObject(payload)) ||
    record_type === 'state' ||
    BARE_ITEMS.test(stringOf(type)) ||
    (type === 'message' && /^(?:in|out)put_text$/.test(stringOf(objectOf(listOf(content)[0]).type))),
  start(log) {
    const rollout = new Rollout(log);
    return { read: (record) => rollout.read(record) };
  },
};

/** The moment in a version 7 UUID. */
const bornAt = (id: unknown): number =>
  Number.parseInt(/^([\da-f]{8}-[\da-f]{4})-7/.exec(stringOf(id))?.[1]?.replace('-', '') ?? '', 16);

/** A fork copies its parent's history in one go. */
const COPYING_TIME = 1000;

class Rollout {
  private readonly growth = growthOfTotals();
  private readonly seen = new Set<string>();
  /** Commands that outlived their call, by the session through which they are polled. */
  private readonly running = new Map<string, Call>();
  /** Exit codes that events gave for the call that is open. */
  private open: { id: string; codes: number[] } | null = null;
  private fork: { bornAt: number; writtenAt: number | null } | null = null;
  private hasItems = false;
  /** `task_started` comes before the prompt, so a turn begins only at what follows it. */
  private announced = false;
  private marksTurns = false;

  constructor(private readonly log: LogBuilder) {}

  read(record: Json): string[] {
    const { type } = record;
    const payload = objectOf(record.payload);
    this.log.now = timeOf(record, this.log.now);
    if (!this.marksTurns) this.leaveCopy(null);

    if (type === 'response_item') return this.readItem(payload);
    if (type === 'event_msg') return this.readEvent(payload);
    if (type === 'compacted') this.log.notice('compacted', textOf(payload.message));
    else if (type === 'session_meta' && payload.forked_from_id && this.log.events.length === 0)
      this.fork ??= { bornAt: bornAt(payload.id), writtenAt: this.log.now };
    else if (type === undefined) return 'record_type' in record || 'id' in record ? UNDERSTOOD : unknown();
    else if (!/^(?:session_meta|turn_context|world_state)$/.test(stringOf(type)))
      return this.readItem(record);
    return UNDERSTOOD;
  }

  /** A copied turn is older than the fork. Where ids do not tell, it was written in the fork's first moment. */
  private leaveCopy(turnId: unknown): void {
    if (!this.fork) return;
    const age = this.fork.bornAt - bornAt(turnId);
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

  private hear(text: string): void {
    // An editor puts its own context before the request.
    const words = text.replace(/^# Context from my IDE setup:[^]*?## My request for Codex:/, '').trim();
    if (words !== '' && !INJECTED.test(words)) this.begin(words);
  }

  private speak(text: string, phase: unknown): void {
    this.begin(null);
    this.log.say(text, { interim: phase === 'commentary' });
  }

  private readItem(item: Json): string[] {
    const { log } = this;
    const id = idOf(item.call_id ?? item.id);
    switch (item.type) {
      case 'message':
        this.hasItems = true;
        if (item.role === 'user') this.hear(textOf(item.content));
        if (item.role === 'assistant') this.speak(textOf(item.content), item.phase);
        return UNDERSTOOD;
      case 'reasoning':
        this.begin(null);
        log.think(textOf(item.summary));
        return UNDERSTOOD;
      case 'function_call':
      case 'custom_tool_call':
      case 'local_shell_call':
        if (id !== '' && this.seen.has(id)) return UNDERSTOOD;
        this.seen.add(id);
        this.begin(null);
        log.call(id, stringOf(item.name) || 'local_shell', item.arguments ?? item.input ?? item.action);
        this.open = { id, codes: [] };
        return UNDERSTOOD;
      case 'function_call_output':
      case 'custom_tool_call_output':
      case 'local_shell_call_output':
        return this.answer(id, item.output) || this.seen.has(id)
          ? UNDERSTOOD
          : unknown('a result without its call');
      default:
        // Searches run on the vendor's side, within one request.
        return /^(?:compaction\w*|ghost_snapshot|web_search_call)$/.test(stringOf(item.type))
          ? UNDERSTOOD
          : unknown(item.type);
    }
  }

  private answer(id: string, output: unknown): boolean {
    const call = this.log.awaiting(id);
    if (!call) return false;
    const { session, ...outcome } = codexOutcome(output);
    const codes = this.open?.id === id ? this.open.codes : [];
    this.open = null;
    outcome.exitCode ??= codes.find((code) => code !== 0) ?? codes[0];
    if (session !== undefined && call.action.kind === 'shell') this.running.set(session, call);
    // The poll that brings the exit code is where the command is judged.
    const polled =
      call.nature === 'waits' ? this.running.get(idOf(argumentsOf(call.args).session_id)) : undefined;
    if (polled && typeof outcome.exitCode === 'number') call.action = polled.action;
    return this.log.result(id, outcome, call.nature === 'waits' ? { edits: [] } : {});
  }

  private readEvent(event: Json): string[] {
    const { log } = this;
    switch (event.type) {
      case 'task_started':
      case 'turn_started':
        this.leaveCopy(event.turn_id);
        log.endTurn('unknown');
        this.announced = this.marksTurns = true;
        break;
      case 'task_complete':
      case 'turn_complete':
        this.announced = false;
        log.endTurn('finished');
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
        if (event.call_id === this.open?.id) this.noteExit(event);
        break;
      case 'user_message':
        return this.readMirror({ type: 'UserMessage', content: event.message });
      case 'agent_message':
        return this.readMirror({ ...event, type: 'AgentMessage', content: event.message });
      case 'item_completed':
        return this.readMirror(objectOf(event.item));
      default:
        return ROUTINE_EVENTS.test(stringOf(event.type)) ? UNDERSTOOD : unknown('event_msg', event.type);
    }
    return UNDERSTOOD;
  }

  private noteExit({ exit_code }: Json): void {
    const code = codeOf(exit_code);
    if (code !== null) this.open?.codes.push(code);
  }

  /** These repeat the items, and count only in a file that has none. */
  private readMirror(item: Json): string[] {
    const type = stringOf(item.type).replaceAll('_', '').toLowerCase();
    if (type === 'commandexecution' && this.open) this.noteExit(item);
    else if (type === 'commandexecution' && !this.hasItems) {
      this.begin(null);
      this.log.call('', 'shell', { command: item.command });
      this.log.result('', { output: textOf(item.aggregated_output), exitCode: codeOf(item.exit_code) });
    } else if (type === 'usermessage' && !this.hasItems) this.hear(textOf(item.content));
    else if (type === 'agentmessage' && !this.hasItems) this.speak(textOf(item.content), item.phase);
    const known = this.hasItems
      ? /message$|^(?:commandexecution|reasoning|filechange|plan|websearch|contextcompaction|\w*toolcall)$/
      : /message$|^(?:commandexecution|reasoning)$/;
    return known.test(type) ? UNDERSTOOD : unknown('item_completed', item.type);
  }
}
