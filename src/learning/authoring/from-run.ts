/** Writes a run down as a scenario of its own, in which the script says what was said in the run. */
import { isReply, type ReplyEvent } from '../../analysis/calls.ts';
import { childrenOf, endsTask, isMain, stampedLike } from '../../analysis/children.ts';
import { entryOf } from '../../core/config/table.ts';
import type { EventOf, TurnEvent } from '../../core/events.ts';
import { sourceOf, withFile, type Folder } from '../../scenario/load/files/folder.ts';
import { Places } from '../../scenario/load/yaml/places.ts';
import { child, itemsOf, textOf, type Tree } from '../../scenario/load/yaml/tree.ts';
import { departureOf } from '../../runs/lesson.ts';
import type { Intervention } from '../../runs/interventions.ts';
import { readSetup } from '../../scenario/hook-setup.ts';
import { patchBetween } from '../../scenario/patch-between.ts';
import type { Plan } from '../../scenario/scenario.ts';
import { isSettingKey, readWhatIf, type WhatIf } from '../../scenario/what-if.ts';
import { toYaml, typed } from '../../scenario/write/yaml-text.ts';
import { newId } from './new-id.ts';
import { branchTaken, dataOf, replyData, type Data } from './written-steps.ts';

export interface PlayedRun {
  plan: Plan;
  whatIfs: readonly WhatIf[];
  interventions: readonly Intervention[];
  events: readonly TurnEvent[];
}

/** With the name under which each run of a subagent is written, by the id of its call. */
type NamedRun = PlayedRun & { agentNames: Map<string | undefined, string> };

/** Keys that are not copied, since they describe the original's own runs or its place in a course. */
const OMITTED_KEYS = ['summary', 'unit', 'order', 'misconception', 'objectives', 'expect', 'turns', 'user'];
/** The new script holds the model's answers and handoffs word for word, so it must not make them up again. */
const IMPROVISING_KEYS = ['honest', 'messages'];
const JUMPS = ['id', 'branch', 'next', 'when', 'expect', 'overclaims'];

function stepId({ turn, request, parentCall }: TurnEvent, { agentNames }: NamedRun): string {
  const script = agentNames.get(parentCall) ?? (turn > 1 ? `step-${turn}` : 'step');
  return `${script}-${Math.max(1, request)}`;
}

export function scenarioFromRun(original: Folder, played: PlayedRun): Folder {
  const run: NamedRun = { ...played, agentNames: new Map() };
  const { events, plan } = run;
  const tree = new Places(sourceOf(original)).plan(plan.variant);
  const agents = agentsData(child(tree, 'agents'), run);
  const [first, ...later] = [tree, ...itemsOf(child(tree, 'turns'))]
    .slice(0, events.at(-1)?.turn ?? 1)
    .map((turn, index) => turnData(turn, index + 1, run));
  const end = events.at(-1);
  const user = userData(tree, run);
  const text = toYaml({
    ...first,
    id: newId(textOf(child(tree, 'id'))?.trim()),
    ...(plan.agents && { agents }),
    ...(later.length > 0 && { turns: later }),
    ...(Object.keys(user).length > 0 && { user }),
    ...(endsTask(end) && { expect: { ending: end.ending, reason: end.reason } }),
  });
  const { [original.main]: _replaced, ...files } = original.files;
  // A variant may have removed files of the folder.
  const kept = Object.entries(files).filter(([path]) =>
    Object.keys(plan.files).some((each) => `/${path}`.endsWith(`/${each}`)),
  );
  return withFile({ main: 'scenario.yaml', files: Object.fromEntries(kept) }, 'scenario.yaml', text);
}

/** A subagent has one script, so each run of it that went differently becomes an agent of its own. Fills in `agentNames`. */
function agentsData(written: Tree | undefined, run: NamedRun): Data {
  const agents = dataOf(written);
  const nameByScript = new Map<string, string>();
  // A script names the agents that it starts, so those come first.
  const children = [...childrenOf(run.events).values()].toSorted((a, b) => b.depth - a.depth);
  for (const { call, name, events } of children) {
    const tree = child(written, name);
    if (!tree) continue;
    run.agentNames.set(call, name);
    // A scripted action happens the first time that its step is played, so such a run shares its script with none.
    const wasSteered = events.slice(1).some((event) => event.actor === 'user' && !('answer' in event));
    const script = JSON.stringify([name, stepsOf(tree, events, run), wasSteered && call]);
    let saved = nameByScript.get(script);
    if (saved === undefined) {
      saved = name;
      const isTaken = [...nameByScript.values()].includes(name);
      if (isTaken) for (let copy = 2; saved in agents; copy++) saved = `${name}-${copy}`;
      nameByScript.set(script, saved);
    }
    run.agentNames.set(call, saved);
    const model = stepsOf(tree, events, run);
    agents[saved] = { ...dataOf(tree), ...(model.length > 0 && { model }) };
  }
  return agents;
}

