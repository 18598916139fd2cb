/** `executing`: the tool runs on a snapshot, and the harness decides whether its writes are kept. */
import { CALL_TIME, RISK, riskOf } from '../config/budgets.ts';
import type { CallResult } from '../tools/calls.ts';
import { mergeChanges } from '../tools/changes.ts';
import {
  budgetStop,
  count,
  currentCall,
  emit,
  goTo,
  outOfBudget,
  permissionsOf,
  spend,
  type Draft,
} from '../harness.ts';
import type { OpenCall } from '../lifetimes.ts';
import { sandboxOf, UNCONFINED } from '../policy/permissions.ts';
import type { ToolDefinition } from '../config/settings.ts';
import type { Status } from '../states.ts';
import { printedBy, testOutcomeOf } from '../tools/test-results.ts';
import type { Access, Execution, Job } from '../workspace-port.ts';
import { abort } from './admit.ts';

const READ_RETRIES = 2;
/** What `timeout` exits with. */
export const TIMED_OUT = 124;
const NO_WRITES = { workspace: false, temporary: false, outside: false };

const isSandboxed = ({ decision }: OpenCall): boolean => decision?.sandboxed ?? true;

export function startTool(h: Draft): void {
  const { session, work } = h;
  const { callTimeout } = h.turn.settings;
  const open = currentCall(h);
  const { id, action, takes } = open.call;
  // Calls of one reply overlap in time. A patch waits for those before it and holds back the rest.
  const overlaps = action.kind !== 'patch' && open.attempts === 0;
  open.startedAt = overlaps ? (work.overlapStart ?? session.clock) : session.clock;
  work.overlapStart = action.kind === 'patch' ? null : open.startedAt;
  const { startedAt } = open;
  emit(h, 'tool', {
    type: 'tool_started',
    callId: id,
    attempt: ++open.attempts,
    sandboxed: isSandboxed(open),
    startedAt,
  });

  const fault = open.tool ? nextFault(h, open.tool) : 'ok';
  if (fault === 'timeout' || (takes ?? 0) > callTimeout) h.need = { kind: 'wait', duration: callTimeout };
  else h.need = { kind: 'execution', snapshot: session.snapshot, job: jobFor(h, open, fault === 'error') };
}

function nextFault({ session }: Draft, { name, faults }: ToolDefinition): ToolDefinition['faults'][number] {
  const fault = faults[session.toolAttempts.filter((tool) => tool === name).length];
  if (fault) session.toolAttempts = [...session.toolAttempts, name];
  return fault ?? 'ok';
}

/** Where, when and with what seed the next execution runs. */
export function nextJob(h: Draft, access: Access, timeLimit: number): Omit<Job, 'kind'> {
  const { directory, env } = h.turn.settings;
  return { access, directory, env, now: h.session.clock, timeLimit, seed: count(h, 'executions') - 1 };
}

function jobFor(h: Draft, open: OpenCall, serviceDown: boolean): Job {
  const settings = permissionsOf(h);
  const { action, takes } = open.call;
  const sandbox = isSandboxed(open) ? sandboxOf(settings) : UNCONFINED;
  const access = open.tool?.effect === 'read' ? { ...sandbox, writable: [] } : sandbox;
  const job = nextJob(h, access, settings.callTimeout - (takes ?? 0));
  if (action.kind === 'patch') return { ...job, kind: 'patch', patch: action.patch };
  if (action.kind === 'shell') return { ...job, kind: 'shell', command: action.command };
  if (action.kind === 'invalid' || !open.tool) throw new Error(`${open.call.id} has no tool to run.`);
  const command = serviceDown ? 'echo "The service is unavailable." >&2; exit 1' : open.tool.run;
  return { ...job, kind: 'shell', command, env: { ...job.env, ...action.args } };
}

/** A call that never answered: all there is to record is that its time ran out. */
export function finishWaiting(h: Draft): void {
  const nothing = { stdout: '', stderr: '', slept: 0, changes: [], reached: [], refusals: [], testRuns: [] };
  finishTool(h, {
    ...nothing,
    after: h.session.snapshot,
    exitCode: TIMED_OUT,
    timedOut: 'time',
    wrote: NO_WRITES,
  });
}

function statusOf({ timedOut, exitCode, refusals }: Execution): Status {
  if (timedOut) return 'timeout';
  if (exitCode === 0) return 'ok';
  return refusals.length > 0 ? 'sandbox_blocked' : 'error';
}

export function durationOf({ takes }: OpenCall['call'], slept: number, callTimeout: number): number {
  return Math.min(takes === null ? Math.max(CALL_TIME, slept) : takes + slept, callTimeout);
}

export function finishTool(h: Draft, ran: Execution): void {
  const { session, work, turn } = h;
  const open = currentCall(h);
  const { callTimeout } = turn.settings;
  const { timedOut, stdout, stderr, refusals } = ran;
  const duration = timedOut ? callTimeout : durationOf(open.call, ran.slept, callTimeout);
  spend(h, { time: Math.max(0, open.startedAt + duration - session.clock) });

  // An attempt that is stopped, or is about to be made again, leaves nothing behind.
  const retry = retryFor(h, open, statusOf(ran));
  const kept =
    timedOut || retry
      ? { ...ran, after: session.snapshot, changes: [], testRuns: [], wrote: NO_WRITES }
      : ran;
  const risk = riskOf(kept, isSandboxed(open));
  // A command does not say beforehand what it will touch. If that is too much, its snapshot is dropped.
  if (work.usage.risk + risk > turn.budgets.risk) return abort(h, budgetStop(h, 'risk'));

  const { after, changes, testRuns } = kept;
  const exitCode = timedOut ? TIMED_OUT : ran.exitCode;
  const result: CallResult = { status: statusOf(ran), exitCode, stdout, stderr, refusals };
  spend(h, { risk });
  session.snapshot = after;
  work.changes = mergeChanges(work.changes, changes);
  open.slept = ran.slept > 0;
  if (open.call.action.kind === 'shell' && (result.status === 'ok' || result.status === 'error')) {
    open.tests = testOutcomeOf(
      open.call.action.command,
      ran,
      turn.contract.checks.map(({ run }) => run),
    );
    open.printed = printedBy(open.call.action.command, ran);
  }

  const willRetry = retry !== null;
  emit(h, 'tool', {
    type: 'tool_finished',
    callId: open.call.id,
    result,
    duration,
    timedOut,
    risk,
    changes,
    testRuns,
    willRetry,
  });
  if (retry === 'again') return;
  if (retry === 'unsandboxed' && open.decision) {
    open.decision = { ...open.decision, verdict: 'run', because: 'retry', sandboxed: false };
    return goTo(h, 'checking_permission');
  }
  open.result = result;
  goTo(h, 'recording');
}

function retryFor(h: Draft, open: OpenCall, status: Status): 'again' | 'unsandboxed' | null {
  if (outOfBudget(h, 'request')) return null;
  // Only a read is safe to repeat: a write that timed out might have happened.
  if (status === 'timeout')
    return open.tool?.effect === 'read' && open.attempts <= READ_RETRIES ? 'again' : null;
  // Under `untrusted` the call was approved already, and that approval is taken to cover the retry.
  const approved = permissionsOf(h).approval === 'untrusted' && open.call.action.kind === 'shell';
  const affordable = h.work.usage.risk + RISK.unconfined <= h.turn.budgets.risk;
  return status === 'sandbox_blocked' && approved && isSandboxed(open) && affordable ? 'unsandboxed' : null;
}
