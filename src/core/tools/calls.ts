import type { Correction } from './malformed-calls.ts';
import { CALL_TIME } from '../config/budgets.ts';
import type { AgentDefinition, Settings, ToolDefinition } from '../config/settings.ts';
import type { ReportedStatus, Status } from '../states.ts';
import type { Refusal } from '../workspace-port.ts';
import type { PlanItem } from './plan.ts';

/** A call as the model wrote it: only an intention, and maybe a malformed one. */
export interface RequestedCall {
  tool: string;
  args: string;
  /** Virtual milliseconds that it takes to run, where the script says. */
  takes: number | null;
  /** For a scripted subagent: the step at which this run of it begins. The harness does not read it. */
  start?: string;
}

export type Action =
  | { kind: 'shell'; command: string; escalate: string | null }
  | { kind: 'patch'; patch: string }
  | { kind: 'tool'; args: Readonly<Record<string, string>> }
  | { kind: 'delegate'; agent: string; task: string }
  | { kind: 'plan'; items: readonly PlanItem[] }
  | { kind: 'invalid'; problem: InvalidReason };

export type InvalidReason =
  | { kind: 'unknown_tool'; offered: string[] }
  | { kind: 'unknown_agent'; agent: string; offered: string[] }
  | { kind: 'cut_off' | 'not_json' | 'not_a_plan' }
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

/** A tool that the harness itself provides. */
export interface HarnessTool extends Pick<ToolDefinition, 'name' | 'args' | 'effect'> {
  /** Those that `delegate` can start. */
  agents?: readonly Pick<AgentDefinition, 'name' | 'description'>[];
}

/** Every turn has these. */
export const BUILT_IN_TOOLS: readonly HarnessTool[] = [
  { name: 'shell', args: ['cmd'], effect: 'write' },
  { name: 'apply_patch', args: ['patch'], effect: 'write' },
];
export const PLAN_TOOL: HarnessTool = { name: 'update_plan', args: ['plan'], effect: 'write' };
export const DELEGATE_TOOL: HarnessTool = { name: 'delegate', args: ['agent', 'task'], effect: 'write' };

export function harnessToolsOf(turn: {
  settings: Partial<Settings>;
  agents?: HarnessTool['agents'];
}): HarnessTool[] {
  const { settings, agents = [] } = turn;
  return [
    ...BUILT_IN_TOOLS,
    ...(settings.planTool ? [PLAN_TOOL] : []),
    ...(agents.length > 0 ? [{ ...DELEGATE_TOOL, agents }] : []),
  ];
}
