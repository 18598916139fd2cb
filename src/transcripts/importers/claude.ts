/** Claude Code's session logs and its `stream-json` output. They differ only in their bookkeeping. */
import type { TokenCount } from '../../core/budgets.ts';
import { idOf, isObject, objectOf, stringOf, textOf, type Json } from '../json.ts';
import type { LogBuilder } from '../log-builder.ts';
import { blockOutcome, blocksOf, editsInDetails, readReply } from './blocks.ts';
import { less, NO_TOKENS, timeOf, tokensOf, UNDERSTOOD, unknown, type Importer } from './importer.ts';

const BOOKKEEPING =
  /^(?:summary|file-history-snapshot|queue-operation|permission-mode|mode|last-prompt|(?:ai|custom)-title|agent-(?:name|color|setting)|tag|pr-link|progress|stream_event|control_\w+|rate_limit_event|tool_progress|tool_use_summary|auth_status|keep_alive)$/;
const NOT_TYPED =
  /^<(?:local-command-|task-notification|bash-(?:input|stdout|stderr)|system-reminder>[^]*<\/system-reminder>$)/;

/** Other agents borrow the ids, so the message must have the shape too. */
const isMessage = ({ type, message }: Json): boolean =>
  (type === 'user' || type === 'assistant') &&
  isObject(message) &&
  (typeof message.content === 'string' || Array.isArray(message.content));

const start: Importer['start'] = (log) => {
  const session = new Session(log);
  return { read: (record) => session.read(record), end: () => session.end() };
};

export const claudeStream: Importer = {
  recognises: (record) =>
    'session_id' in record &&
    (isMessage(record) || record.subtype === 'init' || (record.type === 'result' && 'subtype' in record)),
  start,
};
export const claudeSession: Importer = { recognises: isMessage, start };

class Session {
  private readonly seen = new Set<string>();
  /** By message: one reply spans several lines, and only its last count is right. */
  private readonly counted = new Map<string, TokenCount>();
  private atLastResult = NO_TOKENS;
  private costBefore = 0;
  /** A slash command starts a turn only if the model then answers. */
  private command: string | null = null;
  private sawMain = false;
  private stopped = false;

  constructor(private readonly log: LogBuilder) {}

  read(record: Json): string[] {
    const { type, uuid } = record;
    if (BOOKKEEPING.test(stringOf(type)) || !this.isNew(stringOf(uuid))) return UNDERSTOOD;
    const now = timeOf(record, this.log.now);
    if (type === 'user' || type === 'assistant') {
      if (!isMessage(record)) return unknown(type, 'without a message');
      // In a subagent's own file, it is the agent.
      const aside = record.isSidechain === true || Boolean(record.parent_tool_use_id);
      this.sawMain ||= !aside;
      this.log.delegate(aside && this.sawMain);
      if (type === 'user') return this.readUser(record, aside, now);
      this.log.now = now;
      return this.readAssistant(record);
    }
    if (type === 'result') this.readResult(record);
    else if (type === 'system') this.readSystem(record);
    else if (type !== 'attachment') return unknown(type);
    const attachment = objectOf(record.attachment);
    const queued = attachment.type === 'queued_command' ? textOf(attachment.prompt).trim() : '';
    if (queued !== '' && !NOT_TYPED.test(queued)) this.log.steer(queued);
    return UNDERSTOOD;
  }

  end(): void {
    if (this.stopped) this.log.endTurn('finished');
  }

  private isNew(id: string): boolean {
    return id === '' || this.seen.size < this.seen.add(id).size;
  }

