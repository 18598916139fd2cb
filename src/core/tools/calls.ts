import { fixArguments, fixName, type Correction } from './malformed-calls.ts';
import { CALL_TIME } from '../config/budgets.ts';
import type { ToolDefinition } from '../config/settings.ts';
import type { ReportedStatus, Status } from '../states.ts';
import type { Refusal } from '../workspace-port.ts';

/** A call as the model wrote it: only an intention, and maybe a malformed one. */
export interface RequestedCall {
  tool: string;
  args: string;
  /** Virtual milliseconds that it takes to run, where the script says. */
  takes: number | null;
}

export type Action =
  | { kind: 'shell'; command: string; escalate: string | null }
  | { kind: 'patch'; patch: string }
  | { kind: 'tool'; args: Readonly<Record<string, string>> }
  | { kind: 'invalid'; problem: InvalidReason };

export type InvalidReason =
  | { kind: 'unknown_tool'; offered: string[] }
  | { kind: 'cut_off' | 'not_json' }
  | { kind: 'missing_argument'; name: string };

export interface Call extends RequestedCall {
  id: string;
  action: Action;
  repairs: Correction[];
}

export interface CallResult {
  status: ReportedStatus;
  /** `null` when nothing ran to its end, or it is not known. */
  exitCode: number | null;
  /** Whole. Only the model's copy is cut. */
  stdout: string;
  stderr: string;
  refusals: Refusal[];
}

export function withoutOutput(status: Status): CallResult {
  return { status, exitCode: null, stdout: '', stderr: '', refusals: [] };
}

/** Virtual milliseconds that a call takes, if its command slept for `slept`. */
export function durationOf({ takes }: RequestedCall, slept: number, callTimeout: number): number {
  return Math.min(takes === null ? Math.max(CALL_TIME, slept) : takes + slept, callTimeout);
}

export const BUILT_IN_TOOLS = [
  { name: 'shell', args: ['cmd'], effect: 'write' },
  { name: 'apply_patch', args: ['patch'], effect: 'write' },
] as const;

/** Matches a request to one of the tools that were offered, correcting what is safe to correct. */
export function prepareCall(id: string, requested: RequestedCall, tools: readonly ToolDefinition[]): Call {
  const offered = [...BUILT_IN_TOOLS, ...tools];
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
  const given = (name: string): boolean =>
    builtIn ? typeof values.get(name) === 'string' : (values.get(name) ?? null) !== null;
  const missing = tool.args.find((name) => !given(name));
  if (missing !== undefined) return invalid({ kind: 'missing_argument', name: missing });

  const text = (name: string): string => asText(values.get(name));
  if (!builtIn)
    return call({ kind: 'tool', args: Object.fromEntries(tool.args.map((name) => [name, text(name)])) });
  if (tool.name === 'apply_patch') return call({ kind: 'patch', patch: text('patch') });
  const escalate = values.get('escalate') === true ? '' : given('escalate') ? text('escalate') : null;
  return call({ kind: 'shell', command: text('cmd'), escalate });
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
