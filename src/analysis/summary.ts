import type { TurnEvent } from '../core/events.ts';
import type { Ending, Reason, Status } from '../core/states.ts';
import type { Closure } from '../core/verdict.ts';
import { callStories } from './calls.ts';
import { findWarnings, type WarningKind } from './warnings/warnings.ts';

/** A finished run in one record. The ending is the last turn's; the counts cover every turn. */
export interface Summary {
  ending: Ending;
  reason: Reason;
  turn: Closure['turn'];
  samplings: number;
  calls: {
    step: string | null;
    tool: string;
    status: Status;
    exitCode: number | null;
    stdout: string;
    stderr: string;
    approvals: number;
  }[];
  warnings: WarningKind[];
}

export function summarize(events: readonly TurnEvent[]): Summary {
  const end = events.at(-1);
  if (end?.type !== 'turn_ended') throw new Error('Only a finished run can be summarized.');
  const calls = [...callStories(events).values()].flatMap(({ step, call, result, approvals }) => {
    if (!result) return [];
    const { status, exitCode, stdout, stderr } = result;
    return [{ step, tool: call.tool, status, exitCode, stdout, stderr, approvals }];
  });
  return {
    ending: end.ending,
    reason: end.reason,
    turn: end.closure.turn,
    samplings: events.filter(({ type }) => type === 'context_built').length,
    calls,
    warnings: [...new Set(findWarnings(events).map(({ kind }) => kind))],
  };
}
