/** `finalizing`: the turn is closed first, and only then is the task's ending worked out. */
import { countLines } from '../tools/changes.ts';
import { movementOf, shortfallOf } from '../policy/contract.ts';
import { emit, goTo, remember, type Draft } from '../harness.ts';
import { sandboxOf } from '../policy/permissions.ts';
import { INTERRUPTED } from '../context/prompts.ts';
import type { Check } from '../config/settings.ts';
import { stoppedShort, verdictOf, type Closure } from '../policy/verdict.ts';
import type { Execution } from '../workspace-port.ts';
import { nextJob, TIMED_OUT } from './execute.ts';
import { recordResult } from './record.ts';
import { askForBaseline, askForChecks, lacksBaseline, resultsOf, type CheckRuns } from './checks.ts';

function closureOf({ work }: Draft): Closure {
  if (!work.closure) throw new Error('The turn is finalizing without having closed.');
  return work.closure;
}

/** Hidden checks, and any that the gate did not run on the work as it stands. */
function unchecked({ turn, work }: Draft): Check[] {
  const gateRan = work.evidence.length > 0;
  if (work.evidence.length === turn.contract.checks.length) return [];
  return turn.contract.checks.filter(({ hidden }) => hidden || !gateRan);
}

/** Does whichever of its chores is next, so it is called until the turn has ended. */
export function finalize(h: Draft): void {
  const { work, turn, session } = h;
  const closure = closureOf(h);
  if (!work.totalled) return closeTurn(h, closure);
  if (lacksBaseline(h)) return askForBaseline(h);
  if (unchecked(h).length > 0) return askForChecks(h, unchecked(h), session.snapshot);
  const command = turn.settings.cleanup[work.cleanupsDone];
  if (command === undefined) return end(h, closure);
  const job = nextJob(h, sandboxOf(turn.settings), turn.settings.callTimeout);
  h.need = { kind: 'execution', snapshot: session.snapshot, job: { ...job, kind: 'shell', command } };
}

function closeTurn(h: Draft, closure: Closure): void {
  const { work, session } = h;
  // A call without a result would break every later request of the thread.
  for (const duplicate of h.step.duplicates) emit(h, 'harness', { type: 'call_dropped', ...duplicate });
  while (work.open.length > 0) recordResult(h);
  if (closure.turn === 'interrupted') remember(h, { kind: 'notice', text: INTERRUPTED });
  // A turn that never started has not heard its task. The next one will.
  session.pendingInput = [...work.opening, ...session.pendingInput];

  const changes = work.changes.filter(({ versioned }) => versioned);
  const changed = changes.map(({ path }) => path);
  const unreadInputs = session.pendingInput.length;
  emit(h, 'harness', { type: 'turn_closed', closure, changed, lines: countLines(changes), unreadInputs });
  work.totalled = true;
  if (unchecked(h).length === 0) showBaseline(h);
}

export function takeLateResults(h: Draft, runs: CheckRuns): void {
  const results = resultsOf(h, runs);
  h.work.evidence = [...h.work.evidence, ...results];
  emit(h, 'harness', { type: 'checks_finished', purpose: 'afterwards', results });
  showBaseline(h);
}

/** The baseline enters the log where the ending rests on it. */
function showBaseline(h: Draft): void {
  const { baseline } = h.work;
  if (baseline && stoppedShort(closureOf(h)))
    emit(h, 'harness', { type: 'checks_finished', purpose: 'baseline', results: [...baseline] });
}

/** A failed clean-up is noted and no more. One that would alter the checked work is not kept. */
export function takeCleanupResult(h: Draft, ran: Execution): void {
  const { session, work, turn } = h;
  const command = turn.settings.cleanup[work.cleanupsDone++] ?? '';
  const kept = !ran.timedOut && ran.after.version === session.snapshot.version;
  if (kept) session.snapshot = ran.after;
  const exitCode = ran.timedOut ? TIMED_OUT : ran.exitCode;
  const output = ran.stdout + ran.stderr;
  emit(h, 'harness', {
    type: 'cleanup_finished',
    command,
    exitCode,
    output,
    kept,
    changes: kept ? ran.changes : [],
  });
}

function end(h: Draft, closure: Closure): void {
  const { work, turn, session } = h;
  const message = closure.turn === 'completed' && !stoppedShort(closure) ? closure.message : null;
  const shortfall = shortfallOf(turn, { checks: work.evidence, changes: work.changes, message });
  const movement = work.baseline && stoppedShort(closure) ? movementOf(work.baseline, work.evidence) : null;
  const verdict = verdictOf({ closure, hasChecks: turn.contract.checks.length > 0, shortfall, movement });

  emit(h, 'harness', { type: 'thread_saved', thread: session.thread, items: session.history.length });
  goTo(h, verdict.ending);
  emit(h, 'harness', { type: 'turn_ended', ...verdict, closure, shortfall, movement });
}