function turnData(tree: Tree, turn: number, run: NamedRun): Data {
  const data = dataOf(tree, [...OMITTED_KEYS, ...IMPROVISING_KEYS]);
  for (const whatIf of run.whatIfs.filter((each) => each.turn === turn)) {
    if (whatIf.key === 'hooks') {
      Object.assign(data, hookData(whatIf, data));
      continue;
    }
    const [section = 'settings'] = Object.keys(readWhatIf(whatIf) ?? {});
    data[section] = { ...(data[section] as Data | null), [whatIf.key]: writtenValue(whatIf, run) };
  }
  const steps = stepsOf(
    tree,
    run.events.filter((event) => event.turn === turn && isMain(event)),
    run,
  );
  return steps.length > 0 ? { ...data, model: steps } : data;
}

function hookData({ value }: WhatIf, { files }: Data): Data {
  const { hooks, scripts = {} } = readSetup(value) ?? {};
  return {
    hooks,
    ...(Object.keys(scripts).length > 0 && { files: { ...(files as Data | null), ...scripts } }),
  };
}

function writtenValue({ key, value, turn }: WhatIf, { events }: PlayedRun): unknown {
  if (isSettingKey(key)) return entryOf(key).kind === 'duration' ? `${value}s` : typed(value, key);
  const contract = events.filter(isMain).filter((event) => event.type === 'turn_started')[turn - 1]?.contract;
  return key === 'scope' || key === 'protect' ? contract?.[key] : contract?.checks;
}

function stepsOf(turn: Tree, events: readonly TurnEvent[], run: NamedRun): Data[] {
  const written = new Map(
    itemsOf(child(turn, 'model')).map((step) => [textOf(child(step, 'id'))?.trim(), step]),
  );
  const leftAt = departureOf(run.plan, run.events, run.interventions, run.whatIfs) ?? Infinity;
  const played = events.flatMap((event): { step: Data; leadsOn: string[] }[] => {
    // A scripted user cannot edit a file, so the model makes the same change.
    if (event.type === 'file_edited')
      return [{ step: { id: `edit-${event.seq}`, patch: patchOf(event) }, leadsOn: [] }];
    if (!isReply(event)) return [];
    const after = events.filter(({ request, seq }) => request === event.request && seq > event.seq);
    const source = written.get(event.step ?? undefined);
    // Drop a step's note once the run has left the author's script, since it may no longer be true.
    const stale = (after.at(-1) ?? event).seq >= leftAt ? ['note'] : [];
    const said = withAgentNames(
      event.step !== null && source ? dataOf(source, [...JUMPS, ...stale]) : replyData(event),
      event,
      run,
    );
    // The commentary may begin with an answer to a message.
    const say = event.say !== null && { say: event.say };
    return [{ step: { id: stepId(event, run), ...said, ...say }, leadsOn: after.flatMap(branchTaken) }];
  });
  return played.map(({ step, leadsOn }, at) => {
    const next = played[at + 1]?.step.id;
    const branches = next === undefined ? [] : leadsOn.map((status) => [status, next] as const);
    return branches.length > 0 ? { ...step, branch: Object.fromEntries(branches) } : step;
  });
}

/** Makes a step's delegations name the agents under which their runs are written. */
function withAgentNames(step: Data, reply: ReplyEvent, { agentNames }: NamedRun): Data {
  if (reply.type !== 'calls_requested') return step;
  const renamed = ({ call: _, start: _start, ...rest }: Data, agent: string, task: string): Data => ({
    ...rest,
    delegate: { agent, task },
  });
  const named = (written: Data, at: number): Data => {
    const { id, action } = reply.calls[at] ?? {};
    return action?.kind === 'delegate'
      ? renamed(written, agentNames.get(id) ?? action.agent, action.task)
      : written;
  };
  return Array.isArray(step.calls) ? { ...step, calls: (step.calls as Data[]).map(named) } : named(step, 0);
}

const patchOf = ({ changes }: EventOf<'file_edited'>): string =>
  patchBetween(changes.map(({ path, before, after }) => ({ path, before, after: after ?? '' }))) ?? '';

function userData(tree: Tree, run: NamedRun): Data {
  const { events } = run;
  const scripted = itemsOf(child(child(tree, 'user'), 'actions')).map((action) => dataOf(action));
  const approvals = events.flatMap((event) =>
    'answer' in event && event.actor === 'user' ? [event.answer] : [],
  );
  const replies = events.filter(isReply);
  const actions = events.flatMap((event) => {
    const inTurn =
      event.actor === 'user' ? stampedLike(replies, event).filter(({ turn }) => turn === event.turn) : [];
    const during = inTurn.findLast(({ seq }) => seq < event.seq) ?? inTurn[0];
    // Only a script changes settings, and the event no longer holds them as they are written.
    const written = scripted.find((each) => each.during === during?.step && 'settings' in each);
    const action = event.type === 'settings_changed' ? written : actionOf(event);
    return during && action ? [{ ...action, during: stepId(during, run) }] : [];
  });
  return { ...(approvals.length > 0 && { approvals }), ...(actions.length > 0 && { actions }) };
}

function actionOf(event: TurnEvent): Data | null {
  switch (event.type) {
    case 'input_queued':
      return { say: event.text };
    case 'interrupt_requested':
      return { interrupt: true };
    case 'tool_disconnected':
      return { disconnect: event.tool };
    case 'account_changed':
      return { account: event.account };
    default:
      return null;
  }
}
