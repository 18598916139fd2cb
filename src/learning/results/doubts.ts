/** The files whose student is a guess. They are counted by that guess, and shown to the instructor. */
import { addIfNew } from '../../core/sets.ts';
import { own, progressIn, recordsOf } from '../progress.ts';
import type { Clues } from './clues.ts';
import {
  anyPair,
  groupsOf,
  holdsTwoStudents,
  keyOf,
  otherAccounts,
  otherAnswers,
  otherFolders,
  otherNames,
  sharing,
  somePairOf,
  surelyDifferentStudents,
  type Group,
  type PairTest,
} from './grouping.ts';
import type { ResultFile } from './handed-in.ts';

export interface Doubt {
  reason:
    | 'name_only'
    | 'other_answers'
    | 'other_folders'
    | 'which_namesake'
    | 'other_numbers'
    | 'same_number'
    | 'other_names'
    | 'answered_twice'
    | 'same_attempts';
  files: ResultFile[];
  /** The files that stay together if these are different students. */
  parts: ResultFile[][];
}

/**
 * In a large class, two students may answer one question in the same millisecond by chance, but hardly two
 * questions.
 */
const FEWEST_SHARED_ATTEMPTS = 2;

function doubt(reason: Doubt['reason'], groups: readonly Group[]): Doubt {
  const parts = groups.map((group) => group.map(({ source }) => source));
  return { reason, files: parts.flat(), parts };
}

/** The doubts ignore the instructor's decisions, so that a settled one stays listed and can be changed. */
export function doubtsAbout(files: readonly Clues[]): Doubt[] {
  const { sure, likely } = groupsOf(files);
  const all = [
    ...withSameAttempts(likely).map((groups) => doubt('same_attempts', groups)),
    ...sharing(likely, ({ number }) => keyOf(number)).map((groups) => doubt('same_number', groups)),
    ...sure.flatMap(withinOneStudent),
    ...sharing(sure, ({ name }) => keyOf(name)).flatMap(amongNamesakes),
  ];
  // The same files are asked about once, for the weightiest reason.
  const place = new Map(files.map(({ source }, at) => [source, at]));
  const asked = new Set<string>();
  return all
    .filter(({ files: about }) => {
      const key = about.map((file) => place.get(file) ?? 0).toSorted((a, b) => a - b);
      return addIfNew(asked, key.join());
    })
    .toSorted((a, b) => Number(a.reason === 'name_only') - Number(b.reason === 'name_only'));
}

function withinOneStudent(group: Group): Doubt[] {
  if (group.length === 1) return [];
  const each = group.map((file) => [file]);
  if (anyPair(group, group, otherNames)) return [doubt('other_names', each)];
  return anyPair(group, group, otherAnswers) ? [doubt('answered_twice', each)] : [];
}

/** A student has only one first attempt at a question, so two different times for it suggest two students. */
const firstAttemptTimesDiffer: PairTest = (a, b) =>
  recordsOf(a.source.progress).some((record) =>
    Object.entries(record.questions).some(([id, { firstAt }]) => {
      const other = own(progressIn(b.source.progress, record).questions, id);
      return other !== undefined && (firstAt === undefined || firstAt !== other.firstAt);
    }),
  );

function amongNamesakes(groups: readonly Group[]): Doubt[] {
  const someMayBeOne = (test: PairTest): boolean =>
    somePairOf(groups, (a, b) => !anyPair(a, b, surelyDifferentStudents) && anyPair(a, b, test));
  if (!someMayBeOne(() => true)) {
    const mayBeMistyped = somePairOf(
      groups,
      (a, b) => !anyPair(a, b, otherAccounts) && !anyPair(a, b, firstAttemptTimesDiffer),
    );
    return mayBeMistyped ? [doubt('other_numbers', groups)] : [];
  }
  if (holdsTwoStudents(groups)) return [doubt('which_namesake', groups)];
  if (someMayBeOne(otherAnswers)) return [doubt('other_answers', groups)];
  return [doubt(someMayBeOne(otherFolders) ? 'other_folders' : 'name_only', groups)];
}

/** A file that was passed round makes one doubt, however many students handed it in. */
function withSameAttempts(students: readonly Group[]): Group[][] {
  const holders = new Map<Group, Group[][]>();
  for (const alike of sharing(students, ({ attempts }) => attempts))
    for (const student of alike) holders.set(student, [...(holders.get(student) ?? []), alike]);

  const partnersOf = (student: Group): Group[] => {
    const shared = new Map<Group, number>();
    for (const other of holders.get(student)?.flat() ?? []) shared.set(other, (shared.get(other) ?? 0) + 1);
    return [...shared].flatMap(([other, count]) => (count >= FEWEST_SHARED_ATTEMPTS ? [other] : []));
  };
  const told = new Set<Group>();
  return students.flatMap((student) => {
    const partners = told.has(student) ? [] : partnersOf(student);
    for (const partner of partners) told.add(partner);
    return partners.length > 1 ? [partners] : [];
  });
}
