/** A real model takes its own steps, so a recording must do without whatever names those of the script. */
import { child, entriesOf, itemsOf, type Tree } from '../../scenario/load/yaml/tree.ts';
import type { Plan, TurnPlan } from '../../scenario/scenario.ts';
import { dataOf, type Data } from '../authoring/written-steps.ts';

const LAYERS = ['neighbours', 'independent'] as const;

/** The keys of a variant that take those things away. `tree` is the scenario as written, and `plan` the same as loaded. */
export function unscripted(tree: Tree, plan: Plan): Data {
  const repair = withoutNamedFindings(child(tree, 'repair'));
  const turns = itemsOf(child(tree, 'turns')).map((turn) => ({
    ...dataOf(turn),
    ...(child(turn, 'repair')?.kind === 'map' && {
      repair: { ...dataOf(child(turn, 'repair')), ...withoutNamedFindings(child(turn, 'repair')) },
    }),
    ...(child(turn, 'decision') && { decision: {} }),
  }));
  return {
    // An honest script would hand off where the real model went on.
    ...(plan.honest && { honest: false }),
    ...(plan.messages && { messages: null }),
    ...(plan.user.actions.length > 0 && { user: { actions: null } }),
    ...(Object.keys(repair).length > 0 && { repair }),
    ...(turns.length > 0 && { turns }),
  };
}

/** The layers of validation that change once those for one finding of the script are gone. */
function withoutNamedFindings(repair: Tree | undefined): Data {
  const changed = LAYERS.flatMap((layer) => {
    const isGeneral = itemsOf(child(repair, layer)).map((each) => !entriesOf(each).has('for'));
    if (isGeneral.every(Boolean)) return [];
    return [[layer, (dataOf(repair)[layer] as unknown[]).filter((_, at) => isGeneral[at])] as const];
  });
  return Object.fromEntries(changed);
}

/** The keys whose loss changes the run, for the instructor to be told of. */
export function keysLeftOut({ user, turns }: Plan): string[] {
  const namesFindings = ({ repair }: TurnPlan, layer: (typeof LAYERS)[number]): boolean =>
    repair?.[layer].some((validator) => validator.for !== null) ?? false;
  return [
    ...(user.actions.length > 0 ? ['user.actions'] : []),
    ...LAYERS.filter((layer) => turns.some((turn) => namesFindings(turn, layer))).map(
      (layer) => `repair.${layer}[].for`,
    ),
    ...(turns.some(({ decision }) => decision?.closes.length) ? ['decision.closes'] : []),
  ];
}