  private readAssistant(record: Json): string[] {
    const { log } = this;
    const message = objectOf(record.message);
    const id = idOf(message.id);
    if (record.isApiErrorMessage === true) {
      log.notice('error', textOf(message.content));
      return UNDERSTOOD;
    }
    // The program's own stand-in for a reply, which no model wrote.
    if (message.model === '<synthetic>') return UNDERSTOOD;
    if (this.command !== null) log.startTurn(this.command);
    this.command = null;
    const notUnderstood = readReply(log, message.content, id, (call) => this.isNew(call));
    if (isObject(message.usage)) {
      const usage = tokensOf(message.usage);
      log.spend(less(usage, this.counted.get(id) ?? NO_TOKENS));
      if (id !== '') this.counted.set(id, usage);
    }
    this.stopped =
      message.stop_reason === 'end_turn' &&
      !(record.isSidechain && this.sawMain) &&
      !record.parent_tool_use_id;
    return notUnderstood;
  }

  private readUser(record: Json, aside: boolean, now: number | null): string[] {
    const { log } = this;
    const blocks = blocksOf(objectOf(record.message).content);
    const results = blocks.filter(({ type }) => type === 'tool_result');
    const details = results.length === 1 ? objectOf(record.toolUseResult ?? record.tool_use_result) : {};
    const text = textOf(
      blocks.filter(
        (block) => block.type !== 'tool_result' && !/^<(?:ide_|system-reminder>)/.test(stringOf(block.text)),
      ),
    ).trim();
    const isPrompt =
      results.length === 0 &&
      text !== '' &&
      !record.isMeta &&
      !record.isCompactSummary &&
      !NOT_TYPED.test(text);
    // The pause before a prompt is no part of the turn before it.
    if (isPrompt && this.stopped && !(aside && this.sawMain)) log.endTurn('finished');
    log.now = now;
    this.stopped &&= !isPrompt;

    const orphans = results.filter((block) => {
      const id = idOf(block.tool_use_id);
      return (
        !log.result(id, blockOutcome(block, details), { edits: editsInDetails(details) }) &&
        !this.seen.has(id)
      );
    });
    if (text.startsWith('[Request interrupted by user')) log.endTurn('interrupted');
    else if (isPrompt) this.hear(text, aside);
    return orphans.flatMap(() => unknown('a result without its call'));
  }

  private hear(text: string, fromAgent: boolean): void {
    const { log } = this;
    const tagged = (name: string): string => new RegExp(`<command-${name}>([^<]*)`).exec(text)?.[1] ?? '';
    this.command = text.startsWith('<command-') ? `${tagged('name')} ${tagged('args')}`.trim() : null;
    if (this.command !== null) return;
    if (!fromAgent) return log.startTurn(text);
    if (!this.sawMain) log.startTurn(null);
    log.notice('delegated', text);
  }

  private readSystem({ subtype, content }: Json): void {
    if (subtype === 'compact_boundary') this.log.notice('compacted');
    if (subtype === 'turn_duration') this.log.endTurn('finished');
    if (subtype === 'api_error') this.log.notice('error', textOf(content));
    if (subtype !== 'init') return;
    this.log.endTurn('unknown');
    this.costBefore = this.log.cost ?? 0;
  }

  /** Its `success` means only that the loop stopped. */
  private readResult(record: Json): void {
    const { log } = this;
    const { subtype, result, total_cost_usd: cost } = record;
    const interrupted = stringOf(record.terminal_reason).startsWith('aborted');
    log.delegate(false);
    if (!log.inTurn && !interrupted) {
      log.startTurn(null);
      log.say(textOf(result));
    }
    // The lines of a stream are written before their output is counted.
    const missing = less(tokensOf(record.usage), less(log.tokens ?? NO_TOKENS, this.atLastResult));
    log.spend({
      input: Math.max(0, missing.input),
      cached: Math.max(0, missing.cached),
      output: Math.max(0, missing.output),
    });
    this.atLastResult = log.tokens ?? NO_TOKENS;
    if (typeof cost === 'number' && cost > 0) log.cost = this.costBefore + cost;
    const failed = record.is_error === true || stringOf(subtype).startsWith('error');
    if (interrupted) log.endTurn('interrupted');
    else log.endTurn(failed ? 'failed' : 'finished', failed ? textOf(result) || stringOf(subtype) : '');
  }
}
