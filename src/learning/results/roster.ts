/** Who handed in what. Every file ends up with a student, left out by the instructor, or refused by name. */
import { merged } from '../merging.ts';
import { tidyName } from '../progress-file.ts';
import { cluesOf, lmsAccountOf, type Account, type Clues } from './clues.ts';
import type { Decisions } from './decisions.ts';
import { doubtsAbout, type Doubt } from './doubts.ts';
import { groupsOf, type Group } from './grouping.ts';
import type { HandedIn, Refused, ResultFile, Submission } from './handed-in.ts';

export interface Student extends Submission {
  files: ResultFile[];
}

export interface Roster {
  /** In the order of their names. */
  students: Student[];
  doubts: Doubt[];
  leftOut: ResultFile[];
  notices: Refused[];
  /** Essays, receipts and the like, from students whose result was found. */
  attachments: Refused[];
}

const { compare } = new Intl.Collator(['zh', 'en'], { numeric: true });
const stem = (file: string): string => file.replace(/\.json$/i, '');

/** `a.json` comes before `a (1).json`, which settles the first attempt where the files hold no times. */
const byPath = (a: ResultFile, b: ResultFile): number => compare(stem(a.file), stem(b.file));

export function rosterOf(handedIn: readonly HandedIn[], decisions: Decisions = new Map()): Roster {
  const results = handedIn.filter((file) => 'progress' in file).toSorted(byPath);
  const clues = cluesOf(results);
  const isLeftOut = (file: ResultFile): boolean => decisions.get(file) === 'left_out';
  const labelOf = ({ source }: Clues): number | undefined => {
    const label = decisions.get(source);
    return label === 'left_out' ? undefined : label;
  };
  const { likely } = groupsOf(
    clues.filter(({ source }) => !isLeftOut(source)),
    labelOf,
  );

  const accountKey = (account: Account | null): string | null => account && JSON.stringify(account);
  const accounts = new Set(clues.flatMap(({ account }) => accountKey(account) ?? []));
  const isAttachment = ({ file, problem }: Refused): boolean =>
    ['not_progress', 'no_results'].includes(problem) &&
    !/\.json$/i.test(file) &&
    accounts.has(accountKey(lmsAccountOf(file)) ?? '');
  const refused = handedIn.filter((file) => 'problem' in file);
  return {
    students: likely
      .map(studentOf)
      .toSorted((a, b) => compare(a.student, b.student) || compare(a.file, b.file)),
    doubts: doubtsAbout(clues),
    leftOut: results.filter(isLeftOut),
    notices: refused.filter((file) => !isAttachment(file)),
    attachments: refused.filter(isAttachment),
  };
}

function studentOf(group: Group): Student {
  const files = group.map(({ source }) => source).toSorted(byPath);
  const accounts = group.flatMap(({ account }) => account ?? []);
  const names = [
    ...files.map(({ student }) => student),
    ...accounts.map(({ name }) => name),
    ...files.map(({ file }) => stem(file)),
  ];
  const ids = [
    ...accounts.map(({ system, id }) => (system === 'number' ? id : null)),
    ...group.map(({ number, source }) => number && source.studentNumber),
    ...accounts.map(({ id }) => id),
  ];
  return {
    file: files.map(({ file }) => file).join('; '),
    student: tidyName(names.find(Boolean) ?? '') ?? '?',
    id: ids.find(Boolean) ?? null,
    progress: files.map(({ progress }) => progress).reduce(merged),
    files,
  };
}
