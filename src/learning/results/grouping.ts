/** Sorts result files into students, by the surest evidence first. */
import { firstAttemptsAgree } from '../merging.ts';
import type { Clues } from './clues.ts';

/** One student's files. */
export type Group = readonly Clues[];
export type PairTest = (a: Clues, b: Clues) => boolean;

const differ = <Value>(a: Value | null | undefined, b: Value | null | undefined): boolean =>
  (a ?? null) !== null && (b ?? null) !== null && a !== b;

export const anyPair = (a: Group, b: Group, test: PairTest): boolean =>
  a.some((one) => b.some((other) => test(one, other)));

export const otherAccounts: PairTest = ({ account: a }, { account: b }) =>
  a?.system !== 'number' && a?.system === b?.system && a?.scope === b?.scope && differ(a?.id, b?.id);

export const otherNames: PairTest = (a, b) =>
  differ(a.source.student && a.name, b.source.student && b.name) || differ(a.number, b.number);

export const surelyDifferentStudents: PairTest = (a, b) => otherAccounts(a, b) || differ(a.number, b.number);

export const otherAnswers: PairTest = (a, b) => !firstAttemptsAgree(a.source.progress, b.source.progress);

export const otherFolders: PairTest = (a, b) =>
  (a.folder?.parent === b.folder?.parent && differ(a.folder?.path, b.folder?.path)) ||
  differ(a.section?.name, b.section?.name);

export const somePairOf = (groups: readonly Group[], test: (a: Group, b: Group) => boolean): boolean =>
  groups.some((a, at) => groups.slice(0, at).some((b) => test(a, b)));

/**
 * Whether these groups certainly include two students. A file with only their name could then be either's.
 */
export const holdsTwoStudents = (groups: readonly Group[]): boolean =>
  somePairOf(groups, (a, b) => anyPair(a, b, surelyDifferentStudents));

/** The groups that have each key, for the keys that more than one group has. */
export function sharing(groups: readonly Group[], keysOf: (file: Clues) => readonly string[]): Group[][] {
  const byKey = new Map<string, Set<Group>>();
  for (const group of groups)
    for (const key of group.flatMap(keysOf)) byKey.set(key, (byKey.get(key) ?? new Set()).add(group));
  return [...byKey.values()].filter(({ size }) => size > 1).map((alike) => [...alike]);
}

/** A key made of these parts, unless one is missing. */
export const keyOf = (...parts: (string | number | null | undefined)[]): string[] =>
  parts.some((part) => part === null || part === undefined) ? [] : [JSON.stringify(parts)];

/** Joins groups that share a key, unless two of their files must stay apart. */
function joined(
  groups: readonly Group[],
  keysOf: (file: Clues) => readonly string[],
  apart: PairTest,
): Group[] {
  const groupOf = new Map(groups.flatMap((group) => group.map((file) => [file, group] as const)));
  for (const alike of sharing(groups, keysOf)) {
    const kept: Group[] = [];
    for (const group of new Set(alike.flat().map((file) => groupOf.get(file) ?? []))) {
      const at = kept.findIndex((other) => !anyPair(group, other, apart));
      const both = [...(kept[at] ?? []), ...group];
      kept[at === -1 ? kept.length : at] = both;
      for (const file of both) groupOf.set(file, both);
    }
  }
  return [...new Set(groupOf.values())];
}

/**
 * `sure` rests on an account, a number, a folder or a shared attempt. `likely` adds the files that
 * have only a name in common. `labelOf` is the instructor's word, which outweighs both.
 */
export function groupsOf(
  files: readonly Clues[],
  labelOf: (file: Clues) => number | undefined = () => undefined,
): { sure: Group[]; likely: Group[] } {
  const join = (groups: Group[], keysOf: (file: Clues) => string[], ...apart: PairTest[]): Group[] =>
    joined(groups, keysOf, (a, b) => differ(labelOf(a), labelOf(b)) || apart.some((test) => test(a, b)));

  let sure: Group[] = files.map((file) => [file]);
  sure = join(sure, (file) => keyOf(labelOf(file)));
  // In another of Moodle's downloads, the same id may be another student's.
  sure = join(sure, ({ account }) => keyOf(account?.system, account?.id, account?.name ?? ''));
  sure = join(sure, ({ number, name }) => keyOf(number, name), otherAccounts);
  // With another name and other answers too, the number was more likely mistyped.
  sure = join(sure, ({ number }) => keyOf(number), otherAccounts, otherAnswers);
  sure = join(sure, ({ folder, name }) => keyOf(folder?.path, name), surelyDifferentStudents);
  sure = join(
    sure,
    ({ name, attempts }) => attempts.flatMap((each) => keyOf(name, each)),
    surelyDifferentStudents,
  );
  const ambiguous = new Set(
    sharing(sure, ({ name }) => keyOf(name))
      .filter(holdsTwoStudents)
      .flat(2),
  );
  const byName = (file: Clues): string[] => (ambiguous.has(file) ? [] : keyOf(file.name));
  return { sure, likely: join(sure, byName, surelyDifferentStudents, otherAnswers, otherFolders) };
}
