/** Harbor's Agent Trajectory Interchange Format. One step holds a reply, its calls and their results. */
import { isJsonObject } from '../../core/tools/json-object.ts';
import type { SubagentClues } from '../log/subagents.ts';
import type { Call } from '../../core/tools/calls.ts';
import { idOf, listOf, objectOf, stringOf, textOf, type Json } from '../json.ts';
import type { LogBuilder } from '../log/builder.ts';
import type { Outcome } from '../results.ts';
import { argumentsOf } from '../tools.ts';
import { fencedCommand } from './chat/written-calls.ts';
import { blockOutcome } from './claude/blocks.ts';
import { notificationsIn, updateTask } from './claude/notifications.ts';
import { codexOutcome } from './codex/output.ts';
import { logScript, scriptOf } from './codex/script.ts';
import { ORPHAN, timeOf, NO_UNKNOWN_PARTS, unknown, type Importer } from './importer.ts';
import { INJECTED_BY_CLAUDE, INJECTED_BY_CODEX } from './injected.ts';
import { observedOutcome } from './observations.ts';
import { textOfPrinted } from './python-parts.ts';
import { splitScreenByCommand } from './screens.ts';
import { reportIn } from './submissions.ts';
import { tokensOf, totalsFromNow } from './token-counts.ts';

const isTrajectory = ({ schema_version }: Json): boolean => /^ATIF-v1\b/.test(stringOf(schema_version));
const objectsIn = (list: unknown): Json[] => listOf(list).map(objectOf);

/** Subagents of subagents, beyond which a file is surely not a real one. */
const DEEPEST = 20;

export const atif: Importer = {
  // A step stands alone where it was saved from a file that is cut off.
  recognises: (record) =>
    isTrajectory(record) || ('step_id' in record && /^(?:system|user|agent)$/.test(stringOf(record.source))),
  start(log) {
    const reader = new Steps(log);
    return {
      read: (record) => (isTrajectory(record) ? reader.readTrajectory(record) : reader.readStep(record, 0)),
      end: () => reader.report(),
    };
  },
};

class Steps {
  private steps = 0;
  private readonly seenCalls = new Set<string>();
  /** Those that the file holds and that have not been read yet, by id. */
  private readonly subagents = new Map<unknown, Json>();
  /** The subagents whose steps are being read, outermost first. */
  private readonly reading: SubagentClues[] = [];
  /** What the model said as it finished through a call. */
  private submitted: string | null = null;
  /** Claude Code marks every failure, so its other results have succeeded. */
  private marksFailures = false;

  constructor(private readonly log: LogBuilder) {}

  readTrajectory(trajectory: Json): string[] {
    this.report();
    this.log.startTask();
    this.marksFailures = objectOf(trajectory.agent).name === 'claude-code';
    const addTotals = totalsFromNow(this.log);
    const unread = this.readSteps(trajectory, 0);
    const totals = objectOf(trajectory.final_metrics);
    const { total_prompt_tokens: prompt_tokens, total_completion_tokens: completion_tokens } = totals;
    addTotals(
      { prompt_tokens, completion_tokens, cached_tokens: totals.total_cached_tokens },
      totals.total_cost_usd,
    );
    return unread;
  }

  private readSteps({ steps, subagent_trajectories }: Json, depth: number): string[] {
    for (const subagent of objectsIn(subagent_trajectories))
      this.subagents.set(subagent.trajectory_id, subagent);
    return objectsIn(steps).flatMap((step) => this.readStep(step, depth));
  }

