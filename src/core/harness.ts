/**
 * The loop as a pure function, for programs that step through it: `reduce` takes a harness and one
 * input, and gives the next harness. A generator cannot be copied, so a harness keeps the inputs
 * given so far, and an older one is reduced by playing them again.
 */
import type { TurnEvent } from './events.ts';
import type { Turn, TurnContext, TurnState } from './lifetimes.ts';
import { answers, isInterjection, type Input, type Need } from './protocol.ts';
import { runRepairLoop } from './repair-loop/loop.ts';
import { isEnding, type Ending } from './states.ts';
import { ORDINARY_PHASE } from './steps/phase.ts';
import type { Steps } from './steps/waiting.ts';
import { runTurn } from './turn.ts';

/** A turn at one moment. It is plain data, and never changes. */
export interface Harness extends TurnState {
  /** What it waits for. With `null` it can proceed by itself. */
  need: Need | null;
  turn: TurnContext;
  /** The way to this moment. Absent until the first input. */
  replay?: { start: Harness; inputs: readonly Input[] };
}

/** A turn whose generator is under way. */
interface Running {
  start: Harness;
  inputs: Input[];
  turn: Turn;
  steps: Steps<Ending>;
}

/** Only the newest harness of a turn is in here. It can go on without a replay. */
const running = new WeakMap<Harness, Running>();

export function reduce(harness: Harness, input: Input): { harness: Harness; events: TurnEvent[] } {
  const { state, need } = harness;
  if (isEnding(state)) throw new Error('The turn has ended. Submit another.');
  if (!isInterjection(input) && !answers(input, need))
    throw new Error(`${state} is not waiting for ${input.kind}.`);

  const run = running.get(harness) ?? replay(harness);
  running.delete(harness);
  const { need: nextNeed, events } = advance(run, input);
  const next = harnessOf(run, nextNeed);
  running.set(next, run);
  return { harness: next, events };
}

function replay(harness: Harness): Running {
  const { start, inputs } = harness.replay ?? { start: harness, inputs: [] };
  const turn: Turn = { ...start.turn, ...copyOf(start), phase: ORDINARY_PHASE, events: [] };
  const steps = turn.repair ? runRepairLoop(turn, turn.repair) : runTurn(turn);
  // A generator takes no input until it has reached its first `yield`.
  steps.next();
  const run: Running = { start, inputs: [], turn, steps };
  for (const input of inputs) advance(run, input);
  return run;
}

function advance({ inputs, turn, steps }: Running, input: Input): { need: Need | null; events: TurnEvent[] } {
  inputs.push(input);
  const next = steps.next(input);
  return { need: next.done ? null : next.value, events: turn.events.splice(0) };
}

function harnessOf({ start, inputs, turn }: Running, need: Need | null): Harness {
  const given = inputs.length;
  return {
    ...copyOf(turn),
    need,
    turn: start.turn,
    replay: {
      start,
      // Copying the list on every move would make a long turn slow.
      get inputs() {
        return inputs.slice(0, given);
      },
    },
  };
}

/** Steps assign to these objects, but replace whatever is inside them, so a shallow copy is enough. */
function copyOf({ state, session, work, step, client }: TurnState): TurnState {
  return { state, session: { ...session }, work: { ...work }, step: { ...step }, client };
}
