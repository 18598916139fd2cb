import { settingsOf } from '../core/config/settings.ts';
import { UNCONFINED } from '../core/policy/access.ts';
import { exitCodeOf, type Execution } from '../core/workspace-port.ts';
import type { Terminal } from '../workspace/terminal.ts';
import type { Intervention } from './interventions.ts';
import { beginThread, runPlan } from './run.ts';
import type { Plan } from '../scenario/scenario.ts';

export interface ScratchPlace {
  plan: Plan;
  interventions: readonly Intervention[];
  /** The event at which the copy is taken; −1 for the untouched workspace. */
  seq: number;
}

export interface ScratchResult extends Pick<Execution, 'exitCode' | 'timedOut'> {
  output: string;
  /** Where the next command will start. */
  directory: string;
}

export type ScratchShell = (command: string) => Promise<ScratchResult>;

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
  let [snapshot, now, seed] = [session.snapshot, session.clock, session.counts.executions];
  let memory: Terminal['memory'] = null;

  return async (command) => {
    const terminal: Terminal = { memory };
    const job = { access: UNCONFINED, env, now, timeLimit: callTimeout, seed: seed++ };
    const ran = await workspace.execute(
      snapshot,
      { ...job, kind: 'shell', command, directory: memory?.directory ?? start },
      terminal,
    );
    // As in a run, a command that was stopped leaves nothing behind.
    if (!ran.timedOut) [snapshot, memory, now] = [ran.after, terminal.memory, now + ran.slept];
    return {
      exitCode: exitCodeOf(ran),
      timedOut: ran.timedOut,
      output: ran.stdout + ran.stderr,
      directory: memory?.directory ?? start,
    };
  };
}