  readStep(step: Json, depth: number): string[] {
    const { log } = this;
    const extra = objectOf(step.extra);
    const text = textOf(step.message).trim();
    const aside = depth > 0 || (extra.is_sidechain === true && log.inTurn);
    if (step.source === 'user' && !aside) this.report();
    log.delegate(aside ? (this.reading.at(-1) ?? { key: stringOf(extra.agent_id), task: text }) : null);
    log.now = timeOf(step, log.now);
    switch (step.source) {
      case 'agent':
        return this.readReply(step, text, depth);
      case 'user':
        if (aside) log.notice('delegated', text);
        else this.readUserMessage(text);
        return NO_UNKNOWN_PARTS;
      case 'system':
        if (/^(?:compaction|pruning)$/.test(stringOf(objectOf(extra.context_management).type)))
          log.notice('compacted', textOf(resultsOf(step).map(({ content }) => textOf(content))));
        return NO_UNKNOWN_PARTS;
      default:
        return unknown('step', step.source);
    }
  }

  report(): void {
    if (this.submitted === null) return;
    this.log.say(this.submitted, { id: 'report' });
    this.log.endTurn('finished');
    this.submitted = null;
  }

  private readUserMessage(text: string): void {
    for (const notification of notificationsIn(text)) updateTask(this.log, notification);
    if (text.startsWith('[Request interrupted by user')) this.log.endTurn('interrupted');
    else if (text !== '' && !INJECTED_BY_CODEX.test(text) && !INJECTED_BY_CLAUDE.test(text))
      this.log.prompt(text);
  }

  private readReply(step: Json, text: string, depth: number): string[] {
    const { log } = this;
    const reply = `step ${++this.steps}`;
    const asked = objectsIn(step.tool_calls);
    const results = resultsOf(step);
    const copied = step.is_copied_context === true;
    if (copied && asked.some(({ tool_call_id }) => this.seenCalls.has(idOf(tool_call_id))))
      return NO_UNKNOWN_PARTS;
    if (asked.length === 0 && results.some(({ source_call_id }) => !source_call_id))
      asked.push(unlistedCall(text));

    // Some exporters list a call again, in the step that holds its result.
    const fresh = asked.filter(({ tool_call_id }) => !log.pairing.awaiting(idOf(tool_call_id)));
    if (fresh.length > 0 || asked.length === 0) {
      log.think(textOf(step.reasoning_content), reply);
      log.say(text, { id: reply });
      if (depth === 0) this.submitted = null;
    }
    const scripts = new Set<string>();
    for (const { tool_call_id, function_name, arguments: input } of fresh) {
      const id = idOf(tool_call_id);
      this.seenCalls.add(id);
      const source = function_name === 'exec' && id !== '' ? stringOf(objectOf(input).input) : '';
      const answer = source && results.find(({ source_call_id }) => idOf(source_call_id) === id);
      if (answer) {
        logScript(log, scriptOf(id, source), codexOutcome(textOfPrinted(answer.content)), false);
        scripts.add(id);
        continue;
      }
      const call = log.call(id, stringOf(function_name), input ?? {}, reply);
      if (depth === 0) this.submitted = reportIn(call, text) ?? this.submitted;
    }
    if (!copied) this.spend(objectOf(step.metrics));
    return this.readResults(
      results.filter(({ source_call_id }) => !scripts.has(idOf(source_call_id))),
      results.length === 1 ? objectOf(step.extra) : {},
      asked.map(({ tool_call_id }) => idOf(tool_call_id)).filter((id) => !scripts.has(id)),
      depth,
    );
  }

