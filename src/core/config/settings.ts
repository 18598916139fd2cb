import type { Text } from '../text.ts';
import { withDefaults, type ValuesOf } from './entry.ts';
import { SETTINGS, type BUDGETS } from './table.ts';

/** Locked when a turn starts. Times are virtual milliseconds. */
export interface Settings extends ValuesOf<typeof SETTINGS> {}

/** What a turn may spend before the harness stops it. */
export interface Budgets extends ValuesOf<typeof BUDGETS> {}

export const SANDBOX_MODES = SETTINGS.sandbox.choices;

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

/** A subagent that the model can hand a task to. Its configuration can only narrow its parent's. */
export interface AgentDefinition extends Configuration {
  name: string;
  description: Text | null;
  /** Whether code decides some of its steps. */
  workflow?: boolean;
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
  return withDefaults(SETTINGS, settings);
}

export function contractOf({ done }: Configuration): Contract {
  return { checks: [], scope: null, protect: null, report: [], ...done };
}
