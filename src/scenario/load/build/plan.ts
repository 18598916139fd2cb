import type { Check, Contract } from '../../../core/config/settings.ts';
import { BUILT_IN_TOOLS } from '../../../core/tools/calls.ts';
import type { Hosts } from '../../../workspace/hosts.ts';
import type { AgentPlan, Plan, TurnPlan, UserAction } from '../../scenario.ts';
import { checkScripts, settingsFor, workflowOf } from './agents.ts';
import { buildMessages } from './messages.ts';
import { loopBuilder, type Loop } from './rounds.ts';
import { buildScript } from './script.ts';
import { mistake } from '../../mistake.ts';
import type { WrittenScenario, WrittenTurn } from '../../schema/scenario.ts';
import type { WrittenDone } from '../../schema/settings.ts';
import { ACTION_KINDS, type WrittenAction } from '../../schema/surroundings.ts';
import type { Reporter } from './reporter.ts';

/** Turns what the schema accepted into a plan, and checks what it cannot: that names refer to something. */
export function buildPlan(
  written: WrittenScenario,
  about: Pick<Plan, 'variant' | 'title' | 'recorded'>,
  reporter: Reporter,
): Plan {
  const firstId = written.ids?.turn ?? 'turn_001';
  const later = written.turns ?? [];
  const report = [written, ...later].flatMap(({ done }) => done?.report ?? []);
  const buildLoop = loopBuilder([written, ...later]);
  const build = (turn: WrittenTurn, id: string, here: Reporter): TurnPlan => ({
    ...buildTurn(turn, id, report, here),
    ...buildLoop(turn, here),
  });
  const turns: Plan['turns'] = [
    build(written, firstId, reporter),
    ...later.map((turn, index) => build(turn, laterTurnId(firstId, index + 1), reporter.at('turns', index))),
  ];
  const agents = Object.entries(written.agents ?? {}).map(([name, agent]): AgentPlan => ({
    name,
    description: agent.description ?? null,
    ...buildWork(agent, agent.done?.report ?? [], reporter.at('agents', name)),
  }));
  checkScripts(written, reporter);
  const stepIds = new Set([...turns, ...agents].flatMap(({ model }) => model.map(({ id }) => id)));
  const toolNames = new Set([...Object.keys(written.tools ?? {}), ...BUILT_IN_TOOLS.map(({ name }) => name)]);
  const files = written.files ?? {};
  reportFilesUsedAsFolders(Object.keys(files), reporter.at('files'));

  return {
    ...about,
    thread: written.ids?.thread ?? 'thread_001',
    files,
    hosts: buildHosts(written.hosts ?? {}),
    tools: Object.entries(written.tools ?? {}).map(([name, { description, args, run, effect, faults }]) => ({
      name,
      description: description ?? null,
      args: args ?? [],
      run,
      effect: effect ?? 'read',
      faults: faults ?? [],
    })),
    skills: Object.entries(written.skills ?? {}).map(([name, { description, text }]) => ({
      name,
      description: description ?? null,
      text,
    })),
    memory: written.memory ?? [],
    ...(agents.length > 0 && { agents }),
    ...(written.secrets && { secrets: written.secrets }),
    compaction: written.compaction ?? null,
    ...(typeof written.honest === 'boolean' && { honest: written.honest }),
    ...(written.messages && { messages: buildMessages(written.messages, turns, reporter.at('messages')) }),
    turns,
    user: {
      approvals: written.user?.approvals ?? [],
      actions: (written.user?.actions ?? []).map((action, index) => {
        const here = reporter.at('user', 'actions', index);
        here.mustChoose('action', action, ACTION_KINDS);
        here.at('during').mustName('step', action.during, stepIds);
        if (action.disconnect !== undefined)
          here.at('disconnect').mustName('tool', action.disconnect, toolNames);
        return buildAction(action);
      }),
    },
    guardian: (written.guardian ?? []).map(({ answer, rationale }) => ({
      answer,
      rationale: rationale ?? null,
    })),
    expect: written.expect
      ? { ending: written.expect.ending ?? null, reason: written.expect.reason ?? null }
      : null,
  };
}

function buildTurn(
  turn: WrittenTurn,
  id: string,
  report: readonly string[],
  reporter: Reporter,
): Omit<TurnPlan, keyof Loop> {
  const { settings, ...work } = buildWork(turn, report, reporter);
  const hooks = turn.hooks && { hooks: turn.hooks };
  return { id, task: turn.task, settings: { ...settings, ...hooks }, ...work, from: turn.from ?? null };
}

/** What a turn and a subagent have in common. */
function buildWork(
  { settings, budgets, done, model }: Pick<WrittenTurn, 'settings' | 'budgets' | 'done' | 'model'>,
  report: readonly string[],
  reporter: Reporter,
): Omit<AgentPlan, 'name' | 'description'> {
  return {
    settings: { ...settingsFor(model), ...settings },
    budgets: budgets ?? {},
    done: buildContract(done ?? {}, reporter.at('done')),
    ...workflowOf(model),
    model: buildScript(model, report, reporter.at('model')),
  };
}

/** `turn_007` is followed by `turn_008`, and `intro` by `intro_2`. */
function laterTurnId(first: string, by: number): string {
  const digits = /\d{1,9}$/.exec(first)?.[0];
  if (digits === undefined) return `${first}_${by + 1}`;
  return first.slice(0, -digits.length) + String(Number(digits) + by).padStart(digits.length, '0');
}

function buildContract({ checks, ...rest }: WrittenDone, reporter: Reporter): Partial<Contract> {
  if (checks === undefined) return rest;
  const writtenIds = checks.map(({ id }) => id);
  reporter.at('checks').mustBeUnique('check', writtenIds);
  const taken = new Set(writtenIds);
  const nameAfter = (command: string): string => {
    // The same command may stand twice, as when a hidden check repeats it in another environment.
    let id = command;
    for (let copy = 2; taken.has(id); copy += 1) id = `${command} (${copy})`;
    taken.add(id);
    return id;
  };
  return {
    ...rest,
    checks: checks.map(({ id, run, hidden = false, env = {}, files = {}, proves }): Check => ({
      id: id ?? nameAfter(run.trim()),
      run,
      hidden,
      env,
      files,
      ...(proves !== undefined && { proves }),
    })),
  };
}

function buildHosts(hosts: NonNullable<WrittenScenario['hosts']>): Hosts {
  return Object.fromEntries(
    Object.entries(hosts).map(([host, pages]) => [
      host,
      Object.fromEntries(
        Object.entries(pages).map(([path, page]) => [path, { status: 200, body: '', takes: 0, ...page }]),
      ),
    ]),
  );
}

function buildAction({ during, say, settings, disconnect, account }: WrittenAction): UserAction {
  if (say !== undefined) return { during, kind: 'say', text: say };
  if (settings !== undefined) return { during, kind: 'settings', settings };
  if (disconnect !== undefined) return { during, kind: 'disconnect', tool: disconnect };
  if (account !== undefined) return { during, kind: 'account', account };
  return { during, kind: 'interrupt' };
}

export function reportFilesUsedAsFolders(paths: readonly string[], reporter: Reporter): void {
  const files = new Set(paths);
  for (const path of paths) {
    for (const { index } of path.matchAll(/\//g)) {
      const folder = path.slice(0, index);
      if (files.has(folder)) reporter.at(path).report(mistake('fileUsedAsFolder', { file: folder, path }));
    }
  }
}
