/** What a result file, and the place where it lay, say about whose it is. */
import { recordsOf } from '../progress.ts';
import type { ResultFile } from './handed-in.ts';

/** How an LMS marked a student's file or folder. */
export interface Account {
  system: 'moodle' | 'blackboard' | 'd2l' | 'canvas' | 'number';
  id: string;
  name: string | null;
  /** Two different ids are two students only if they have the same scope. */
  scope: string;
}

export interface Clues {
  source: ResultFile;
  /** The name and the student number, in a form that ignores case, spacing and punctuation. */
  name: string | null;
  number: string | null;
  account: Account | null;
  /** The outermost folder that seems to be one student's own. */
  folder: Step | null;
  /** The innermost folder that is named for a class or a group. */
  section: Step | null;
  /** Each first attempt, with the millisecond at which it was made. Older files have none. */
  attempts: string[];
}

const LMS_NAMES: readonly [Account['system'], RegExp][] = [
  // Ann Lee_123456_assignsubmission_file_
  ['moodle', /^(?<name>.*?)_(?<id>\d+)_assignsubmission_/],
  // Week 1_alee_attempt_2025-03-01-09-30-00_result.json
  ['blackboard', /_(?<id>[^_]+)_(?:attempt|尝试)_\d{4}(?:-\d\d){5}/],
  // 10001-500001 - Ann Lee - Mar 1, 2025 930 AM
  ['d2l', /^(?<id>\d+)-\d+ - (?<name>.+?) - /],
  // leeann_LATE_340934_208490284_result.json
  ['canvas', /^(?<name>[^_\s]*)_(?:LATE_|late_)?(?<id>\d+)_\d{4,}_./],
];

const STUDENT_NUMBER = /(?<![a-z\d])[a-z]{0,3}\d{6,}[a-z]?(?![a-z\d])/gi;
const DATE = /^20\d\d(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?:\d{4}|\d{6})?$/;
/** Words in the name of a folder that sorts work by its time or its class. */
export const GROUPING =
  /(?<![a-z])(?:week|section|class|group|unit|lesson|assignment|homework|hw|lab|submissions?|downloads?|results?)(?![a-z])|第.+[周章次课]|[周班组]$|作业|实验/i;

const SECTION = /(?<![a-z])(?:section|class|group)(?![a-z])|[班组]$/i;
/**
 * A student may spell their name in two ways. A folder or number shared by more names is not one student's.
 */
const MOST_SPELLINGS = 2;

export const simplified = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '') || text;

/** `null` for a stand-in such as 无 or 000. A spreadsheet drops leading zeros, so they make no difference. */
function numberIn(text: string | null): string | null {
  const number = simplified(text ?? '')
    .replace(/\p{sc=Han}/gu, '')
    .replace(/^0+/, '');
  return /[1-9]/.test(number) ? number : null;
}

/** Whether whole words of the text spell the name, so that Li is not found in "Linux". */
function mentions(text: string, name: string): boolean {
  const words = (text.normalize('NFKC').match(/\p{sc=Han}|\d+|[^\p{sc=Han}\P{L}]+/gu) ?? []).map(simplified);
  return words.some((_, from) => {
    let spelled = '';
    return words.slice(from).some((word) => (spelled += word) === name);
  });
}

/** `a/b.zip/c.json` has the steps `a`, `b.zip` and `c.json`. */
interface Step {
  name: string;
  path: string;
  parent: string;
}

const stepsOf = (file: string): Step[] =>
  file.split('/').map((name, at, all) => ({
    name,
    path: all.slice(0, at + 1).join('/'),
    parent: all.slice(0, at).join('/'),
  }));

/** The LMS account in a file's path. The outermost match is used, since the student chose the inner names. */
export function lmsAccountOf(file: string): Account | null {
  for (const { name: step, parent, path } of stepsOf(file))
    for (const [system, pattern] of LMS_NAMES) {
      const { id, name } = pattern.exec(step)?.groups ?? {};
      // Canvas makes no folders, and its pattern is loose enough to fit a folder that is named by date.
      const fits = system !== 'canvas' || path === file || /\.zip$/i.test(step);
      // Moodle numbers the students afresh for each assignment.
      if (id && fits && !(system === 'canvas' && DATE.test(id)))
        return { system, id, name: name || null, scope: system === 'moodle' ? parent : '' };
    }
  return null;
}

