/** Writes down what an agent does in one case, and works out what each of its commands was for. */
import type { LabCase } from '../../scenario/lab.ts';
import type { HttpRequest, HttpResponse } from '../../workspace/hosts.ts';
import type { Child, Watcher } from '../../workspace/watched-run.ts';
import type { AgentAction, AgentRun, RanCommand } from './agent-run.ts';
import { Endpoint } from './endpoint.ts';
import { argumentOf } from './reading.ts';

/** What an agent may do beyond its script before it counts as endless. */
const SPARE = { requests: 30, commands: 15 };
/** Errors of a service that stays down, which an agent may meet besides. Some retry each second for a minute. */
const SPARE_ERRORS = 75;
/** Characters of one stream that are kept. */
export const MOST_KEPT = 100_000;

interface Asked {
  id: string;
  words: string;
  hasRun: boolean;
}

/** A line without its quoting, so that it is still found inside `bash -c '…'` or before `2>&1`. */
const wordsOf = (line: string): string =>
  ` ${line
    .replace(/['"\\]/g, '')
    .replace(/[\s;&|()<>{}]+/g, ' ')
    .trim()} `;

export class Recorder implements Watcher {
  readonly actions: AgentAction[] = [];
  readonly endpoint: Endpoint;
  cutOff: AgentRun['cutOff'] = null;
  private readonly left: Record<keyof typeof SPARE, number>;
  private errorsLeft = SPARE_ERRORS;
  /** The calls of each reply, the latest first. */
  private readonly asked: Asked[][] = [];

  constructor(labCase: LabCase, seed: string) {
    this.endpoint = new Endpoint(labCase, seed);
    const { model, env } = labCase;
    const calls = model.reduce(
      (sum, { reply }) => sum + (reply.kind === 'calls' ? reply.calls.length : 1),
      0,
    );
    const errors = model.reduce((sum, step) => sum + step.errors.length, 0);
    const planned = Math.max(calls, Number(env.MAX_CALLS) || 0);
    // An agent may run a command of its own, or ask for a summary, beside each of the model's.
    this.left = { requests: 2 * planned + errors + SPARE.requests, commands: 2 * planned + SPARE.commands };
  }

  onRequest(request: HttpRequest, path: string, at: number): HttpResponse {
    const { record, response } = this.endpoint.receive(request, path, at);
    this.actions.push(record);
    if (record.reply && record.step) {
      this.asked.unshift(
        (record.reply.tool_calls ?? []).flatMap(({ id, function: call }) => {
          const command = argumentOf(call.arguments);
          return command?.trim() ? [{ id, words: wordsOf(command), hasRun: false }] : [];
        }),
      );
    }
    const isSpare = record.step?.down === response.status && this.errorsLeft-- > 0;
    if (!isSpare) this.count('requests');
    return response;
  }

  onChild({ scripts, exitCode, stdout, stderr }: Child, at: number): void {
    const output = { exitCode, stdout: stdout.slice(0, MOST_KEPT), stderr: stderr.slice(0, MOST_KEPT) };
    const line = (scripts[0] ?? '').slice(0, MOST_KEPT);
    this.actions.push({ kind: 'command', at, line, ...this.purposeOf(scripts), ...output });
    this.count('commands');
  }

  hasSeenEnough(): boolean {
    return this.cutOff !== null;
  }

  private count(kind: keyof typeof SPARE): void {
    if (--this.left[kind] <= 0) this.cutOff ??= kind;
  }

  /** The outermost script that holds a known command decides. A command that holds none is the agent's own. */
  private purposeOf(scripts: readonly string[]): Pick<RanCommand, 'callId' | 'isCheck'> {
    const [latest = [], ...earlier] = this.asked;
    const check = this.endpoint.env.CHECK;
    for (const words of scripts.map(wordsOf)) {
      const found = (calls: Asked[]): Asked | undefined =>
        calls
          .filter((call) => words.includes(call.words))
          .toSorted((a, b) => b.words.length - a.words.length || Number(a.hasRun) - Number(b.hasRun))[0];
      const isCheck = Boolean(check?.trim()) && words.includes(wordsOf(check ?? ''));
      const current = found(latest);
      if (isCheck && (!current || current.hasRun)) return { callId: null, isCheck };
      const call = current ?? found(earlier.flat());
      if (!call) continue;
      call.hasRun = true;
      return { callId: call.id, isCheck: false };
    }
    return { callId: null, isCheck: false };
  }
}
