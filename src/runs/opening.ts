/**
 * A run's first events, from the loop's own first step. That step needs no model, shell or git, so the
 * page can show them while the rest of the engine is still being downloaded.
 */
import type { TurnEvent } from '../core/events.ts';
import { newSession, type Turn } from '../core/lifetimes.ts';
import { newTurn } from '../core/new-turn.ts';
import { ORDINARY_PHASE } from '../core/steps/phase.ts';
import { start } from '../core/steps/start.ts';
import type { Plan } from '../scenario/scenario.ts';
import { startingFiles } from '../workspace/starting-files.ts';

/** The events with which `runPlan` begins, if nobody intervenes. */
export function openingOf(plan: Plan): TurnEvent[] {
  const { thread, tools, skills, memory, agents, secrets, turns } = plan;
  // Such a turn begins from a saved thread.
  if (turns[0].from) return [];
  const { version, files } = startingFiles(plan.files);
  const session = newSession({ thread, tools, skills, memory, snapshot: { id: 0, version } });
  const { turn: context, ...state } = newTurn(session, { ...turns[0], agents, secrets });
  const turn: Turn = { ...context, ...state, phase: ORDINARY_PHASE, events: [] };

  const steps = start(turn);
  let next = steps.next();
  // Any other need, such as a hook's command, has to wait for the whole run.
  while (!next.done && (next.value === null || next.value.kind === 'files'))
    next = steps.next(next.value ? { kind: 'files', files } : { kind: 'proceed' });
  return turn.events;
}
