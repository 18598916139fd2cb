/** A real model's run, as a variant that plays the same without the model. */
import { childrenOf, endsTask, isMain, type Child } from '../../analysis/children.ts';
import type { TurnEvent } from '../../core/events.ts';
import { child, type Tree } from '../../scenario/load/yaml/tree.ts';
import type { Plan, Recorded, TurnPlan } from '../../scenario/scenario.ts';
import { dataOf, type Data } from '../authoring/written-steps.ts';
import { scriptOf } from './script.ts';
import { unscripted } from './unscripted.ts';

export interface Recording {
  recorded: Recorded;
  events: readonly TurnEvent[];
}

export const recordingId = (number: number): string => `recorded-${number}`;

/** `tree` is the scenario as written, and `plan` the same as loaded. */
export function variantOf(
  number: number,
  { recorded, events: log }: Recording,
  tree: Tree,
  plan: Plan,
): Data {
  const runs = namedRuns(log);
  const events = log.map((event) => withStarts(event, runs));
  const { turns: later = [], ...changes } = unscripted(tree, plan) as { turns?: Data[] };
  const [first, ...turns] = [{}, ...later].map((written, at) => {
    const own = events.filter((event) => event.turn === at + 1 && isMain(event));
    return withScript(written, plan.turns[at], scriptOf(own, at === 0 ? 'step' : `step-${at + 1}`));
  });
  const agents = (plan.agents ?? []).flatMap((agent) => {
    const script = [...runs.values()]
      .filter(({ name }) => name === agent.name)
      .flatMap(({ call, prefix }) =>
        scriptOf(
          events.filter(({ parentCall }) => parentCall === call),
          prefix,
        ),
      );
    const written = dataOf(child(child(tree, 'agents'), agent.name));
    return script.length > 0 ? [[agent.name, withScript(written, agent, script)] as const] : [];
  });
  const end = events.at(-1);
  return {
    id: recordingId(number),
    // The number comes first, since a long name is cut short on a button.
    title: `#${number} ${recorded.model}`,
    recorded,
    ...(endsTask(end) && { expect: { ending: end.ending, reason: end.reason } }),
    ...changes,
    ...first,
    ...(turns.length > 0 && { turns }),
    ...(agents.length > 0 && { agents: Object.fromEntries(agents) }),
  };
}

/** A turn in which the model was never asked keeps its old script, which the replay will not reach either. */
function withScript(written: Data, before: Pick<TurnPlan, 'settings'> | undefined, model: Data[]): Data {
  if (model.length === 0) return written;
  // The old script may have been the only reason why the plan tool was offered.
  const settings = before?.settings.planTool && {
    settings: { ...(written['settings'] as Data | null), planTool: true },
  };
  const { model: _, ...kept } = written;
  return { ...kept, ...settings, model };
}

type NamedRun = Pick<Child, 'call' | 'name'> & { prefix: string };

/** The runs of one subagent stand one after another in its script, each under a prefix of its own. */
function namedRuns(events: readonly TurnEvent[]): Map<string, NamedRun> {
  const asked = [...childrenOf(events).values()].filter((run) => scriptOf(run.events, '').length > 0);
  return new Map(
    asked.map(({ call, name }, at) => {
      const earlier = asked.slice(0, at).filter((run) => run.name === name).length;
      return [call, { call, name, prefix: earlier === 0 ? name : `${name}-${earlier + 1}` }];
    }),
  );
}

function withStarts(event: TurnEvent, runs: ReadonlyMap<string, NamedRun>): TurnEvent {
  if (event.type !== 'calls_requested') return event;
  const calls = event.calls.map(({ start: _, ...call }) => {
    const run = runs.get(call.id);
    return run && run.prefix !== run.name ? { ...call, start: `${run.prefix}-1` } : call;
  });
  return { ...event, calls };
}
