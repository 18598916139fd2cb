/** What a plan's scripts need of the harness beyond the shell: subagents, a plan tool, steps by code. */
import type { Settings } from '../../../core/config/settings.ts';
import { DELEGATE_TOOL, PLAN_TOOL } from '../../../core/tools/calls.ts';
import { mistake } from '../../mistake.ts';
import type { WrittenScenario } from '../../schema/scenario.ts';
import type { WrittenStep } from '../../schema/steps.ts';
import type { Reporter } from './reporter.ts';

const callsOf = (step: WrittenStep): readonly Pick<WrittenStep, 'plan' | 'delegate' | 'start'>[] =>
  step.calls ?? [step];

/** A script that keeps a plan is offered the tool for it. */
export function settingsFor(script: readonly WrittenStep[]): Partial<Settings> {
  return script.flatMap(callsOf).some(({ plan }) => plan) ? { planTool: true } : {};
}

export function workflowOf(script: readonly WrittenStep[]): { workflow?: true } {
  return script.some(({ by }) => by === 'code') ? { workflow: true } : {};
}

/** Reports a `delegate` to nobody, a step by code in a repair loop, and a tool that hides the harness's own. */
export function checkScripts(written: WrittenScenario, reporter: Reporter): void {
  const agents = Object.entries(written.agents ?? {});
  const scripts = [
    { script: written, here: reporter },
    ...(written.turns ?? []).map((script, index) => ({ script, here: reporter.at('turns', index) })),
    ...agents.map(([name, script]) => ({ script, here: reporter.at('agents', name) })),
  ];
  const names = new Set(agents.map(([name]) => name));
  for (const { script, here } of scripts) {
    const isRepairLoop = Boolean(
      ('repair' in script && script.repair) || ('decision' in script && script.decision),
    );
    for (const [index, step] of script.model.entries()) {
      if (step.by === 'code' && isRepairLoop)
        here.at('model', index, 'by').report(mistake('codeInRepairLoop'));
      for (const [position, { delegate, start }] of callsOf(step).entries()) {
        if (!delegate) continue;
        const { agent } = delegate;
        const place = here.at('model', index, ...(step.calls ? ['calls', position] : []));
        if (names.size === 0) place.at('delegate', 'agent').report(mistake('noAgents', { name: agent }));
        else place.at('delegate', 'agent').mustName('agent', agent, names);
        const steps = names.has(agent) ? written.agents?.[agent]?.model : undefined;
        if (start && steps)
          place.at('start').mustName('step', start, new Set(steps.map(({ id = '' }) => id)));
      }
    }
  }

  const keepsPlan = scripts.some(
    ({ script }) => ({ ...settingsFor(script.model), ...script.settings }).planTool,
  );
  const taken = [...(names.size > 0 ? [DELEGATE_TOOL] : []), ...(keepsPlan ? [PLAN_TOOL] : [])];
  for (const { name } of taken)
    if (written.tools?.[name]) reporter.at('tools', name).report(mistake('toolNameTaken', { name }));
}
