import { anchorTracker } from '../analysis/anchors.ts';
import type { PersonPort } from '../core/driver.ts';
import type { Interjection, Need } from '../core/protocol.ts';
import { isEnding, type Answer, type State } from '../core/states.ts';
import type { Snapshot, WorkspacePort } from '../core/workspace-port.ts';
import { applySplice, type Act, type Intervention } from './interventions.ts';
import type { Plan } from '../scenario/scenario.ts';
import type { Seat } from './seat.ts';

/** How far the scenario's `user` and `guardian` have got. It is saved with the thread. */
export interface PersonMemory {
  approvals: number;
  reviews: number;
  /** Positions in `user.actions`. */
  done: number[];
}

interface PersonOptions {
  memory: PersonMemory;
  interventions: readonly Intervention[];
  /** Whether a learner is there to be asked. */
  attended: boolean;
  seat: Seat;
  workspace(): WorkspacePort;
  onEvent: PersonPort['watch'];
}

const nthOrLast = <Item>(list: readonly Item[], n: number): Item | undefined =>
  list[Math.min(n, list.length - 1)];

/** What the scenario's person would answer after that many earlier approvals. */
export function scriptedAnswer({ user }: Plan, earlier: number): Answer {
  return nthOrLast(user.approvals, earlier) ?? 'deny';
}

/** The scenario's person and guardian, with the learner's interventions laid over them. */
export function scriptedPerson(plan: Plan, options: PersonOptions): PersonPort {
  const { memory, interventions, attended, seat } = options;
  const anchorOf = anchorTracker();
  const due: Act[] = [];
  let answer: Answer | null = null;

  /**
   * Carries out one of the learner's acts. An answer, or a move in the model's seat, is stored until the
   * harness asks for it. Any other act is returned, to take effect at once.
   */
  function carryOut(act: Act, snapshot: Snapshot): Interjection | null {
    switch (act.kind) {
      case 'say':
      case 'interrupt':
        return act;
      case 'edit': {
        const workspace = options.workspace();
        const before = new Map(Object.entries(workspace.files(snapshot))).get(act.path) ?? '';
        return { kind: 'edit', ...workspace.overlay(snapshot, { [act.path]: applySplice(before, act) }) };
      }
      case 'take_seat':
      case 'hand_back':
        seat.taken = act.kind === 'take_seat';
        return { kind: 'seat', taken: seat.taken };
      case 'answer':
        answer = act.answer;
        return null;
      default:
        seat.move = act;
        return null;
    }
  }

  return {
    watch(event, harness) {
      options.onEvent(event, harness);
      const anchor = anchorOf(event);
      // An answer or a move is good only for the question that it follows.
      if (event.type === 'approval_requested' || event.type === 'confirmation_requested') answer = null;
      if (event.type === 'context_built') seat.move = null;
      due.push(...interventions.filter(({ at }) => at === anchor));
      // Drop the interventions that came too late for this turn, so that they do not affect the next one.
      if (isEnding(event.state) && !event.agent) due.length = 0;
    },

    interject(harness) {
      for (let act = due.shift(); act; act = due.shift()) {
        const interjection = carryOut(act, harness.session.snapshot);
        if (interjection) return interjection;
      }
      const { need, child } = harness;
      const acting = child ? [harness, child] : [harness];
      const underWay = acting.filter(({ state }) => isUnderWay(state, need)).map(({ step }) => step.name);
      const { actions } = plan.user;
      const next = actions.findIndex(
        ({ during }, at) => underWay.includes(during) && !memory.done.includes(at),
      );
      if (next >= 0) memory.done.push(next);
      return actions[next] ?? null;
    },

    approve(reviewer) {
      if (reviewer === 'guardian') {
        const review = memory.reviews++;
        return nthOrLast(plan.guardian, review) ?? { answer: scriptedAnswer(plan, review), rationale: null };
      }
      const given = answer ?? (attended ? null : scriptedAnswer(plan, memory.approvals));
      if (given) memory.approvals++;
      return given && { answer: given, rationale: null };
    },
  };
}

/**
 * Whether it is time for a user action scripted `during` this step: while its tool runs, or, if none runs,
 * while its result is recorded or its claim is verified.
 */
function isUnderWay(state: State, need: Need | null): boolean {
  return (state === 'executing' && need !== null) || state === 'recording' || state === 'verifying';
}
