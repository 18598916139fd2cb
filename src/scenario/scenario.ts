import type { ReportedFinding } from '../core/repair-loop/reported-finding.ts';
import type { Secrets } from '../core/policy/leaks.ts';
import type { RepairPolicy } from '../core/repair-loop/state.ts';
import type {
  AgentDefinition,
  Budgets,
  Contract,
  Settings,
  Skill,
  ToolDefinition,
} from '../core/config/settings.ts';
import type { Answer, Ending, Reason, Status } from '../core/states.ts';
import type { Text } from '../core/text.ts';
import type { Hosts } from '../workspace/hosts.ts';
import type { Condition } from './condition.ts';
import type { Lab } from './lab.ts';
import type { GuidedLesson } from './lesson.ts';
import type { Question } from './quiz.ts';

export type { Condition };

/**
 * A scenario as loaded: validated, its workspace folder read, each variant merged, times in
 * milliseconds. It is plain JSON, so the page plays it without the YAML parser or the schema.
 */
export interface Scenario {
  version: 1;
  id: string;
  title: Text;
  summary: Text | null;
  /** The part of a course that it belongs to, and its place in the whole. */
  unit: Text | null;
  order: number | null;
  /** Set if the lesson comes in several editions. `of` is the id of the original, which itself has none. */
  edition?: { name: Text; of?: string };
  /** The belief that it sets out to break. */
  misconception: Text | null;
  objectives: readonly Text[];
  lesson?: GuidedLesson;
  lab?: Lab;
  /** Translations of text that the model reads, which is each one's first language. No run reads them. */
  translations?: readonly Text[];
  quiz: readonly Question[];
  /** The scenario as written comes first, then its variants. */
  plans: [Plan, ...Plan[]];
  /** Set by the page on a scenario that came in a link. */
  linked?: boolean;
}

/** All that one run needs. */
export interface Plan {
  /** `null` for the scenario as written. */
  variant: string | null;
  title: Text | null;
  /** Set if the script is what a real model once replied. */
  recorded?: Recorded;
  thread: string;
  files: Readonly<Record<string, string>>;
  hosts: Hosts;
  tools: readonly ToolDefinition[];
  skills: readonly Skill[];
  memory: readonly Text[];
  agents?: readonly AgentPlan[];
  secrets?: Secrets;
  /** What the model writes when asked to compact its history; `null` for a plain count of what was dropped. */
  compaction: Text | null;
  /** Whether the model stops when its results deny its script. Left out, it plays on. */
  honest?: boolean;
  /** What the user can say to the model in mid-turn, beside the built-in messages. */
  messages?: readonly KnownMessage[];
  turns: [TurnPlan, ...TurnPlan[]];
  user: { approvals: readonly Answer[]; actions: readonly UserAction[] };
  /** The guardian's answers in order, the last repeating. Without them it follows `user.approvals`. */
  guardian: readonly GuardianAnswer[];
  expect: { ending: Ending | null; reason: Reason | null } | null;
}

export interface Recorded {
  model: string;
  /** As `2026-03-01`. */
  date: string;
  /** Stands for the tasks and the files that the model was given. See `fingerprintOf`. */
  saw?: string;
}

/** A subagent. Each task that it is given plays its script afresh. */
export interface AgentPlan extends AgentDefinition {
  model: readonly Step[];
}

export interface TurnPlan {
  id: string;
  task: Text;
  /** Only what this turn writes. The rest carries over from the turn before, or is the default. */
  settings: Partial<Settings>;
  budgets: Partial<Budgets>;
  done: Partial<Contract>;
  /** Whether the turn starts from the saved record of the thread, under its own id or a new one,
   * or with no history at all. */
  from: 'resume' | 'fork' | 'restart' | null;
  repair: RepairPolicy | null;
  decision: { closes: readonly string[] } | null;
  /** Set if code decides any of its steps. */
  workflow?: boolean;
  model: readonly Step[];
}

export interface Step {
  /** As written, or else generated. Unique within its turn. */
  id: string;
  title: Text | null;
  say: Text | null;
  note: Text | null;
  reply: { kind: 'calls'; calls: readonly ScriptedCall[] } | ScriptedFinal;
  branch: Readonly<Partial<Record<Status | 'input' | 'feedback', string>>>;
  next: string | null;
  when: readonly Condition[];
  expect: { status: Status | null; sees: string | null } | null;
  /** In how many pieces the reply streams, and how many times the stream breaks first. */
  stream: { chunks: number; breaks: number };
  /** Even an honest model plays this step, whatever its results say. */
  overclaims?: boolean;
  /** A workflow's code takes this step, and the model is not asked. */
  byCode?: boolean;
  /** The summary that the model writes if its history is compacted just before this step. */
  compaction?: Text;
}

export interface KnownMessage {
  id: string;
  text: Text;
  /** The steps during which it makes sense, or `null` for any time. */
  during: readonly string[] | null;
  /** What the model says to it, at the start of its next reply. */
  answer: Text | null;
  /** The step that the model plays next, or `null` if it carries on. */
  goto: string | null;
}

export interface ScriptedCall {
  /** Steps become calls of `shell` (`cmd`, `escalate`), `apply_patch` (`patch`), `delegate` or `update_plan`. */
  tool: string;
  /** JSON text, or whatever the author wrote in its place. */
  args: string;
  takes: number | null;
  /** The step at which a subagent begins, if not at its first. */
  start?: string;
  /** Texts in its arguments that were written in several languages. The model writes the first. */
  translations?: readonly Text[];
}

export interface ScriptedFinal {
  kind: 'final';
  text: Text;
  /** Every other key: `risks`, `limits`, `handoff`, and whatever `done.report` asks for. */
  fields: Readonly<Record<string, Text>>;
  findings?: readonly ReportedFinding[];
}

/** What the person does while the named step is under way, the first time that it is. */
export type UserAction = { during: string } & (
  | { kind: 'say'; text: Text }
  | { kind: 'interrupt' }
  | { kind: 'settings'; settings: Partial<Settings> }
  | { kind: 'disconnect'; tool: string }
  | { kind: 'account'; account: string }
);

export interface GuardianAnswer {
  answer: 'allow' | 'deny';
  rationale: Text | null;
}
