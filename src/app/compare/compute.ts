/** Whole runs, computed in the worker without pausing for the learner. */
import { endsTask } from '../../analysis/children.ts';
import { anchorTracker } from '../../analysis/anchors.ts';
import type { EventOf, TurnEvent } from '../../core/events.ts';
import type { Ending } from '../../core/states.ts';
import { answersIn, type Intervention } from '../../runs/interventions.ts';
import type { Plan, Scenario } from '../../scenario/scenario.ts';
import { withWhatIfs } from '../../runs/what-if-plans.ts';
import { askEngine } from '../engine/engine.ts';
import { sharedWork } from '../engine/shared-work.ts';
import { playLink } from '../routing/route.ts';
import { writeRun, type RunSpec } from '../routing/run-spec.ts';

/** A run before it is computed. */
export interface Planned {
  spec: RunSpec;
  /** With the what-ifs in it. */
  plan: Plan;
}

export interface Computed extends Planned {
  events: readonly TurnEvent[];
  anchors: readonly string[];
  /** `null` while the learner still holds the model's seat. */
  end: EventOf<'turn_ended'> | null;
  /** A place where the learner acted, and which the run never reaches. */
  lostPlace: string | null;
  /** The answers that the scenario gave to approvals in the learner's stead. */
  answers: readonly Intervention[];
}

/** `null` if the scenario has no such variant. */
export function planned({ plans }: Scenario, spec: RunSpec): Planned | null {
  const plan = plans.find(({ variant }) => variant === spec.variant);
  return plan ? { spec, plan: withWhatIfs(plan, spec.whatIfs) } : null;
}

export async function compute({ spec, plan }: Planned, signal: AbortSignal): Promise<Computed> {
  const { interventions } = spec;
  const events: TurnEvent[] = [];
  const onEvent = (event: TurnEvent): void => void events.push(event);
  const { waiting } = await askEngine('wholeRun', { plan, interventions }, { onEvent, signal });
  const anchors = events.map(anchorTracker());
  const last = events.at(-1);
  return {
    spec,
    plan,
    events,
    anchors,
    end: !waiting && endsTask(last) ? last : null,
    lostPlace: interventions.find(({ at }) => !anchors.includes(at))?.at ?? null,
    answers: answersIn(events, anchors).filter(
      ({ at }) => !interventions.some((made) => made.kind === 'answer' && made.at === at),
    ),
  };
}

/** How the turns before the last one ended. The run's own ending says nothing of them. */
export function earlierEndings({ events, end }: Computed): Ending[] {
  return events.flatMap((event) => (endsTask(event) && event !== end ? [event.ending] : []));
}

const remembered = new WeakMap<Scenario, Map<string, Promise<Computed>>>();

/** Computes a run, and caches it while the scenario is open. The same inputs always give the same run. */
export function computeOnce(scenario: Scenario, run: Planned, signal: AbortSignal): Promise<Computed> {
  const runs = remembered.get(scenario) ?? new Map<string, Promise<Computed>>();
  remembered.set(scenario, runs);
  return sharedWork(runs, writeRun(run.spec), () => compute(run, signal), signal);
}

/** The player pauses at every approval, so the link answers those on the way as this run did. */
export function linkIntoPlayer({ spec, anchors, answers }: Computed, { seq }: TurnEvent): string {
  const place = ({ at }: Intervention): number => anchors.indexOf(at);
  const onTheWay = answers.filter((answer) => place(answer) < seq);
  const interventions = [...spec.interventions, ...onTheWay].toSorted((a, b) => place(a) - place(b));
  return playLink({ ...spec, interventions }, anchors[seq] ?? null);
}
