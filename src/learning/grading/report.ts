/** A class's grades in words, as the page, the terminal and the CSV all give them. */
import { grading } from '../../language/en/grading.ts';
import { translated, type Language } from '../../language/registry.ts';
import { code, oneLine, plain } from '../../language/rich.ts';
import type { Lab, LabCase } from '../../scenario/lab.ts';
import { findingSentence } from '../labs/finding-words.ts';
import { csvOf, type Cell } from '../results/csv.ts';
import { baseName } from './file-names.ts';
import type { Outcome } from './outcomes.ts';
import type { LabSubmission, Ungraded } from './submissions.ts';

export const gradingWords = translated(
  grading,
  import.meta.glob('../../language/*/grading.ts', { eager: true, import: 'grading' }),
);

/** Its sentences have the marks of `language/rich.ts`. */
export interface GradeRow extends LabSubmission {
  passed: boolean;
  /** Why it has no grade. Each case then counts as not passed, for the same reason. */
  error: string | null;
  seed: string | null;
  /** `line` is where the agent crashed. */
  cases: { id: string; passed: boolean; why: string; line: number | null }[];
  casesPassed: number;
  notes: string[];
}

const MOST_NAMED = 3;
const LONGEST_NAME = 60;

/** A student chose these names, and how many there are. */
function someOf(names: readonly string[], language: Language): string {
  const named = names.slice(0, MOST_NAMED).map((name) => code(oneLine(name, LONGEST_NAME)));
  return gradingWords(language).list(named, names.length - named.length);
}

export const passedOverNote = (files: readonly string[], language: Language): string =>
  gradingWords(language).passedOver(someOf(files.map(baseName), language));

function whyUngraded(ungraded: Ungraded, language: Language): string {
  const say = gradingWords(language);
  if ('labs' in ungraded) return say.holds[ungraded.problem](someOf(ungraded.labs, language));
  return 'message' in ungraded
    ? say.failed(code(oneLine(ungraded.message, 200)))
    : say.ungraded[ungraded.problem];
}

export function rowOf(submission: LabSubmission, outcome: Outcome, lab: Lab, language: Language): GradeRow {
  const say = gradingWords(language).notes;
  const { unchanged, otherVersions } = submission;
  const notes = [
    ...(unchanged ? [say[unchanged]] : []),
    ...(otherVersions.length > 0 ? [say.otherVersions(someOf(otherVersions.map(baseName), language))] : []),
  ];
  if ('problem' in outcome) {
    const error = whyUngraded(outcome, language);
    const cases = lab.cases.map(({ id }) => ({ id, passed: false, why: error, line: null }));
    return { ...submission, passed: false, error, seed: null, cases, casesPassed: 0, notes };
  }
  const cases = outcome.cases.map(({ id, passed, finding, crash }) => ({
    id,
    passed,
    why: passed || !finding ? '' : findingSentence(finding, language),
    line: crash?.line ?? null,
  }));
  const casesPassed = cases.filter(({ passed }) => passed).length;
  return {
    ...submission,
    passed: outcome.passed,
    error: null,
    seed: outcome.seed,
    cases,
    casesPassed,
    notes,
  };
}

export const verdictOf = ({ error, passed }: GradeRow): 'passed' | 'failed' | 'ungraded' =>
  error !== null ? 'ungraded' : passed ? 'passed' : 'failed';

/** Why it did not pass: the reason that it has no grade, or else its first failed case. */
export const firstProblemOf = ({ error, cases }: GradeRow): string =>
  error ?? cases.find(({ passed }) => !passed)?.why ?? '';

/** What to call each of these. Namesakes are told apart by their files. */
export function namesOf(rows: readonly GradeRow[]): string[] {
  const counts = new Map<string, number>();
  for (const { student } of rows) counts.set(student, (counts.get(student) ?? 0) + 1);
  return rows.map(({ student, file }) =>
    counts.get(student) === 1 ? student : `${student} (${baseName(file)})`,
  );
}

export interface ClassSummary {
  passed: number;
  failed: number;
  ungraded: number;
  /** Every case with the graded submissions that failed it, the most first. */
  cases: { labCase: LabCase; failedBy: { row: GradeRow; why: string }[] }[];
  /** By the group's number. */
  identical: Map<number, GradeRow[]>;
}

export function summaryOf(rows: readonly GradeRow[], lab: Lab): ClassSummary {
  const graded = rows.filter(({ error }) => error === null);
  const passed = graded.filter((row) => row.passed).length;
  const cases = lab.cases.map((labCase, at) => ({
    labCase,
    failedBy: graded.flatMap((row) =>
      row.cases[at]?.passed === false ? { row, why: row.cases[at].why } : [],
    ),
  }));
  const identical = new Map<number, GradeRow[]>();
  for (const row of rows) {
    const group = row.identicalGroup;
    if (group === null) continue;
    if (!identical.has(group)) identical.set(group, []);
    identical.get(group)?.push(row);
  }
  return {
    passed,
    failed: graded.length - passed,
    ungraded: rows.length - graded.length,
    cases: cases.toSorted((a, b) => b.failedBy.length - a.failedBy.length),
    identical,
  };
}

/** A spreadsheet's cell holds 32,767 characters. */
const MOST_FILES_LISTED = 20;

/** A column for each case: 1 or 0, and empty for a submission that has no grade. */
export function gradesCsv(rows: readonly GradeRow[], lab: Lab, language: Language): string {
  const cellsOf = (row: GradeRow): Cell[] => {
    const ifGraded = (value: Cell): Cell => (row.error === null ? value : null);
    const others = row.otherFiles.slice(0, MOST_FILES_LISTED);
    return [
      row.student,
      row.id,
      row.file,
      'language' in row.code ? row.code.language : null,
      ifGraded(Number(row.passed)),
      ifGraded(row.casesPassed),
      row.cases.length,
      plain(firstProblemOf(row)),
      plain(row.notes.join(' ')),
      row.identicalGroup,
      [...others, ...(others.length < row.otherFiles.length ? ['…'] : [])].join('; '),
      ...row.cases.map(({ passed }) => ifGraded(Number(passed))),
    ];
  };
  return csvOf([[...gradingWords(language).columns, ...lab.cases.map(({ id }) => id)], ...rows.map(cellsOf)]);
}
