/** One lesson may come in several editions, such as TypeScript and Python. Any one of them counts. */
import type { Scenario } from '../scenario/scenario.ts';

export type WithEdition = Pick<Scenario, 'id' | 'edition'>;

/** The editions of one lesson. Most lessons have only one. */
export type Editions<Entry> = [Entry, ...Entry[]];

/** Each lesson stands where its first edition does. Those whose original is absent still belong together. */
export function byLesson<Entry extends WithEdition>(entries: readonly Entry[]): Editions<Entry>[] {
  const originals = new Map(entries.map(({ id, edition }) => [id, edition?.of]));
  const lessons = new Map<string, Editions<Entry>>();
  for (const entry of entries) {
    const id = lessonId(entry.id, originals);
    lessons.set(id, [...(lessons.get(id) ?? []), entry]);
  }
  return [...lessons.values()];
}

/** Follows `of` to its end. Editions that name each other in a circle share the first of their ids. */
function lessonId(start: string, originals: ReadonlyMap<string, string | undefined>): string {
  const chain = [start];
  for (let next = originals.get(start); next !== undefined; next = originals.get(next)) {
    if (chain.includes(next)) return chain.slice(chain.indexOf(next)).toSorted()[0] ?? start;
    chain.push(next);
  }
  return chain.at(-1) ?? start;
}

/** The edition with the highest rank. Each later number of a rank settles a tie, and then the order does. */
export function best<Entry>(editions: Editions<Entry>, rankOf: (entry: Entry) => number[]): Entry {
  return editions.reduce((leader, entry) => {
    const [leading, own] = [rankOf(leader), rankOf(entry)];
    const lead = own.map((value, at) => value - (leading[at] ?? 0)).find((difference) => difference !== 0);
    return (lead ?? 0) > 0 ? entry : leader;
  });
}

export interface Count {
  asked: number;
  answered: number;
  right: number;
}

/** A score takes each lesson once, in the edition where the largest share of the questions was right. */
export const rankByScore = ({ asked, answered, right }: Count): number[] => [right / (asked || 1), answered];
