/** What two runs were given, and where that differs. */
import { both, SIDES, type Both } from '../../analysis/compare/align.ts';
import type { Cause } from '../../analysis/compare/parting.ts';
import { budgetsOf } from '../../core/config/budgets.ts';
import type { Entry } from '../../core/config/entry.ts';
import { contractOf, settingsOf, type Configuration } from '../../core/config/settings.ts';
import { entryOf, isConfigKey } from '../../core/config/table.ts';
import type { Plan, Step } from '../../scenario/scenario.ts';
import { configurationAt } from '../../runs/what-if-plans.ts';
import type { Planned } from './compute.ts';

export type InputGroup =
  | 'task'
  | 'settings'
  | 'budgets'
  | 'contract'
  | 'files'
  | 'script'
  | 'surroundings'
  | 'user'
  | 'interventions';

export interface InputDifference extends Both<unknown> {
  group: InputGroup;
  /** A setting's name, a file's path or a step's id. */
  key: string;
  /** The turn from which it differs. */
  turn: number;
}

const equal = (a: unknown, b: unknown): boolean => a === b || JSON.stringify(a) === JSON.stringify(b);

function differences(group: InputGroup, turn: number, values: Both<object>): InputDifference[] {
  const { a, b } = both((side) => new Map<string, unknown>(Object.entries(values[side])));
  return [...new Set([...a.keys(), ...b.keys()])]
    .map((key) => ({ group, key, turn, a: a.get(key), b: b.get(key) }))
    .filter((difference) => !equal(difference.a, difference.b));
}

export function inputDifferences(runs: Both<Planned>): InputDifference[] {
  const plans = both((side) => runs[side].plan);
  const whole = (group: InputGroup, of: (run: Planned) => object): InputDifference[] =>
    differences(
      group,
      1,
      both((side) => of(runs[side])),
    );
  const turns = Math.max(plans.a.turns.length, plans.b.turns.length);
  const byTurn = Array.from({ length: turns }, (_, index) => turnDifferences(plans, index + 1));
  // Settings carry over, so a difference is listed only for the first turn that has it.
  const isFirstOccurrence = (found: InputDifference): boolean =>
    !byTurn[found.turn - 2]?.some((earlier) => equal({ ...earlier, turn: found.turn }, found));
  return [
    ...byTurn.flat().filter(isFirstOccurrence),
    ...(plans.a.agents ?? []).flatMap(({ name, model }) => {
      const other = plans.b.agents?.find((each) => each.name === name);
      return other ? differences('script', 1, { a: scriptOf(model), b: scriptOf(other.model) }) : [];
    }),
    ...whole('surroundings', ({ plan }) => ({
      agents: plan.agents?.map(({ model: _, ...definition }) => definition),
    })),
    ...whole('files', ({ plan }) => plan.files),
    ...whole('surroundings', ({ plan: { hosts, secrets, tools, skills, memory, compaction } }) => ({
      hosts,
      secrets,
      tools,
      skills,
      memory,
      compaction,
    })),
    ...whole('user', ({ plan }) => ({ ...plan.user, guardian: plan.guardian })),
    ...whole('interventions', ({ spec: { interventions } }) => ({ interventions })),
  ];
}

function turnDifferences(plans: Both<Plan>, turn: number): InputDifference[] {
  const turns = both((side) => plans[side].turns[turn - 1]);
  const task = differences(
    'task',
    turn,
    both((side) => ({ task: turns[side]?.task, from: turns[side]?.from ?? null })),
  );
  if (!turns.a || !turns.b) return task;

  const given = both((side) => configurationAt(plans[side], turn));
  const of = (group: InputGroup, read: (configuration: Configuration) => object): InputDifference[] =>
    differences(group, turn, { a: read(given.a), b: read(given.b) });
  return [
    ...task,
    ...of('settings', settingsOf),
    // Default budgets grow with the budget for calls. Only those that someone set are inputs.
    ...of('budgets', budgetsOf).filter(({ key }) => SIDES.some((side) => key in given[side].budgets)),
    ...of('contract', contractOf),
    ...differences(
      'contract',
      turn,
      both((side) => ({ repair: turns[side]?.repair, decision: turns[side]?.decision })),
    ),
    ...differences('script', turn, { a: scriptOf(turns.a.model), b: scriptOf(turns.b.model) }),
  ];
}

/** Titles, notes and expectations are for the reader: they change nothing in a run. */
function scriptOf(steps: readonly Step[]): object {
  return Object.fromEntries(
    steps.map(({ id, say, reply, branch, next, when, stream, byCode }) => [
      id,
      { reply, say, branch, next, when, stream, byCode },
    ]),
  );
}

/** The groups of inputs that can cause each kind of difference. Settings and budgets say so in their table. */
const INPUTS_BY_CAUSE: Record<Cause, readonly InputGroup[]> = {
  task: ['task'],
  person: ['user', 'interventions'],
  stop: [],
  permission: [],
  reply: ['script', 'interventions'],
  gate: ['contract'],
  checks: ['contract', 'files'],
  result: ['files', 'surroundings'],
  over: ['task', 'interventions'],
  other: [],
};

/** The entry in the table of settings and budgets, if the input is one of those. */
export function entryBehind({ group, key }: InputDifference): Entry | null {
  return (group === 'settings' || group === 'budgets') && isConfigKey(key) ? entryOf(key) : null;
}

/** The differing inputs that could explain this kind of divergence. If only one differs, it is the cause. */
export function inputsBehind(cause: Cause, inputs: readonly InputDifference[]): readonly InputDifference[] {
  if (inputs.length === 1) return inputs;
  return inputs.filter(
    (input) =>
      entryBehind(input)?.affects.some((effect) => effect === cause) ??
      INPUTS_BY_CAUSE[cause].includes(input.group),
  );
}

/** True of two recordings of one task. What a real model replied is an outcome, and nobody's input. */
export function differOnlyInReplies({
  runs,
  inputs,
}: {
  runs: Both<Planned>;
  inputs: readonly InputDifference[];
}): boolean {
  const areRecorded = SIDES.every((side) => runs[side].plan.recorded);
  return areRecorded && inputs.length > 0 && inputs.every(({ group }) => group === 'script');
}
