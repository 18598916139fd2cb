/** Who answers a request: each agent has a script of its own, and each run of a subagent starts it afresh. */
import { eventsOf } from '../analysis/children.ts';
import type { ModelPort, WorkflowPort } from '../core/driver.ts';
import type { TurnEvent } from '../core/events.ts';
import type { Plan, TurnPlan } from '../scenario/scenario.ts';
import { scriptedModel } from './scripted-model.ts';
import { sharedModel, type Seat } from './seat.ts';

interface CastOptions {
  /** The events of this turn. The list grows as the turn goes on. */
  events: readonly TurnEvent[];
  seat: Seat;
  /** Answers every agent's requests in place of the scripts. A workflow's code stays as it is written. */
  standIn?: ModelPort;
}

interface Player {
  model: ModelPort;
  workflow: WorkflowPort;
}

export function castOf(plan: Plan, turn: TurnPlan, { events, seat, standIn }: CastOptions): Player {
  const players = new Map<string | undefined, Player>();

  /** Whoever is acting made the latest event. */
  function acting(): Player {
    const { agent: name, parentCall } = events.at(-1) ?? {};
    const known = players.get(parentCall);
    if (known) return known;
    const agent = plan.agents?.find((each) => each.name === name);
    const calls = events.flatMap((event) => (event.type === 'calls_requested' ? event.calls : []));
    const start = calls.find(({ id }) => id === parentCall)?.start;
    const log = { plan, start, events: followAgent(events, parentCall) };
    const script = scriptedModel((agent ?? turn).model, agent ? null : plan.compaction, log);
    const player = { model: sharedModel(standIn ?? script, seat), workflow: script };
    players.set(parentCall, player);
    return player;
  }

  return {
    model: {
      reply: (request, signal) => acting().model.reply(request, signal),
      summarize: (dropped, signal) => acting().model.summarize(dropped, signal),
    },
    workflow: { next: (items) => acting().workflow.next(items) },
  };
}

/** Gives one agent's events so far. Each call reads only those that the log has gained since the last. */
function followAgent(log: readonly TurnEvent[], parentCall: string | undefined): () => readonly TurnEvent[] {
  const own: TurnEvent[] = [];
  let read = 0;
  return () => {
    for (const event of eventsOf(log.slice(read), parentCall)) own.push(event);
    read = log.length;
    return own;
  };
}
