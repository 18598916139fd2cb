/** The calls of a turn and what came of each, as the scripted model looks back on them. */
import { callStories } from '../../analysis/calls.ts';
import { plain, summaryIn } from '../../analysis/warnings/runner-output.ts';
import type { ContextItem } from '../../core/context/items.ts';
import type { TurnEvent } from '../../core/events.ts';
import { primary } from '../../core/text.ts';
import type { Call, CallResult } from '../../core/tools/calls.ts';

export interface Attempt {
  call: Call;
  /** The step that asked for it, or `null` if the learner did, in the model's seat. */
  step: string | null;
  request: number;
  /** The `seq` of the event that recorded its result. */
  seq: number;
  result: CallResult;
  /** The result as the model reads it. */
  item: ContextItem;
  changed: string[];
  ranTests: boolean;
  failed: boolean;
}

/**
 * `attemptsIn` for a turn that is still going on. Each call reads only the events that are new, so it must
 * come between two steps, when every call so far has its result.
 */
export function attemptReader(): (events: readonly TurnEvent[]) => readonly Attempt[] {
  const attempts: Attempt[] = [];
  let read = 0;
  return (events) => {
    for (const attempt of attemptsIn(events.slice(read))) attempts.push(attempt);
    read = events.length;
    return attempts;
  };
}

export function attemptsIn(events: readonly TurnEvent[]): Attempt[] {
  const runs = new Map(
    events.flatMap((event) => (event.type === 'tool_finished' ? [[event.callId, event]] : [])),
  );
  return [...callStories(events).values()].flatMap(({ call, requested, recorded }): Attempt[] => {
    if (!recorded) return [];
    const { result, item, seq } = recorded;
    const run = runs.get(call.id);
    const ranTests = (run?.testRuns.length ?? 0) > 0;
    // A pipe can hide the exit code of failing tests, but the model still reads their summary.
    const hasRedTests = ranTests && summaryIn(plain(primary(item.text))) === 'failed';
    const childGaveUp = call.action.kind === 'delegate' && /^handoff: /m.test(result.stdout);
    const failed = result.status !== 'ok' || hasRedTests || childGaveUp;
    const changed = run?.changes.map(({ path }) => path) ?? [];
    const { step, request } = requested;
    return [{ call, step, request, seq, result, item, changed, ranTests, failed }];
  });
}
