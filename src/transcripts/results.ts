/**
 * How a call went, as far as its record proves. If the record does not say, the status is `unknown`, never
 * success.
 */
import type { CallResult } from '../core/tools/calls.ts';
import type { Edit } from './edits/edit.ts';

export interface Outcome {
  output: string;
  exitCode?: number | null;
  /** Where the record says so outright. */
  status?: CallResult['status'];
  /** The command is still running. Later records name it by one of these. */
  handles?: string[];
  /** Where the record knows better than the call's arguments what was changed. */
  edits?: Edit[];
  /** What a closing diff shows. */
  revealed?: Edit[];
  /** When it ran, where calls may overlap. */
  ran?: { from: number; until: number };
}

/** For refusals that no field marks. These are read only at the start of a result that did not succeed. */
const WORDINGS: readonly [RegExp, CallResult['status']][] = [
  [
    /rejected by (?:the )?user|user (?:doesn't want to|declined|denied|rejected)|haven't granted it|permission to use .{1,200} (?:has been|was) denied|^This (?:Bash )?command (?:requires|contains .{1,200} requires?) approval|^PreToolUse:\S+ hook\b/i,
    'denied',
  ],
  [
    /approval policy is .{1,80}reject|(?:blocked|rejected|forbidden) by (?:\w+ )?policy|policy forbids/i,
    'forbidden',
  ],
  [/^aborted(?: by user|$)|^\[Request interrupted by user/i, 'aborted'],
  [/^(?:Exit code \d+\n)?command timed out/i, 'timeout'],
];

export function resultOf({ output, exitCode = null, status }: Outcome): CallResult {
  const stated = status ?? (exitCode === null ? 'unknown' : exitCode === 0 ? 'ok' : 'error');
  const start =
    stated === 'error' || (stated === 'unknown' && output.length < 400)
      ? output.trimStart().slice(0, 400)
      : '';
  const worded = WORDINGS.find(
    ([pattern, means]) => (exitCode === null || means === 'timeout') && pattern.test(start),
  );
  return { status: worded?.[1] ?? stated, exitCode, stdout: output, stderr: '', refusals: [] };
}
