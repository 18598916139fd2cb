/**
 * The loop as a pure function, for programs that step through it: `reduce` takes a harness and one
 * input, and gives the next harness. A generator cannot be copied, so a harness keeps the moves made
 * so far, and an older one is reduced by making them again.
 */
import type { TurnEvent } from './events.ts';
import type { Turn, TurnContext, TurnState } from './lifetimes.ts';
import { answers, isInterjection, type Input, type Need } from './protocol.ts';
import { runRepairLoop } from './repair-loop/loop.ts';
import { isEnding, type Ending } from './states.ts';
import { ORDINARY_PHASE } from './steps/phase.ts';
import type { Steps } from './steps/waiting.ts';
import { runTurn } from './turn.ts';

/** A turn at one moment. It is plain data, and Turnlab never changes it. */
export interface Harness extends TurnState {
  /** What it waits for. With `null` it can proceed by itself. */
  need: Need | null;
  turn: TurnContext;
  /** Set while a subagent is acting: the innermost one, whose need it is. */
  child?: Pick<TurnState, 'state' | 'step'> & { agent: string; parentCall: string };
  /** The way to this moment. Absent until the first input. */
  replay?: Replay;
}

interface Replay {
  start: Harness;
  moves: readonly Move[];
}

interface Move {
  input: Input;
  /** The fields that the caller had altered in the harness that they reduced, if any. */
  altered?: { session: object; work: object; turn: object };
}

/** A turn whose generator is under way. */
interface Running {
  start: Harness;
  moves: Move[];
  context: TurnContext;
  turn: Turn;
  steps: Steps<Ending>;
}

/** Only the newest moment of a turn is in here. It can go on without a replay. */
const running = new WeakMap<Replay, Running>();

export function reduce(harness: Harness, input: Input): { harness: Harness; events: TurnEvent[] } {
  const { state, need } = harness;
  if (isEnding(state)) throw new Error('The turn has ended. Submit another.');
  if (!isInterjection(input) && !answers(input, need))
    throw new Error(`${state} is not waiting for ${input.kind}.`);

  const run = resume(harness);
  const move = advance(run, { input: { ...input }, ...alterationsIn(harness, run) });
  const { start, moves } = run;
  const made = moves.length;
  const replay: Replay = {
    start,
    // Copying the list on every move would make a long turn slow.
    get moves() {
      return moves.slice(0, made);
    },
  };
  running.set(replay, run);
  return {
    harness: { ...copyOf(run.turn), need: move.need, turn: run.context, ...childOf(run.turn), replay },
    events: move.events,
  };
}

function resume(harness: Harness): Running {
  const { replay } = harness;
  if (!replay && harness.state !== 'queued')
    throw new Error('This harness has lost its `replay`. Keep all the fields that `reduce` gave it.');
  const newest = replay && running.get(replay);
  if (newest && running.delete(replay)) return newest;

  const { start, moves } = replay ?? { start: { ...harness, ...copyOf(harness) }, moves: [] };
  const turn: Turn = { ...start.turn, ...copyOf(start), phase: ORDINARY_PHASE, events: [] };
  const steps = turn.repair ? runRepairLoop(turn, turn.repair) : runTurn(turn);
  // A generator takes no input until it has reached its first `yield`.
  steps.next();
  const run: Running = { start, moves: [], context: start.turn, turn, steps };
  for (const move of moves) advance(run, move);
  return run;
}

function advance(run: Running, move: Move): { need: Need | null; events: TurnEvent[] } {
  const { turn } = run;
  if (move.altered) {
    Object.assign(turn.session, move.altered.session);
    Object.assign(turn.work, move.altered.work);
    run.context = { ...run.context, ...move.altered.turn };
    Object.assign(turn, run.context);
  }
  run.moves.push(move);
  const next = run.steps.next(move.input);
  return { need: next.done ? null : next.value, events: turn.events.splice(0) };
}

/** A program may hand back a harness with, say, another budget. That is kept as part of the move. */
function alterationsIn(harness: Harness, { turn }: Running): Pick<Move, 'altered'> {
  const altered = {
    session: differences(harness.session, turn.session),
    work: differences(harness.work, turn.work),
    turn: differences(harness.turn, turn),
  };
  return Object.values(altered).some((fields) => Object.keys(fields).length > 0) ? { altered } : {};
}

function differences<Fields extends object>(given: Fields, ours: Fields): object {
  const altered: Partial<Fields> = {};
  for (const key in given) {
    if (given[key] !== ours[key] && JSON.stringify(given[key]) !== JSON.stringify(ours[key]))
      altered[key] = given[key];
  }
  return altered;
}

function childOf({ child }: Turn): Pick<Harness, 'child'> {
  if (!child?.origin) return {};
  return { child: { ...child.origin, state: child.state, step: { ...child.step } }, ...childOf(child) };
}

/** Steps assign to these objects, but replace whatever is inside them, so a shallow copy is enough. */
function copyOf({ state, session, work, step, client }: TurnState): TurnState {
  return { state, session: { ...session }, work: { ...work }, step: { ...step }, client };
}
