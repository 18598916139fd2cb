import type { ToolDefinition } from '../config/settings.ts';
import {
  BUILT_IN_TOOLS,
  PLAN_TOOL,
  type Action,
  type Call,
  type InvalidReason,
  type RequestedCall,
} from './calls.ts';
import { fixArguments, fixName, type Correction } from './malformed-calls.ts';
import { readPlanItems } from './plan.ts';

/** Matches a request to one of the tools that were offered, correcting what is safe to correct. */
export function prepareCall(
  id: string,
  requested: RequestedCall,
  tools: readonly ToolDefinition[],
  harnessTools = BUILT_IN_TOOLS,
): Call {
  const offered = [...harnessTools, ...tools];
  const tool = fixName(requested.tool, offered);
  const repairs: Correction[] = [];
  const call = (action: Action): Call => ({
    ...requested,
    id,
    tool: tool?.name ?? requested.tool,
    action,
    repairs,
  });
  const invalid = (problem: InvalidReason): Call => call({ kind: 'invalid', problem });

  if (!tool) return invalid({ kind: 'unknown_tool', offered: offered.map(({ name }) => name) });
  if (tool.name !== requested.tool) repairs.push({ of: 'name', from: requested.tool, to: tool.name });

  const parsed = fixArguments(requested.args);
  if ('problem' in parsed) return invalid({ kind: parsed.problem });
  if (parsed.corrected)
    repairs.push({ of: 'arguments', from: requested.args, to: JSON.stringify(parsed.values) });

  const values = new Map(Object.entries(parsed.values));
  const builtIn = !('run' in tool);
  if (tool === PLAN_TOOL) {
    const items = readPlanItems(values.get('plan'));
    return items ? call({ kind: 'plan', items }) : invalid({ kind: 'not_a_plan' });
  }
  const given = (name: string): boolean =>
    builtIn ? typeof values.get(name) === 'string' : (values.get(name) ?? null) !== null;
  const missing = tool.args.find((name) => !given(name));
  if (missing !== undefined) return invalid({ kind: 'missing_argument', name: missing });

  const text = (name: string): string => asText(values.get(name));
  if (!builtIn)
    return call({ kind: 'tool', args: Object.fromEntries(tool.args.map((name) => [name, text(name)])) });
  if (tool.agents) {
    const [agent, agents] = [text('agent'), tool.agents.map(({ name }) => name)];
    if (!agents.includes(agent)) return invalid({ kind: 'unknown_agent', agent, offered: agents });
    return call({ kind: 'delegate', agent, task: text('task') });
  }
  if (tool.name === 'apply_patch') return call({ kind: 'patch', patch: text('patch') });
  const escalate = values.get('escalate') === true ? '' : given('escalate') ? text('escalate') : null;
  return call({ kind: 'shell', command: text('cmd'), escalate });
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
