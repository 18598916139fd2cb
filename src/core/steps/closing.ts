/** `finalizing`: the steps that `finish.ts` takes. */
import { INTERRUPTED } from '../context/prompts.ts';
import type { Turn } from '../lifetimes.ts';
import { sandboxOf } from '../policy/access.ts';
import { movementOf } from '../policy/contract.ts';
import { shortfallOf } from '../policy/shortfall.ts';
import { stoppedShort, verdictOf, type Closure } from '../policy/verdict.ts';
import type { Ending } from '../states.ts';
import { countLines } from '../tools/changes.ts';
import { exitCodeOf, sentBy } from '../workspace-port.ts';
import { resultsOf, runBaseline, runChecks } from './checks.ts';
import { nextJob } from './jobs.ts';
import { logLeaks } from './leaks.ts';
import { addToHistory, emit, moveTo } from './turn-state.ts';
import { askWorkspace, pause, type Steps } from './waiting.ts';

export function closeTurn(turn: Turn, closure: Closure): void {
  const { work, session } = turn;
  if (closure.turn === 'interrupted') addToHistory(turn, { kind: 'notice', text: INTERRUPTED });
  // If the turn was stopped before its task entered the history, the next turn takes the task along.
  session.pendingInput = [...work.opening, ...session.pendingInput];

  const changes = work.changes.filter(({ versioned }) => versioned);
  const changed = changes.map(({ path }) => path);
  const unreadInputs = session.pendingInput.length;
  emit(turn, 'harness', { type: 'turn_closed', closure, changed, lines: countLines(changes), unreadInputs });
}

export function* runRemainingChecks(turn: Turn): Steps {
  const { work, contract } = turn;
  const gateRan = work.evidence.length > 0;
  const remaining = contract.checks.filter(({ hidden }) => hidden || !gateRan);
  if (remaining.length === 0) return;

  yield* pause(turn);
  yield* runBaseline(turn);
  const results = resultsOf(turn, yield* runChecks(turn, remaining));
  work.evidence = [...work.evidence, ...results];
  emit(turn, 'harness', { type: 'checks_finished', purpose: 'afterwards', results });
}

/** The baseline enters the log only where the ending rests on it. */
export function logBaseline(turn: Turn, closure: Closure): void {
  const { baseline } = turn.work;
  if (baseline && stoppedShort(closure))
    emit(turn, 'harness', { type: 'checks_finished', purpose: 'baseline', results: [...baseline] });
}

/** A failed clean-up is noted and no more. One that would alter the checked work is not kept. */
export function* cleanUp(turn: Turn, command: string): Steps {
  const { session, settings } = turn;
  const job = nextJob(turn, sandboxOf(settings), settings.callTimeout);
  const { execution: ran } = yield* askWorkspace(turn, {
    kind: 'execution',
    job: { ...job, kind: 'shell', command },
  });
  const kept = !ran.timedOut && ran.after.version === session.snapshot.version;
  if (kept) session.snapshot = ran.after;
  const facts = { exitCode: exitCodeOf(ran), output: ran.stdout + ran.stderr, kept, ...sentBy(ran) };
  emit(turn, 'harness', { type: 'cleanup_finished', command, ...facts, changes: kept ? ran.changes : [] });
  logLeaks(turn, ran, { kind: 'cleanup', command });
  yield* pause(turn);
}

/** The core writes no file. From this event on, the session is fit to be saved and resumed. */
export function saveThread(turn: Turn): void {
  // A subagent's history ends with it.
  if (turn.parent) return;
  const { thread, history } = turn.session;
  emit(turn, 'harness', { type: 'thread_saved', thread, items: history.length });
}

export function announceEnding(turn: Turn, closure: Closure): Ending {
  const { work, contract } = turn;
  const message = closure.turn === 'completed' && !stoppedShort(closure) ? closure.message : null;
  const shortfall = shortfallOf(turn, { ...work, checks: work.evidence, message });
  const movement = work.baseline && stoppedShort(closure) ? movementOf(work.baseline, work.evidence) : null;
  const verdict = verdictOf({
    closure,
    hasChecks: contract.checks.length > 0,
    shortfall,
    movement,
    leaked: work.leaked,
  });

  moveTo(turn, verdict.ending);
  emit(turn, 'harness', { type: 'turn_ended', ...verdict, closure, shortfall, movement });
  return verdict.ending;
}
