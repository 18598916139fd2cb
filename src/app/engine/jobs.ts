/** What the worker does for each job that needs the whole engine. */
import type { TurnEvent } from '../../core/events.ts';
import { decide } from '../../core/policy/permissions.ts';
import { runOpeningChecks, runPlan } from '../../runs/run.ts';
import type { ScratchShell } from '../../runs/scratch.ts';
import { rememberingWorkspaces } from '../../workspace/remembering.ts';
import { pythonCommands } from '../../workspace/runtimes/python/starts.ts';
import { createWorkspace } from '../../workspace/workspace.ts';
import { batcher } from './batcher.ts';
import type { Jobs, Reply, Request } from './messages.ts';

const workspaceFor = rememberingWorkspaces();
let scratch: { copy: number; shell: ScratchShell } | null = null;

export async function perform(
  request: Exclude<Request, { job: 'opening' }>,
  send: (reply: Reply) => void,
): Promise<Jobs[keyof Jobs]['answer']> {
  switch (request.job) {
    case 'run': {
      const { plan, interventions, attended } = request.given;
      const { begun } = pythonCommands;
      const { waiting } = await runPlan(plan, {
        interventions,
        attended,
        // A remembered command starts no Python, and `ranPython` must be right for the runs that nobody attends.
        ...(attended && { workspace: workspaceFor(plan) }),
        onEvent: (event, _, closed) => send({ id: request.id, kind: 'event', event, closed }),
      });
      return { waiting, ranPython: pythonCommands.begun > begun };
    }
    case 'wholeRun': {
      const { plan, interventions } = request.given;
      const batch = batcher<TurnEvent>((events) => send({ id: request.id, kind: 'events', events }));
      const { waiting } = await runPlan(plan, {
        interventions,
        workspace: workspaceFor(plan),
        onEvent: batch.add,
      });
      batch.flush();
      return { waiting };
    }
    case 'noteMoves':
      return (await import('../../runs/carry-moves.ts')).noteMoves(request.given.plan, request.given.moves);
    case 'carryMoves':
      return (await import('../../runs/carry-moves.ts')).carryMoves(request.given.plan, request.given.moves);
    case 'openingChecks':
      return runOpeningChecks(request.given.plan);
    case 'scratch': {
      const { copy, earlier, command } = request.given;
      if (scratch?.copy !== copy) {
        const { openScratchShell } = await import('../../runs/scratch.ts');
        scratch = { copy, shell: await openScratchShell(request.given) };
        for (const line of earlier) await scratch.shell(line);
      }
      return scratch.shell(command);
    }
    case 'gradeCase': {
      const { labCase, agent, seed } = request.given;
      return (await import('../../learning/labs/grade.ts')).gradeCase(labCase, agent, seed);
    }
    case 'runLab': {
      const { lab, agent } = request.given;
      const { gradeAgent, seedOf } = await import('../../learning/labs/grade.ts');
      const seed = request.given.seed ?? seedOf(agent);
      const { passed } = await gradeAgent(lab, agent, {
        seed,
        onCase: (result) => send({ id: request.id, kind: 'case', result, seed }),
      });
      return { passed };
    }
    case 'goodRun':
      return (await import('../../learning/labs/good-run.ts')).passingRun(
        request.given.labCase,
        request.given.seed,
      );
    case 'decide': {
      const { command, escalated, settings } = request.given;
      const shape = await createWorkspace({ files: {}, hosts: {} }).inspectCommand(command);
      return decide({ kind: 'shell', command, escalated, shape }, settings);
    }
  }
}
