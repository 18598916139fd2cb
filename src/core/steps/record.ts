/** `recording` and `checking_progress`: the result becomes a fact, and the turn may or may not go on. */
import { identityOf } from '../tools/call-identity.ts';
import { withoutOutput } from '../tools/calls.ts';
import { stashMoveOf } from '../tools/command-line.ts';
import { close, currentCall, emit, goTo, outOfBudget, remember, type Draft } from '../harness.ts';
import { afterInput, observe, stopAfter } from '../policy/progress.ts';
import { resultText } from '../context/prompts.ts';
import { withoutTimesAndIds } from '../tools/test-results.ts';

const GUARDIAN_DENIALS_ALLOWED = 2;

export function record(h: Draft): void {
  recordResult(h);
  goTo(h, 'checking_progress');
}

/** Gives the first open call its one result. A call that has none by now was aborted. */
export function recordResult(h: Draft): void {
  const open = currentCall(h);
  const callId = open.call.id;
  const result = open.result ?? withoutOutput('aborted');
  const { text, cut } = resultText({ ...open, result }, h.turn.settings);
  const item = remember(h, { kind: 'result', callId, status: result.status, text, ...(cut > 0 && { cut }) });
  h.work.open = h.work.open.slice(1);
  h.work.recorded = { ...open, result };
  emit(h, 'harness', { type: 'result_recorded', callId, result, item });
}

export function checkProgress(h: Draft): void {
  const { work, session, turn } = h;
  if (!work.recorded?.result) throw new Error('There is no result to check for progress.');
  const { call, result, before, slept, tests, printed } = work.recorded;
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
  work.recorded = null;
  work.trail = session.pendingInput.length > 0 ? afterInput(trail) : trail;

  const stop = work.stop ?? stopAfter(work.trail, turn.budgets.repeats) ?? outOfBudget(h, 'request');
  emit(h, 'harness', {
    type: 'progress_checked',
    callId: call.id,
    progress: work.stop ? 'none' : progress,
    stop,
  });
  if (work.guardianDenials > GUARDIAN_DENIALS_ALLOWED) {
    emit(h, 'guardian', { type: 'interrupt_requested', late: false });
    close(h, { turn: 'interrupted', by: 'guardian' });
  } else if (stop) close(h, { turn: 'failed', stop });
  else goTo(h, work.open.length > 0 ? 'parsing' : 'building_context');
}
