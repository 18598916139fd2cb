import { anchorTracker } from '../analysis/anchors.ts';
import type { PersonPort } from '../core/driver.ts';
import type { TurnEvent } from '../core/events.ts';
import type { Harness } from '../core/harness.ts';
import type { Interjection } from '../core/protocol.ts';
import { isEnding, type Answer } from '../core/states.ts';
import type { Plan } from './scenario.ts';

/** Something that the learner did, right after the event that `at` names. */
export type Intervention = { at: string } & (
  { kind: 'answer'; answer: Answer } | { kind: 'say'; text: string } | { kind: 'interrupt' }
);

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
  onEvent(event: TurnEvent): void;
}

const nthOrLast = <Item>(list: readonly Item[], n: number): Item | undefined =>
  list[Math.min(n, list.length - 1)];

/** What the scenario's person would answer after that many earlier approvals. */
export function scriptedAnswer({ user }: Plan, earlier: number): Answer {
  return nthOrLast(user.approvals, earlier) ?? 'deny';
}

/** The scenario's person and guardian, with the learner's interventions laid over them. */
export function scriptedPerson(plan: Plan, options: PersonOptions): PersonPort {
  const { memory, interventions, attended } = options;
  const anchorOf = anchorTracker();
  const due: Interjection[] = [];
  let answer: Answer | null = null;

  return {
    watch(event) {
      options.onEvent(event);
      const anchor = anchorOf(event);
      const here = interventions.filter(({ at }) => at === anchor);
      if (event.type === 'approval_requested')
        answer = here.findLast((intervention) => intervention.kind === 'answer')?.answer ?? null;
      due.push(...here.filter((intervention) => intervention.kind !== 'answer'));
      // What came too late for one turn must not strike the next.
      if (isEnding(event.state)) due.length = 0;
    },

    interject(harness) {
      if (due.length > 0) return due.shift() ?? null;
      if (!isUnderWay(harness)) return null;
      const { actions } = plan.user;
      const next = actions.findIndex(
        ({ during }, at) => during === harness.step.name && !memory.done.includes(at),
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

/** "During" a step is while its tool runs; failing that, the last moment before it is over. */
function isUnderWay({ state, need }: Harness): boolean {
  return (state === 'executing' && need !== null) || state === 'recording' || state === 'verifying';
}
