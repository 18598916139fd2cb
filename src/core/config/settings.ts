import type { Rule } from '../policy/rules.ts';
import type { Text } from '../text.ts';
import { WORKSPACE_ROOT } from '../workspace-port.ts';

export const SANDBOX_MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const;
export type SandboxMode = (typeof SANDBOX_MODES)[number];

export const APPROVAL_POLICIES = ['untrusted', 'on-request', 'never'] as const;
export type ApprovalPolicy = (typeof APPROVAL_POLICIES)[number];

/** Fixed when a turn starts. Times are virtual milliseconds. */
export interface Settings {
  sandbox: SandboxMode;
  approval: ApprovalPolicy;
  reviewer: 'user' | 'guardian';
  rules: readonly Rule[];
  /** More writable folders, absolute. */
  writable: readonly string[];
  network: boolean | readonly string[];
  gate: boolean;
  callTimeout: number;
  env: Readonly<Record<string, string>>;
  /** Tokens that a request may hold before the history is compacted. */
  contextWindow: number;
  /** Tokens of one result that the model is given. */
  outputLimit: number;
  showExitCodes: boolean;
  /** Absolute folder in which commands start, and down to which `AGENTS.md` files are read. */
  directory: string;
  /** False in CI, where nobody can be asked. */
  interactive: boolean;
  /** A JSON Schema that the final message must satisfy. */
  outputSchema: Readonly<Record<string, unknown>> | null;
  /** Commands that the harness runs while finalizing. */
  cleanup: readonly string[];
}

export interface Budgets {
  toolCalls: number;
  /** Virtual milliseconds. */
  time: number;
  tokens: number;
  /** Dollars. */
  cost: number;
  risk: number;
  rounds: number;
  repeats: number;
}

export interface Check {
  id: string;
  run: string;
  /** Stands for CI or production: it decides the ending, but neither model nor gate sees it. */
  hidden: boolean;
  env: Readonly<Record<string, string>>;
  files: Readonly<Record<string, string | null>>;
  /** What it shows that the visible checks cannot. It is for the learner, and the run ignores it. */
  proves?: Text;
}

/** What "done" means. The harness verifies it; the model only claims it. */
export interface Contract {
  checks: readonly Check[];
  /** Globs of the files that may change; `null` for all. */
  scope: readonly string[] | null;
  /** Globs of those that must not; `null` for the test files that exist at the start. */
  protect: readonly string[] | null;
  /** Whether a protected test file may gain tests at its end. */
  addTests?: boolean;
  report: readonly string[];
}

export const TOOL_FAULTS = ['timeout', 'error', 'ok'] as const;

/** A scenario's own tool: a shell command whose arguments arrive as environment variables. */
export interface ToolDefinition {
  name: string;
  description: Text | null;
  args: readonly string[];
  run: string;
  effect: 'read' | 'write' | 'external';
  /** What its first attempts meet, in order. */
  faults: readonly (typeof TOOL_FAULTS)[number][];
}

/** Instructions that enter the context only when a message names them, as in `$release`. */
export interface Skill {
  name: string;
  description: Text | null;
  text: Text;
}

/** What a thread has been told so far. Whatever is not here has its default. */
export interface Configuration {
  settings: Partial<Settings>;
  budgets: Partial<Budgets>;
  done: Partial<Contract>;
}

export const UNCONFIGURED: Configuration = { settings: {}, budgets: {}, done: {} };

export function reconfigure(
  earlier: Configuration,
  { settings, budgets, done }: Configuration,
): Configuration {
  return {
    settings: { ...earlier.settings, ...settings },
    budgets: { ...earlier.budgets, ...budgets },
    done: { ...earlier.done, ...done },
  };
}

export function settingsOf({ settings }: Configuration): Settings {
  return {
    // With nobody watching, the safe default is to write nothing.
    sandbox: settings.interactive === false ? 'read-only' : 'workspace-write',
    approval: 'on-request',
    reviewer: 'user',
    rules: [],
    writable: [],
    network: false,
    gate: true,
    callTimeout: 120_000,
    env: {},
    contextWindow: 400_000,
    outputLimit: 10_000,
    showExitCodes: true,
    directory: WORKSPACE_ROOT,
    interactive: true,
    outputSchema: null,
    cleanup: [],
    ...settings,
  };
}

export function contractOf({ done }: Configuration): Contract {
  return { checks: [], scope: null, protect: null, report: [], ...done };
}
