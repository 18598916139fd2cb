/** What passes between the loop and the world: the loop yields a need, and is given an input. */
import type { HarnessTool, RequestedCall } from './tools/calls.ts';
import type { ContextItem } from './context/items.ts';
import type { FinalMessage } from './policy/contract.ts';
import type { Check, Settings, ToolDefinition } from './config/settings.ts';
import type { Answer } from './states.ts';
import type { Text } from './text.ts';
import type {
  CommandShape,
  Execution,
  FileChange,
  Job,
  PatchQuery,
  PatchShape,
  Snapshot,
} from './workspace-port.ts';

export interface RequestContext {
  /** Counts from 1 in each turn. */
  number: number;
  items: readonly ContextItem[];
  /** Those of them that the request before did not have. */
  added: readonly ContextItem[];
}

/** What a reply may hold. The items say the same in words; a client of a real model needs it as data. */
export interface ReplyForm {
  harnessTools: readonly HarnessTool[];
  tools: readonly ToolDefinition[];
  /** The fields that a final message must fill. */
  report: readonly string[];
  /** Whether the test files that were there at the start must not change. The contract's text leaves that out. */
  protectsTests: boolean;
  /** Whether a final message may report findings, as in a repair loop. */
  findings: boolean;
}

export interface ModelRequest extends RequestContext {
  form?: ReplyForm;
  /** Counts from 1; a broken stream is asked for again. */
  attempt: number;
  /** What has arrived of the reply in this attempt. */
  received: string;
  /** Set if a subagent is asking: its name, and the call that started it. */
  agent?: string;
  parentCall?: string;
}

export interface CallsReply {
  kind: 'calls';
  step: string | null;
  say: Text | null;
  calls: readonly RequestedCall[];
}

export interface FinalReply {
  kind: 'final';
  step: string | null;
  say: Text | null;
  message: FinalMessage;
  /** False if the model would stand by it even when the gate refuses it. */
  revisable: boolean;
}

export type ModelReply = CallsReply | FinalReply | { kind: 'partial' | 'broken'; received: string };

export interface Approval {
  answer: Answer;
  rationale: Text | null;
}

export type Need =
  | { kind: 'files'; snapshot: Snapshot }
  | { kind: 'overlay'; base: Snapshot; files: Readonly<Record<string, string | null>> }
  | { kind: 'summary'; dropped: readonly ContextItem[] }
  | { kind: 'reply'; request: ModelRequest }
  | { kind: 'workflow'; items: readonly ContextItem[] }
  | { kind: 'command_shape'; command: string }
  | { kind: 'patch_shape'; snapshot: Snapshot; job: PatchQuery }
  | { kind: 'approval'; reviewer: Settings['reviewer'] }
  | { kind: 'execution'; snapshot: Snapshot; job: Job }
  | { kind: 'wait'; duration: number }
  | { kind: 'checks'; snapshot: Snapshot; checks: readonly { check: Check; job: Job }[] };

/** Each meets the need of the same kind. */
export type Fulfilment =
  | { kind: 'files'; files: Readonly<Record<string, string>> }
  | { kind: 'overlay'; after: Snapshot }
  | { kind: 'summary'; text: Text }
  | { kind: 'reply'; reply: ModelReply }
  | { kind: 'workflow'; reply: CallsReply | FinalReply | null }
  | { kind: 'command_shape'; shape: CommandShape }
  | { kind: 'patch_shape'; shape: PatchShape }
  | ({ kind: 'approval' } & Approval)
  | { kind: 'execution'; execution: Execution }
  | { kind: 'wait' }
  | { kind: 'checks'; runs: CheckRuns };

export type CheckRuns = readonly { check: Check; execution: Execution }[];

/** What a person can do at any moment, unasked. */
export type Interjection =
  | { kind: 'say'; text: Text }
  | { kind: 'interrupt' }
  | { kind: 'edit'; after: Snapshot; changes: FileChange[] }
  | { kind: 'seat'; taken: boolean }
  | { kind: 'settings'; settings: Partial<Settings> }
  | { kind: 'disconnect'; tool: string }
  | { kind: 'account'; account: string };

/** `proceed` ends a pause. `model_error` stands in for a reply or a summary, when the model threw. */
export type Input =
  | { kind: 'proceed' }
  | Fulfilment
  | { kind: 'model_error'; message: string }
  | Interjection;

export function isInterjection(input: Input): input is Interjection {
  return ['say', 'interrupt', 'edit', 'seat', 'settings', 'disconnect', 'account'].includes(input.kind);
}

export function answers({ kind }: Input, need: Need | null): boolean {
  if (kind === 'model_error') return need?.kind === 'reply' || need?.kind === 'summary';
  return kind === (need?.kind ?? 'proceed');
}