export function cluesOf(files: readonly ResultFile[]): Clues[] {
  const sets = (): Map<string, Set<string>> => new Map();
  const add = (to: Map<string, Set<string>>, key: string, value: string): void =>
    void to.set(key, (to.get(key) ?? new Set()).add(value));
  const [namesUnder, childrenOf, namesByTyped, namesByNumber, namesByCanvasId] = [
    sets(),
    sets(),
    sets(),
    sets(),
    sets(),
  ];
  for (const { file, student, studentNumber } of files) {
    // A file without a name could be anyone's.
    const name = student ? simplified(student) : file;
    const account = lmsAccountOf(file);
    if (account?.system === 'canvas') add(namesByCanvasId, account.id, account.name ?? '');
    add(namesByTyped, numberIn(studentNumber) ?? '', name);
    for (const { name: step, path, parent } of stepsOf(file)) {
      add(namesUnder, path, name);
      add(childrenOf, parent, path);
      // All that lies in one folder has that folder's number, whatever names are in it.
      for (const [number] of step.matchAll(STUDENT_NUMBER))
        add(namesByNumber, number, [...(namesUnder.get(path) ?? [])][0] ?? name);
    }
  }
  const count = (of: Map<string, Set<string>>, key: string): number => of.get(key)?.size ?? 0;
  const holdsOneName = (path: string): boolean => count(namesUnder, path) === 1;
  const isNamedFor = ({ name, path }: Step): boolean => {
    const names = namesUnder.get(path) ?? new Set();
    return names.size <= MOST_SPELLINGS && [...names].some((student) => mentions(name, student));
  };
  const hasSiblings = (parent: string): boolean => count(childrenOf, parent) > 1;

  /** As in 2021001-王伟.zip. A date, or the number of a class or a download, is not one. */
  const numberedAccountOf = (file: string): Account | null => {
    for (const step of stepsOf(file)) {
      // "Hand in" names its file after what the student typed, so that name is not independent evidence.
      if (step.name.startsWith('turnlab-')) continue;
      const found = [...step.name.matchAll(STUDENT_NUMBER)].findLast(
        ({ 0: id, index }) =>
          count(namesByNumber, id) === 1 && (!DATE.test(id) || (index === 0 && isNamedFor(step))),
      );
      const isOwn =
        isNamedFor(step) ||
        (found?.index === 0 &&
          holdsOneName(step.path) &&
          !GROUPING.test(step.name) &&
          hasSiblings(step.parent));
      if (found && isOwn) return { system: 'number', id: found[0], name: null, scope: '' };
    }
    return null;
  };

  return files.map((source) => {
    const written = numberIn(source.studentNumber);
    const typed = count(namesByTyped, written ?? '') <= MOST_SPELLINGS ? written : null;
    const marked = lmsAccountOf(source.file);
    // Canvas's pattern also fits name_class_number_title, where many names have one "id".
    const inLms = marked?.system === 'canvas' && count(namesByCanvasId, marked.id) > 1 ? null : marked;
    const account = inLms ?? (typed ? null : numberedAccountOf(source.file));
    const name = source.student ?? account?.name;
    const folders = stepsOf(source.file).slice(0, -1);
    const folder = folders.find(
      (step) =>
        holdsOneName(step.path) &&
        (isNamedFor(step) || (hasSiblings(step.parent) && !GROUPING.test(step.name))),
    );
    return {
      source,
      name: name ? simplified(name) : null,
      number: typed ?? (account?.system === 'number' ? numberIn(account.id) : null),
      account,
      folder: folder ?? null,
      section: folders.findLast((step) => SECTION.test(step.name)) ?? null,
      attempts: recordsOf(source.progress).flatMap(({ id, questions }) =>
        Object.entries(questions).flatMap(([question, { firstAt, chose }]) =>
          firstAt === undefined ? [] : JSON.stringify([id, question, firstAt, chose]),
        ),
      ),
    };
  });
}