  private readResults(
    results: readonly Json[],
    extra: Json,
    ids: readonly string[],
    depth: number,
  ): string[] {
    const { log } = this;
    const outcomeOf = (result: Json): Outcome =>
      this.outcomeOf(textOfPrinted(result.content), { ...extra, ...result, ...objectOf(result.extra) });
    const unread = results.flatMap((result) => this.readSubagents(result, ids, depth));
    const [only, another] = results;
    const typed = ids.some((id) => isTyped(log.pairing.awaiting(id)));
    if (typed && only && !another && (outcomeOf(only).exitCode ?? null) === null) {
      this.share(textOf(only.content), ids);
      return unread;
    }
    const named = new Set(results.map(({ source_call_id }) => idOf(source_call_id)));
    for (const result of results) {
      const id = idOf(result.source_call_id);
      if (id !== '' && !log.result(id, outcomeOf(result))) unread.push(ORPHAN);
    }

    const unnamed = results.filter(({ source_call_id }) => idOf(source_call_id) === '');
    const waiting = ids.filter((id) => id === '' || !named.has(id));
    if (unnamed.length >= waiting.length) {
      for (const [at, id] of waiting.entries()) log.result(id, outcomeOf(unnamed[at] ?? {}));
      // Whatever is left over was written by the harness.
      for (const { content } of unnamed.slice(waiting.length))
        if (textOf(content) !== '') log.notice('feedback', textOf(content));
    } else if (unnamed.length > 0) this.share(textOf(unnamed.map(({ content }) => textOf(content))), waiting);
    return unread;
  }

  private share(screen: string, ids: readonly string[]): void {
    const commands = ids.map((id) => shellCommand(this.log.pairing.awaiting(id)));
    for (const [at, output] of splitScreenByCommand(screen, commands).entries())
      this.log.result(ids[at] ?? '', { output });
  }

  private readSubagents(
    { subagent_trajectory_ref, source_call_id }: Json,
    calls: readonly string[],
    depth: number,
  ): string[] {
    return objectsIn(subagent_trajectory_ref).flatMap(({ trajectory_id: id }) => {
      const subagent = this.subagents.get(id);
      if (!subagent) return NO_UNKNOWN_PARTS;
      if (depth >= DEEPEST) return unknown('a subagent nested too deeply');
      this.subagents.delete(id);
      const call = idOf(source_call_id) || (calls.length === 1 ? calls[0] : '');
      this.reading.push({ call, key: idOf(id), name: stringOf(objectOf(subagent.agent).name) });
      const unread = this.readSteps(subagent, depth + 1);
      this.reading.pop();
      this.log.delegate(this.reading.at(-1) ?? null);
      return unread;
    });
  }

  /** The format has no field for an outcome. Exporters put theirs under `extra`, or beside the content. */
  private outcomeOf(content: unknown, extra: Json): Outcome {
    const metadata = objectOf(extra.metadata ?? extra.tool_metadata ?? extra.tool_result_metadata);
    const is_error = extra.tool_result_is_error ?? extra.is_error ?? metadata.is_error;
    if (this.marksFailures) {
      // Harbor repeats the output, and adds notes, below what the model was told.
      const text = textOf(content);
      const [told = ''] = text.split(/\n\n\[(?:stdout|stderr|metadata|error)\]\s/, 1);
      const failed = is_error === true || text.endsWith('[error] tool reported failure');
      return blockOutcome({ content: told, is_error: failed }, objectOf(metadata.tool_use_result));
    }
    const outcome = observedOutcome(content, { ...metadata, ...extra });
    const failed = is_error === true || /^(?:error|failed)$/i.test(stringOf(extra.status));
    return failed ? { status: 'error', ...outcome } : outcome;
  }

  private spend(metrics: Json): void {
    const { log } = this;
    log.spend(tokensOf(metrics));
    if (typeof metrics.cost_usd === 'number' && metrics.cost_usd > 0)
      log.cost = (log.cost ?? 0) + metrics.cost_usd;
  }
}

const resultsOf = ({ observation }: Json): Json[] =>
  listOf(objectOf(observation).results).filter(isJsonObject);
const isTyped = (call: Call | undefined): boolean => 'keystrokes' in argumentsOf(call?.args);
const shellCommand = (call: Call | undefined): string | null =>
  call?.action.kind === 'shell' ? call.action.command : null;

/** A result without a call answers something in the reply's text. If that is no command, it may have been anything. */
function unlistedCall(text: string): Json {
  const fence = fencedCommand(text);
  return fence
    ? { function_name: 'bash', arguments: { command: fence.command } }
    : { function_name: 'action', arguments: { reply: text } };
}
