/** `checking_progress`: did this call bring anything new? */
import type { Outcome, Turn } from '../lifetimes.ts';
import { afterInput, observe, type ProgressKind } from '../policy/progress.ts';
import type { Stop } from '../policy/stop-rules.ts';
import { identityOf } from '../tools/call-identity.ts';
import type { Call } from '../tools/calls.ts';
import { stashMoveOf } from '../tools/command-line.ts';
import { withoutTimesAndIds } from '../tools/test-results.ts';
import type { Version } from '../workspace-port.ts';
import { emit } from './turn-state.ts';

export const GUARDIAN_DENIALS_ALLOWED = 2;

/** Adds the call to the trail that the stop rules read. `before` is the version that it started from. */
export function measureProgress(turn: Turn, call: Call, outcome: Outcome, before: Version): ProgressKind {
  const { work, session } = turn;
  const { result, slept = false, tests = null, printed = [] } = outcome;
  const { trail, progress } = observe(work.trail, {
    callId: call.id,
    call: identityOf(call),
    result: withoutTimesAndIds([result.status, result.exitCode, result.stdout, result.stderr].join('\0')),
    before,
    after: session.snapshot.version,
    slept,
    stash: call.action.kind === 'shell' ? stashMoveOf(call.action.command) : null,
    tests,
    printed,
  });
  work.trail = session.pendingInput.length > 0 ? afterInput(trail) : trail;
  return outcome.stop ? 'none' : progress;
}

export function logProgress(turn: Turn, call: Call, progress: ProgressKind, stop: Stop | null): void {
  emit(turn, 'harness', { type: 'progress_checked', callId: call.id, progress, stop });
}

export function guardianInterrupts(turn: Turn): boolean {
  if (turn.work.guardianDenials <= GUARDIAN_DENIALS_ALLOWED) return false;
  emit(turn, 'guardian', { type: 'interrupt_requested', late: false });
  return true;
}
