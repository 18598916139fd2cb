import type { CheckResult } from '../core/policy/contract.ts';
import { drive, runCheck, type ModelPort } from '../core/driver.ts';
import type { TurnEvent } from '../core/events.ts';
import { forkSession, newSession, restartSession, type Session } from '../core/lifetimes.ts';
import { submit } from '../core/submit.ts';
import { checkJob, checkResult } from '../core/steps/checks.ts';
import { isEnding } from '../core/states.ts';
import { createWorkspace, restoreWorkspace, type Workspace } from '../workspace/workspace.ts';
import type { Intervention } from './interventions.ts';
import { SavedThreadError } from './saved-thread/error.ts';
import type { SavedThread } from './saved-thread/thread.ts';
import type { Plan, TurnPlan } from '../scenario/scenario.ts';
import { castOf } from './cast.ts';
import { scriptedPerson, type PersonMemory } from './scripted-person.ts';
import type { Seat } from './seat.ts';

export interface RunOptions {
  interventions?: readonly Intervention[];
  /** Pause at an approval that no intervention answers, instead of following `user.approvals`. */
  attended?: boolean;
  /** Go on from a saved thread: with its next turn, under its own name or as a fork. */
  from?: { thread: SavedThread; fork: boolean };
  /** The workspace to start in, if the caller has made it already, from the plan's files and hosts. */
  workspace?: Workspace;
  /** Answers the requests of each turn in the script's place, those of its subagents too. */
  model?(turn: TurnPlan): ModelPort;
  /** Aborting it interrupts the turn under way, which ends as `cancelled`. No later turn starts. */
  signal?: AbortSignal;
  /** Stop once this many turns of the thread have been played. */
  turns?: number;
  /**
   * `thread` is how things stood once the move that made the event was over. `closed` is whether the
   * turn had closed by then, so that an intervention at this event would come too late.
   */
  onEvent?(event: TurnEvent, thread: Thread, closed: boolean): void;
}

export interface Run {
  events: TurnEvent[];
  /** True when the run is paused for the learner: at an approval, or in the model's seat. */
  waiting: boolean;
  /** Every file that the scenario gave or the run wrote, as it stands at the end. */
  files(): Record<string, string>;
  /** The record from which the thread can be resumed or forked. Pass it to `writeThread`. */
  save(scenario: string): SavedThread;
}

interface Thread {
  session: Session;
  workspace: Workspace;
}

/** The same plan and options give the same events, byte for byte, wherever this runs. */
export async function runPlan(plan: Plan, options: RunOptions = {}): Promise<Run> {
  const { from, interventions = [], attended = false, signal } = options;
  const events: TurnEvent[] = [];
  let turnEvents: TurnEvent[] = [];
  const memory: PersonMemory = structuredClone(from?.thread.person ?? { approvals: 0, reviews: 0, done: [] });
  const seat: Seat = { taken: false, move: null };
  let thread = from ? reopen(from.thread, plan, from.fork) : beginThread(plan, options.workspace);
  const person = scriptedPerson(plan, {
    memory,
    interventions,
    attended,
    seat,
    workspace: () => thread.workspace,
    onEvent(event, { session, work }) {
      events.push(event);
      turnEvents.push(event);
      options.onEvent?.(event, { ...thread, session }, work.closure !== null);
    },
  });

  let waiting = false;
  const save = (scenario: string): SavedThread => {
    const { snapshot, ...session } = thread.session;
    return {
      scenario,
      variant: plan.variant,
      session,
      workspace: thread.workspace.save(snapshot),
      person: memory,
    };
  };

  const played = thread.session.counts.turns;
  if (played >= plan.turns.length) {
    throw new SavedThreadError({ code: 'threadFinished', params: {} });
  }
  for (const turn of plan.turns.slice(played, options.turns)) {
    if (turn.from === 'restart') thread = { ...thread, session: restartSession(thread.session) };
    else if (turn.from) {
      // Write the thread to text and read it back, so that the lesson shows what a saved thread keeps.
      const { readThread, writeThread } = await import('./saved-thread.ts');
      thread = reopen(readThread(writeThread(save(''))), plan, turn.from === 'fork');
    }
    turnEvents = [];
    const standIn = options.model?.(turn);
    const { model, workflow } = castOf(plan, turn, { events: turnEvents, seat, standIn });
    const ports = {
      model: signal ? lettingTimersRun(model) : model,
      workflow,
      person,
      workspace: thread.workspace,
    };
    const submission = { ...turn, agents: plan.agents, secrets: plan.secrets };
    const harness = await drive(submit(thread.session, submission), ports, { signal });
    thread = { ...thread, session: harness.session };
    waiting = !isEnding(harness.state);
    if (waiting || signal?.aborted) break;
  }
  return { events, waiting, save, files: () => thread.workspace.files(thread.session.snapshot) };
}

/**
 * Yields to the event loop before each reply. A scripted run never waits for I/O, so otherwise the timer or
 * key press that aborts it would never be handled.
 */
function lettingTimersRun(model: ModelPort): ModelPort {
  return {
    ...model,
    async reply(request, signal) {
      await new Promise((resolve) => setTimeout(resolve));
      return signal?.aborted ? null : model.reply(request, signal);
    },
  };
}

export function beginThread(plan: Plan, workspace = createWorkspace(plan)): Thread {
  const { thread, tools, skills, memory } = plan;
  return { workspace, session: newSession({ thread, tools, skills, memory, snapshot: workspace.initial }) };
}

function reopen(saved: SavedThread, { hosts }: Plan, fork: boolean): Thread {
  const workspace = restoreWorkspace(saved.workspace, hosts);
  const session = { ...saved.session, snapshot: workspace.initial };
  return { workspace, session: fork ? forkSession(session) : session };
}

/** The first turn's visible checks on the untouched workspace, for a learner to see them red first. */
export async function runOpeningChecks(plan: Plan): Promise<CheckResult[]> {
  const { workspace } = beginThread(plan);
  const { done, settings } = plan.turns[0];
  const results: CheckResult[] = [];
  for (const check of (done.checks ?? []).filter(({ hidden }) => !hidden)) {
    const job = checkJob(check, { env: settings.env ?? {}, now: 0, seed: results.length });
    results.push(
      checkResult(check, workspace.initial, await runCheck(workspace, workspace.initial, check, job)),
    );
  }
  return results;
}
