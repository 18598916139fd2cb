/** A lab as loaded: a student writes an agent, and each case runs it against one scripted model. */
import type { Text } from '../core/text.ts';
import type { Condition } from './condition.ts';

export const AGENT_LANGUAGES = ['js', 'ts', 'py'] as const;
export type AgentLanguage = (typeof AGENT_LANGUAGES)[number];

/** A student's program. It runs as `agent.js`, `agent.ts` or `agent.py`. */
export interface Agent {
  language: AgentLanguage;
  source: string;
}

export const fileOf = (language: AgentLanguage): string => `agent.${language}`;

export type AgentSources = Readonly<Partial<Record<AgentLanguage, string>>>;

export interface Lab {
  brief: Text;
  hints: readonly Text[];
  /** The id of the lab before it. The student's code carries on from there, and must still pass its cases. */
  after: string | null;
  starter: AgentSources;
  /** The worked solution. Empty in what students get, unless `showSolution` is set. */
  solution: AgentSources;
  showSolution: boolean;
  cases: readonly LabCase[];
  /** How many private cases were left out of this copy, which is the students'. Absent if none were. */
  privateCases?: number;
  /** Agents with which `turnlab check` tests the cases. Students never get them. */
  trials: readonly Trial[];
}

export interface Trial extends Agent {
  name: string;
  /** The case that this wrong agent must fail, or `null` for a right one. */
  fails: string | null;
}

/**
 * Each text from `task` down may hold `{{name}}`, which a seed turns into one of `values`.
 * A step may also hold `{{round}}`, the number of its reply.
 */
export interface LabCase {
  id: string;
  /** The model that it plays, as in "never stops". */
  title: Text;
  about: Text | null;
  private: boolean;
  /** The earlier lab that it comes from, once `withEarlierLabs` has added it. Its id then starts with that lab's. */
  from?: { id: string; title: Text };
  values: Readonly<Record<string, ValueKind>>;
  task: string;
  files: Readonly<Record<string, string>>;
  env: Readonly<Record<string, string>>;
  model: readonly LabStep[];
  /** Files as they must be at the end. `null` is one that must not exist. */
  leaves: Readonly<Record<string, string | null>>;
}

/** A case's id in its own lab, without the prefix that a later lab gives it. */
export const ownIdOf = ({ id }: LabCase): string => id.slice(id.lastIndexOf('/') + 1);

export type ValueKind =
  | { kind: 'word' }
  | { kind: 'number'; least: number; most: number }
  | { kind: 'choice'; options: readonly string[] };

export interface LabStep {
  id: string;
  say: string | null;
  reply: { kind: 'calls'; calls: readonly LabCall[] } | LabFinal;
  /** The HTTP statuses with which the service fails, one for each request, before it gives the reply. */
  errors: readonly number[];
  /** The status with which it fails from then on, so that the reply never comes. */
  down: number | null;
  /** Why a right agent gives up here: before these calls, or once its check has refused this claim. */
  stop: Text | null;
  next: string | null;
  when: readonly Condition[];
}

export interface LabCall {
  tool: string;
  /** JSON text, or whatever the author wrote in its place. */
  args: string;
  /** Texts that its result must hold. A model that does not find them cannot go on. */
  needs: readonly string[];
  /** Why a right agent answers this call without running it. */
  refuse: Text | null;
}

export interface LabFinal {
  kind: 'final';
  text: string;
  /** If there are any, `$CHECK` refuses this claim, and the next request must hold these parts of its output. */
  needs: readonly string[];
}

export const PLACEHOLDER = /\{\{([A-Za-z_]\w*)\}\}/g;
export const ROUND = 'round';

/** Progress records a passed lab as a solved goal with this id. */
export const LAB_GOAL = 'lab';
