import { callLabel, callStories, type CallStory } from '../analysis/calls.ts';
import { testVerdictOf, type TestVerdict } from '../analysis/warnings/test-verdict.ts';
import { findWarnings, type Warning } from '../analysis/warnings/warnings.ts';
import type { CallResult } from '../core/calls.ts';
import type { EventOf, TurnEvent } from '../core/events.ts';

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
}

export interface Overview {
  turns: number;
  calls: number;
  failures: number;
  /** Calls whose outcome the file does not give. */
  unknown: number;
  /** Turns that a fork copied from its parent. */
  replayed: number;
  /** How the last turn's loop stopped. */
  stopped: EventOf<'turn_stopped'>['how'];
  warnings: Warning[];
  entries: Entry[];
}

export const hasFailed = ({ status }: Entry): boolean =>
  status !== undefined && status !== 'ok' && status !== 'unknown';

export const FILTERS = {
  all: () => true,
  messages: ({ kind }) => kind !== 'call',
  calls: ({ kind }) => kind === 'call',
  failures: (entry) => hasFailed(entry) || entry.tests === 'failed',
  tests: ({ tests }) => tests !== undefined,
  edits: ({ edits }) => edits === true,
  warnings: ({ warned }) => warned === true,
} satisfies Record<string, (entry: Entry) => boolean>;
export type Filter = keyof typeof FILTERS;

const KINDS: Partial<Record<TurnEvent['type'], Entry['kind']>> = {
  input_submitted: 'prompt',
  input_queued: 'prompt',
  model_spoke: 'speech',
  final_proposed: 'report',
  notice_logged: 'notice',
  turn_stopped: 'stop',
};

export function overviewOf(events: readonly TurnEvent[]): Overview {
  const warnings = findWarnings(events);
  const warned = new Set(warnings.map(({ at }) => at));
  const calls = [...callStories(events).values()].map(entryOfCall);
  const others = events.flatMap((event): Entry[] => {
    const kind = event.type === 'calls_requested' && event.say !== null ? 'speech' : KINDS[event.type];
    return kind ? [{ seq: event.seq, kind }] : [];
  });
  const entries = others.concat(calls).toSorted((a, b) => a.seq - b.seq);
  for (const entry of entries) if (warned.has(entry.seq)) entry.warned = true;
  return {
    turns: events.at(-1)?.turn ?? 0,
    calls: calls.length,
    failures: calls.filter(hasFailed).length,
    unknown: calls.filter(({ status }) => status === 'unknown').length,
    replayed: events.filter((event) => event.type === 'notice_logged' && event.kind === 'replayed').length,
    stopped: events.findLast((event) => event.type === 'turn_stopped')?.how ?? 'unknown',
    warnings,
    entries,
  };
}

function entryOfCall(story: CallStory): Entry {
  const { call, requested, recorded, result, changes } = story;
  const tests = testVerdictOf(story);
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
): [head: string, output: string, args?: string] {
  const event = events[seq];
  const asked = call && events[call.asked];
  const made = asked?.type === 'calls_requested' ? asked.calls.find(({ id }) => id === call?.id) : undefined;
  if (made)
    return [
      made.action.kind === 'patch' ? `${made.tool} ${callLabel(made)}` : callLabel(made),
      event?.type === 'result_recorded' ? event.result.stdout : '',
      made.args,
    ];
  if (!event) return ['', ''];
  const words =
    'text' in event
      ? event.text
      : 'message' in event
        ? event.message.text
        : 'say' in event
          ? event.say
          : 'detail' in event
            ? event.detail
            : '';
  return [typeof words === 'string' ? words : '', ''];
}

/** The entries that pass the filter and hold every word of the query, in any case. */
export function search(
  entries: readonly Entry[],
  events: readonly TurnEvent[],
  filter: Filter,
  query: string,
): Entry[] {
  const patterns = query
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => new RegExp(word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i'));
  return entries.filter((entry) => {
    if (!FILTERS[filter](entry)) return false;
    const texts = patterns.length > 0 ? wordsOf(entry, events) : [];
    return patterns.every((pattern) => texts.some((text = '') => pattern.test(text)));
  });
}
