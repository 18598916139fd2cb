import { hashOf } from '../core/hash.ts';

/** The same order for every learner, and one that says nothing about the answer. */
export function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  return items
    .map((item, at) => ({ item, rank: hashOf(`${hashOf(`${at} ${seed}`)}`) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
