import { UNCONFINED } from '../core/permissions.ts';
import { TIMED_OUT } from '../core/phases/execute.ts';
import { settingsOf } from '../core/settings.ts';
import type { Intervention } from './interventions.ts';
import { beginThread, runPlan } from './run.ts';
import type { Plan } from './scenario.ts';

export interface ScratchPlace {
  plan: Plan;
  interventions: readonly Intervention[];
  /** The event at which the copy is taken; −1 for the untouched workspace. */
  seq: number;
}

export type ScratchShell = (command: string) => Promise<{ exitCode: number; output: string }>;

/** A shell on a copy of the workspace. The copy is only a snapshot that the run never sees. */
export async function openScratchShell({ plan, interventions, seq }: ScratchPlace): Promise<ScratchShell> {
  let thread = beginThread(plan);
  if (seq >= 0) {
    await runPlan(plan, {
      interventions,
      attended: true,
      onEvent(event, then) {
        if (event.seq <= seq && event.version === then.session.snapshot.version) thread = then;
      },
    });
  }
  const { workspace, session } = thread;
  const { env, callTimeout, directory: start } = settingsOf(seq >= 0 ? session.configuration : plan.turns[0]);
  let [snapshot, directory, seed] = [session.snapshot, start, session.counts.executions];

  return async (command) => {
    // Each command starts a new shell, so a plain `cd` is remembered here.
    const moves = /^\s*cd(?: [^;&|#\n]*)?$/.test(command);
    const job = {
      access: UNCONFINED,
      directory,
      env,
      now: session.clock,
      timeLimit: callTimeout,
      seed: seed++,
    };
    const ran = await workspace.execute(snapshot, {
      ...job,
      kind: 'shell',
      command: moves ? `${command} && pwd` : command,
    });
    if (!ran.timedOut) snapshot = ran.after;
    if (moves && ran.exitCode === 0) directory = ran.stdout.trimEnd().split('\n').at(-1) ?? directory;
    return { exitCode: ran.timedOut ? TIMED_OUT : ran.exitCode, output: ran.stdout + ran.stderr };
  };
}
