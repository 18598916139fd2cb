import { diffArrays } from 'diff';
import { identityOf } from '../../core/tools/call-identity.ts';
import type { TurnEvent } from '../../core/events.ts';
import { indexOf, type TurnSection } from '../view.ts';
import { contentsOf, isKeyEvent } from './content.ts';

export const SIDES = ['a', 'b'] as const;
export type Side = (typeof SIDES)[number];
export type Both<Value> = Readonly<Record<Side, Value>>;

export const both = <Value>(of: (side: Side) => Value): Both<Value> => ({ a: of('a'), b: of('b') });

/** An event of each run, or of one alone. */
export interface Row extends Both<TurnEvent | null> {
  same: boolean;
}

export interface Alignment {
  /** Every event of both runs, once and in order. */
  rows: Row[];
  /** The first row that differs, and what each run did next there. `null` if the runs never part. */
  parting: ({ row: number } & Both<TurnEvent | null>) | null;
}

/**
 * Steps are matched first, by what the model asked for, and only then the events inside them.
 * Otherwise the routine events that every step repeats would match across unrelated steps.
 */
export function align(runs: Both<readonly TurnEvent[]>): Alignment {
  const contents = new Map<TurnEvent | undefined, string>();
  for (const run of [runs.a, runs.b])
    contentsOf(run).forEach((content, at) => contents.set(run[at], content));
  const contentOf = (event: TurnEvent | null): string => (event && contents.get(event)) ?? '';
  const rowOf = ({ a, b }: Both<TurnEvent | null>): Row => ({ a, b, same: contentOf(a) === contentOf(b) });
  const eventsAt = (at: number): Both<TurnEvent | null> => both((side) => runs[side][at] ?? null);

  const longest = Math.max(runs.a.length, runs.b.length);
  let common = 0;
  while (common < longest && rowOf(eventsAt(common)).same) common++;
  const first = eventsAt(common);

  // The two events at which the runs part share a row, unless one of them was merely put off.
  const parts = both((side) => partsOf(runs[side]));
  const partsFrom = (at: number): Both<TurnSection[]> =>
    both((side) => startingAt(parts[side], runs[side][at]?.seq ?? Infinity));
  const unshared = partsFrom(common);
  const ahead = both((side) => unshared[side][0]?.events.map(contentOf) ?? []);
  const putOff = ahead.a.includes(contentOf(first.b)) || ahead.b.includes(contentOf(first.a));
  const paired = Math.min(longest, putOff ? common : common + 1);

  const sections = pairUp(partsFrom(paired), [askedIn, ({ kind, agent }) => `${kind} ${agent}`]);
  const rest = sections.flatMap((pair) =>
    pairUp(
      both((side) => pair[side]?.events ?? []),
      [contentOf, ({ type }) => type, (event) => String(isKeyEvent(event))],
    ),
  );
  return {
    rows: [...Array.from({ length: paired }, (_, at) => eventsAt(at)), ...rest].map(rowOf),
    parting: common < longest ? { row: common, ...first } : null,
  };
}

function partsOf(events: readonly TurnEvent[]): TurnSection[] {
  return indexOf(events)
    .sections.flatMap(unbrokenParts)
    .toSorted((a, b) => (a.events[0]?.seq ?? 0) - (b.events[0]?.seq ?? 0));
}

/** A step that is cut keeps its reply, so it is still matched by the calls that it requested. */
function startingAt(parts: readonly TurnSection[], from: number): TurnSection[] {
  const [first, ...later] = parts.filter(({ events }) => (events.at(-1)?.seq ?? 0) >= from);
  return first ? [{ ...first, events: first.events.filter(({ seq }) => seq >= from) }, ...later] : [];
}

/** Rows keep the log's order, so a step is cut where a subagent's events come between its own. */
function unbrokenParts(section: TurnSection): TurnSection[] {
  const parts: TurnEvent[][] = [];
  for (const event of section.events) {
    const part = parts.at(-1);
    if (part?.at(-1)?.seq === event.seq - 1) part.push(event);
    else parts.push([event]);
  }
  return parts.map((events) => ({ ...section, events }));
}

function askedIn({ kind, turn, agent, reply }: TurnSection): string {
  const asked = reply?.type === 'calls_requested' ? reply.calls.map(identityOf) : reply?.message;
  return JSON.stringify([kind, turn, agent, asked]);
}

/** Pairs items whose first key is equal. What lies between two such pairs is paired by the next key. */
function pairUp<Item>(
  items: Both<readonly Item[]>,
  [keyOf, ...looser]: readonly ((item: Item) => string)[],
): Both<Item | null>[] {
  if (!keyOf || items.a.length === 0 || items.b.length === 0) {
    return [...items.a.map((a) => ({ a, b: null })), ...items.b.map((b) => ({ a: null, b }))];
  }
  const keys = both((side) => items[side].map(keyOf));
  if (keys.a.length === keys.b.length && keys.a.every((key, at) => key === keys.b[at]))
    return items.a.map((a, at) => ({ a, b: items.b[at] ?? null }));

  const pairs: Both<Item | null>[] = [];
  const [gapStart, next] = [
    { a: 0, b: 0 },
    { a: 0, b: 0 },
  ];
  const closeGap = (): void => {
    const gap = both((side) => items[side].slice(gapStart[side], next[side]));
    for (const pair of pairUp(gap, looser)) pairs.push(pair);
  };
  for (const { added, removed, count } of diffArrays(keys.a, keys.b)) {
    if (added || removed) {
      next[added ? 'b' : 'a'] += count;
      continue;
    }
    closeGap();
    for (let taken = 0; taken < count; taken++) pairs.push(both((side) => items[side][next[side]++] ?? null));
    Object.assign(gapStart, next);
  }
  closeGap();
  return pairs;
}

/**
 * The last event that a run has reached by a row. It stays the same over rows that hold only the other
 * run's events.
 */
export function reachedBy(rows: readonly Row[], row: number, side: Side): TurnEvent | null {
  return rows.findLast((each, at) => at <= row && each[side] !== null)?.[side] ?? null;
}
