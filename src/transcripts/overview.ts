import { wholeCallLabel, callStories, type CallStory } from '../analysis/calls.ts';
import { isMain } from '../analysis/children.ts';
import { lastRunByCall } from '../analysis/warnings/test-runs.ts';
import type { TestVerdict } from '../analysis/warnings/test-verdict.ts';
import { warningsAndRuns, type Warning } from '../analysis/warnings/warnings.ts';
import type { CallResult } from '../core/tools/calls.ts';
import type { EventOf, TurnEvent } from '../core/events.ts';
import { primary, type Text } from '../core/text.ts';
import type { Verdict } from '../core/policy/verdict.ts';

/** One thing that happened: a message, or a call with its result. Long logs are searched by these. */
export interface Entry {
  /** The event to open it at: a call's result, if it has one. */
  seq: number;
  kind: 'prompt' | 'speech' | 'report' | 'call' | 'notice' | 'stop';
  /** For a call: the event that asked for it, and its id. */
  call?: { asked: number; id: string };
  status?: CallResult['status'];
  tests?: TestVerdict;
  edits?: true;
  warned?: true;
  /** It was rewound or rolled back. It is listed, and counts for nothing. */
  withdrawn?: true;
}

export interface Overview {
  turns: number;
  /** This and the next two leave out what was withdrawn. */
  calls: number;
  failures: number;
  /** Calls whose outcome the file does not give. */
  unknown: number;
  /** Turns that a fork copied from its parent. */
  replayed: number;
  /** Turns that the user rewound or rolled back. */
  withdrawn: number;
  /** How the last turn's loop stopped. */
  stopped: EventOf<'turn_stopped'>['how'];
  /** Only a run of our own harness says how the task went. */
  verdict: Verdict | null;
  warnings: Warning[];
  entries: Entry[];
}

export const hasFailed = ({ status }: Entry): boolean =>
  status !== undefined && status !== 'ok' && status !== 'unknown';

const KINDS: Partial<Record<TurnEvent['type'], Entry['kind']>> = {
  input_submitted: 'prompt',
  input_queued: 'prompt',
  model_spoke: 'speech',
  final_proposed: 'report',
  notice_logged: 'notice',
  turn_stopped: 'stop',
  turn_ended: 'stop',
};

const HOW_CLOSED = { completed: 'finished', interrupted: 'interrupted', failed: 'failed' } as const;

export function overviewOf(events: readonly TurnEvent[]): Overview {
  const tasks = tasksIn(events).map(warningsAndRuns);
  const warnings = tasks.flatMap((task) => task.warnings);
  const warned = new Set(warnings.map(({ at }) => at));
  const runs = lastRunByCall(tasks.flatMap((task) => task.runs));
  const calls = [...callStories(events).values()]
    .filter(({ dropped }) => !dropped)
    .map((story) => entryOfCall(story, runs.get(story.call.id)?.verdict));
  const others = events.flatMap((event): Entry[] => {
    const kind = event.type === 'calls_requested' && event.say !== null ? 'speech' : KINDS[event.type];
    // A subagent reports to its parent, so its last words are not the task's claim.
    return kind ? [{ seq: event.seq, kind: kind === 'report' && !isMain(event) ? 'speech' : kind }] : [];
  });
  const entries = others.concat(calls).toSorted((a, b) => a.seq - b.seq);
  for (const entry of entries) {
    if (warned.has(entry.seq)) entry.warned = true;
    if (events[entry.seq]?.rewound) entry.withdrawn = true;
  }
  const standing = events.filter((event) => !event.rewound && !isRewind(event));
  const standingCalls = calls.filter(({ withdrawn }) => !withdrawn);
  return {
    turns: events.at(-1)?.turn ?? 0,
    withdrawn: turnsIn(events) - turnsIn(standing),
    calls: standingCalls.length,
    failures: standingCalls.filter(hasFailed).length,
    unknown: standingCalls.filter(({ status }) => status === 'unknown').length,
    replayed: standing.filter((event) => event.type === 'notice_logged' && event.kind === 'replayed').length,
    ...endingOf(standing),
    warnings,
    entries,
  };
}

/** One task's tests say nothing of another's claims. */
function tasksIn(events: readonly TurnEvent[]): TurnEvent[][] {
  const tasks: TurnEvent[][] = [[]];
  for (const event of events) {
    tasks.at(-1)?.push(event);
    if (event.type === 'notice_logged' && event.kind === 'next_task') tasks.push([]);
  }
  return tasks;
}

/** It is logged at the end of the turn that it withdraws. */
const isRewind = (event: TurnEvent): boolean => event.type === 'notice_logged' && event.kind === 'rewound';

const turnsIn = (events: readonly TurnEvent[]): number => new Set(events.map(({ turn }) => turn)).size;

function endingOf(events: readonly TurnEvent[]): Pick<Overview, 'stopped' | 'verdict'> {
  const end = events
    .filter(isMain)
    .findLast((event) => event.type === 'turn_stopped' || event.type === 'turn_ended');
  if (!end || end.turn !== events.at(-1)?.turn) return { stopped: 'unknown', verdict: null };
  if (end.type === 'turn_stopped') return { stopped: end.how, verdict: null };
  return { stopped: HOW_CLOSED[end.closure.turn], verdict: { ending: end.ending, reason: end.reason } };
}

/** The last claim and the last test run that were not withdrawn. */
export function lastEvidence({ entries }: Overview): Record<'claim' | 'tests', Entry | undefined> {
  const standing = entries.filter(({ withdrawn }) => !withdrawn);
  return {
    claim: standing.findLast(({ kind }) => kind === 'report'),
    tests: standing.findLast(({ tests }) => tests),
  };
}

function entryOfCall(story: CallStory, tests: TestVerdict | undefined): Entry {
  const { call, requested, recorded, result, changes } = story;
  return {
    seq: (recorded ?? requested).seq,
    kind: 'call',
    call: { asked: requested.seq, id: call.id },
    status: result?.status ?? 'unknown',
    ...(tests && { tests }),
    ...(changes.length > 0 && { edits: true }),
  };
}

/** What an entry says: its words or its call, and then a call's output and arguments. */
export function wordsOf(
  { seq, call }: Entry,
  events: readonly TurnEvent[],
  inLanguage: (text: Text) => string = primary,
): [head: string, output: string, args?: string] {
  const event = events[seq];
  const asked = call && events[call.asked];
  const made = asked?.type === 'calls_requested' ? asked.calls.find(({ id }) => id === call?.id) : undefined;
  if (made)
    return [
      wholeCallLabel(made),
      event?.type === 'result_recorded' ? event.result.stdout + event.result.stderr : '',
      made.args,
    ];
  return [event ? inLanguage(messageText(event)) : '', ''];
}

function messageText(event: TurnEvent): Text {
  switch (event.type) {
    case 'input_submitted':
    case 'input_queued':
    case 'model_spoke':
    case 'notice_logged':
      return event.text;
    case 'final_proposed':
      return event.message.text;
    case 'calls_requested':
      return event.say ?? '';
    case 'turn_stopped':
      return event.detail;
    default:
      return '';
  }
}
