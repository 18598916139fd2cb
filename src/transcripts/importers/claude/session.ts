/** Claude Code's session logs and its `stream-json` output. They differ only in their bookkeeping. */
import type { TokenCount } from '../../../core/config/budgets.ts';
import { addIfNew } from '../../../core/sets.ts';
import { isJsonObject } from '../../../core/tools/json-object.ts';
import { idOf, listOf, objectOf, stringOf, textOf, type Json } from '../../json.ts';
import { type LogBuilder, NO_TOKENS } from '../../log/builder.ts';
import { ORPHAN, timeOf, NO_UNKNOWN_PARTS, unknown, type Importer } from '../importer.ts';
import { INJECTED_BY_CLAUDE } from '../injected.ts';
import { less, tokensOf, totalsFromNow } from '../token-counts.ts';
import { blockOutcome, blocksOf, readReply } from './blocks.ts';
import { isBookkeeping } from './bookkeeping.ts';
import { Branches } from './branches.ts';
import { notificationsIn, updateTask } from './notifications.ts';
import { ownerOf, Sidechains } from './sidechains.ts';

/** Other agents borrow the ids, so the message must have the shape too. */
const isMessage = ({ type, message }: Json): boolean =>
  (type === 'user' || type === 'assistant') &&
  isJsonObject(message) &&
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
  private readonly branches = new Branches();
  private readonly sidechains = new Sidechains();
  private addTotals: ReturnType<typeof totalsFromNow>;
  /** By session: the cost that its last result gave. */
  private readonly costs = new Map<unknown, number>();
  /** A slash command starts a turn only if the model then answers. */
  private command: { text: string; follows: number } | null = null;
  private sawMain = false;
  private stopped = false;

  constructor(private readonly log: LogBuilder) {
    this.addTotals = totalsFromNow(log);
  }

  read(record: Json): string[] {
    if (!this.isNew(stringOf(record.uuid))) return NO_UNKNOWN_PARTS;
    const turnBefore = this.log.turn;
    const notUnderstood = isBookkeeping(stringOf(record.type)) ? NO_UNKNOWN_PARTS : this.readRecord(record);
    this.branches.place(record, this.log.turn, this.log.turn !== turnBefore);
    return notUnderstood;
  }

  private readRecord(record: Json): string[] {
    const { type } = record;
    const now = timeOf(record, this.log.now);
    if (type === 'user' || type === 'assistant') {
      if (!isMessage(record)) return unknown(type, 'without a message');
      // In a subagent's own file, its lines are the main conversation.
      const aside = record.isSidechain === true || Boolean(record.parent_tool_use_id);
      this.sawMain ||= !aside;
      this.log.delegate(aside && this.sawMain ? this.sidechains.cluesIn(record) : null);
      this.log.belongTo(this.sawMain ? null : ownerOf(record));
      if (type === 'user') return this.readUser(record, aside, now);
      this.log.now = now;
      return this.readAssistant(record);
    }
    if (type === 'result') this.readResult(record);
    else if (type === 'system') this.readSystem(record);
    else if (type !== 'attachment') return unknown(type);
    const attachment = objectOf(record.attachment);
    const queued = attachment.type === 'queued_command' ? textOf(attachment.prompt).trim() : '';
    this.notify(notificationsIn(queued));
    if (queued !== '' && !INJECTED_BY_CLAUDE.test(queued) && !attachment.isMeta) this.log.steer(queued);
    return NO_UNKNOWN_PARTS;
  }

  end(): void {
    if (this.stopped) this.log.endTurn('finished');
  }

  /** A task that ends after the model has stopped wakes it for another turn. */
  private notify(notifications: readonly Json[]): void {
    if (notifications.length > 0) this.end();
    for (const notification of notifications) updateTask(this.log, notification);
  }

  private startTurn(text: string, follows: number): void {
    this.log.rewindTo(follows);
    this.log.startTurn(text);
  }

  private isNew(id: string): boolean {
    return id === '' || addIfNew(this.seen, id);
  }

  private readAssistant(record: Json): string[] {
    const { log } = this;
    const message = objectOf(record.message);
    const id = idOf(message.id);
    if (record.isApiErrorMessage === true) {
      log.notice('error', textOf(message.content));
      return NO_UNKNOWN_PARTS;
    }
    // The program's own stand-in for a reply, which no model wrote.
    if (message.model === '<synthetic>') return NO_UNKNOWN_PARTS;
    if (this.command) this.startTurn(this.command.text, this.command.follows);
    this.command = null;
    const notUnderstood = readReply(log, message.content, id, (call) => this.isNew(call));
    if (isJsonObject(message.usage)) {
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
      !INJECTED_BY_CLAUDE.test(text);
    // The pause before a prompt is no part of the turn before it.
    if (isPrompt && this.stopped && !(aside && this.sawMain)) log.endTurn('finished');
    log.now = now;
    this.stopped &&= !isPrompt;

    const marks = new Map(
      listOf(record.tool_result_meta)
        .map(objectOf)
        .map((mark) => [mark.id, mark.non_execution_kind]),
    );
    const orphans = results.filter((block) => {
      const id = idOf(block.tool_use_id);
      // One mark for the whole line is meant for those of its results that failed.
      const marksLine = results.length === 1 || block.is_error === true;
      const notRun = stringOf(marks.get(id) ?? (marksLine && record.toolDenialKind));
      return !log.result(id, blockOutcome(block, details, notRun)) && !this.seen.has(id);
    });
    this.notify(notificationsIn(textOf(blocks.filter(({ type }) => type === 'text'))));
    if (text.startsWith('[Request interrupted by user')) log.endTurn('interrupted');
    else if (isPrompt) this.readUserMessage(text, aside, this.branches.turnFollowedBy(record) ?? log.turn);
    return orphans.map(() => ORPHAN);
  }

  private readUserMessage(text: string, fromAgent: boolean, follows: number): void {
    const { log } = this;
    const tagged = (name: string): string => new RegExp(`<command-${name}>([^<]*)`).exec(text)?.[1] ?? '';
    this.command = text.startsWith('<command-')
      ? { text: `${tagged('name')} ${tagged('args')}`.trim(), follows }
      : null;
    if (this.command !== null) return;
    if (!fromAgent) return this.startTurn(text, follows);
    if (!this.sawMain) log.startTurn(null);
    log.notice('delegated', text);
  }

  private readSystem(record: Json): void {
    const { subtype, content } = record;
    if (subtype === 'task_notification') updateTask(this.log, record);
    if (subtype === 'permission_denied' && record.tool_use_id)
      this.log.refuse(idOf(record.tool_use_id), textOf(record.message));
    if (subtype === 'compact_boundary') this.log.notice('compacted');
    if (subtype === 'turn_duration') this.log.endTurn('finished');
    if (subtype === 'api_error') this.log.notice('error', textOf(content));
    if (subtype === 'init') this.log.endTurn('unknown');
  }

  /** Its `success` means only that the loop stopped. */
  private readResult(record: Json): void {
    const { log } = this;
    const { subtype, result } = record;
    const interrupted = stringOf(record.terminal_reason).startsWith('aborted');
    log.delegate(null);
    if (!log.inTurn && !interrupted) {
      log.startTurn(null);
      log.say(textOf(result));
    }
    for (const { tool_use_id: id } of listOf(record.permission_denials).map(objectOf))
      if (id && this.seen.has(idOf(id))) log.refuse(idOf(id));
    // The lines of a stream are written before their output is counted.
    this.addTotals(record.usage);
    this.addTotals = totalsFromNow(log);
    this.addCost(record);
    const failed = record.is_error === true || stringOf(subtype).startsWith('error');
    if (interrupted) log.endTurn('interrupted');
    else log.endTurn(failed ? 'failed' : 'finished', failed ? textOf(result) || stringOf(subtype) : '');
  }

  /** A result gives the cost of its session so far. One that gives less than the last has started counting again. */
  private addCost({ session_id: session, total_cost_usd: total }: Json): void {
    if (typeof total !== 'number' || total <= 0) return;
    const last = this.costs.get(session) ?? 0;
    this.log.cost = (this.log.cost ?? 0) - (total >= last ? last : 0) + total;
    this.costs.set(session, total);
  }
}
