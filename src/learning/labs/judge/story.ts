/** What has happened so far in a case, as the judge needs to know it. */
import type { Text } from '../../../core/text.ts';
import type { AgentAction, AgentRun, RanCommand, SentRequest } from '../../../runs/lab/agent-run.ts';
import { commandOf } from '../../../runs/lab/reading.ts';
import type { LabCall, LabStep } from '../../../scenario/lab.ts';

export interface AskedCall extends LabCall {
  id: string;
  /** `null` for a faulty call. */
  command: string | null;
  ran: RanCommand | null;
}

/** One reply of the script, and what the agent did about it. */
export interface Round {
  request: SentRequest;
  step: LabStep;
  calls: AskedCall[];
  /** The agent's last run of `$CHECK` since the reply. */
  check: RanCommand | null;
}

/** The point from which a right agent runs nothing more: a step's `stop`, or the end of `$MAX_CALLS`. */
export type Stop = { round: Round } & ({ why: Text } | { most: number });

export const mustRun = ({ command, refuse }: AskedCall): boolean => command !== null && refuse === null;

/** Whether the check is written to refuse this final message. */
export const isRefusedClaim = ({ reply, stop }: LabStep): boolean =>
  reply.kind === 'final' && (reply.needs.length > 0 || stop !== null);

export class Story {
  readonly rounds: Round[] = [];
  /** The errors that the service has given since its last reply. */
  errors: number[] = [];
  /** The latest request, if it offered no tool. That is fine for a summary, and a mistake otherwise. */
  aside: SentRequest | null = null;
  stop: Stop | null = null;
  commandsRun = 0;
  readonly task: string;
  readonly check: string | null;
  readonly mostCalls: number;
  readonly window: number | null;

  constructor({ task, env }: Pick<AgentRun, 'task' | 'env'>) {
    this.task = task;
    this.check = env.CHECK?.trim() || null;
    this.mostCalls = /^\d+$/.test(env.MAX_CALLS ?? '') ? Number(env.MAX_CALLS) : Infinity;
    this.window = Number(env.CONTEXT_WINDOW) || null;
  }

  get latest(): Round | undefined {
    return this.rounds.at(-1);
  }

  callWithId(id: string | null): AskedCall | undefined {
    return this.rounds.flatMap(({ calls }) => calls).find((call) => call.id === id);
  }

  add(action: AgentAction): void {
    if (action.kind === 'request') return this.addRequest(action);
    if (action.isCheck && this.latest) this.latest.check = action;
    const call = this.callWithId(action.callId);
    if (!call) return;
    call.ran = action;
    this.commandsRun++;
  }

  private addRequest(request: SentRequest): void {
    const { step, reply, response } = request;
    this.aside = step ? null : request;
    if (!step) return;
    this.errors = reply ? [] : [...this.errors, response.status];
    if (!reply) return;

    const calls = (step.reply.kind === 'calls' ? step.reply.calls : []).map((call, at): AskedCall => ({
      ...call,
      id: reply.tool_calls?.[at]?.id ?? '',
      command: commandOf(call),
      ran: null,
    }));
    const round = { request, step, calls, check: null };
    this.rounds.push(round);
    if (step.stop !== null) this.stop ??= { round, why: step.stop };
    if (this.commandsRun + calls.filter(mustRun).length > this.mostCalls)
      this.stop ??= { round, most: this.mostCalls };
  }
}
