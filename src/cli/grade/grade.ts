import { lstatSync, readFileSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { withBackticks } from '../../language/rich.ts';
import { laterLabsIn } from '../../learning/grading/later-labs.ts';
import { agentsToGrade, gradeEach, outcomeOf, type Outcome } from '../../learning/grading/outcomes.ts';
import {
  gradesCsv,
  gradingWords,
  passedOverNote,
  rowOf,
  type GradeRow,
} from '../../learning/grading/report.ts';
import { submissionsIn, type LabSubmission } from '../../learning/grading/submissions.ts';
import { mistake } from '../../scenario/mistake.ts';
import { wordProblem } from '../../scenario/word-problem.ts';
import { fileMistakeIn } from '../file-errors.ts';
import { finderAround, loadLab } from '../find-lab.ts';
import { GRADING_WORKER } from '../installed.ts';
import { complainOf } from '../load-or-complain.ts';
import { complain, EXIT, print } from '../output.ts';
import { UsageError } from '../usage-error.ts';
import type { CliWords } from '../words.ts';
import { writeOut } from '../write-files.ts';
import { identityOf, readGiven } from './given-files.ts';
import { printSummary, printTable } from './table.ts';
import { GradingThread, type Assignment } from './thread.ts';

export interface GradeFlags {
  json?: boolean;
  csv?: string;
  seed?: string;
}

/** Each thread holds interpreters of its own, so memory sets the limit on a large machine. */
const MOST_THREADS = 8;

export async function grade(
  labPath: string,
  paths: readonly string[],
  flags: GradeFlags,
  w: CliWords,
): Promise<number> {
  const { scenario, problems } = await loadLab(labPath);
  complainOf(problems, w);
  const missing = paths.flatMap((path) => whyMissing(path, w) ?? []);
  missing.forEach(complain);
  if (!scenario || missing.length > 0) return EXIT.badInput;

  const { id, title, lab } = scenario;
  const say = gradingWords(w.language);
  const { given, inputs } = readGiven(paths);
  const obstacle = flags.csv === undefined ? null : csvObstacle(flags.csv, inputs, w);
  if (obstacle !== null) {
    complain(`${flags.csv}: ${obstacle}`);
    return EXIT.badInput;
  }
  const later = await laterLabsIn(given, id, finderAround(labPath));
  const { submissions, passedOver } = submissionsIn(given, { id, title, lab, later });
  if (lab.privateCases) complain(w.cli.warning(say.lacksPrivate(lab.privateCases)));
  if (passedOver.length > 0 && !flags.json) complain(withBackticks(passedOverNote(passedOver, w.language)));

  const rows: GradeRow[] = [];
  const lineOf = jsonLines(id, submissions);
  const outcomes = await gradeInOrder(submissions, { lab, seed: flags.seed }, w, (submission, outcome) => {
    const row = rowOf(submission, outcome, lab, w.language);
    if (flags.json) print(lineOf(row, rows.length));
    rows.push(row);
  });
  if (!flags.json) {
    printTable(rows, w);
    printSummary(rows, lab, w);
  }
  try {
    if (flags.csv !== undefined) {
      writeOut(flags.csv, gradesCsv(rows, lab, w.language), null, w);
      if (!flags.json) complain(say.command.wrote(flags.csv));
    }
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    complain(error.message);
    return EXIT.badInput;
  }
  const isOurFault = (outcome: Outcome): boolean => 'problem' in outcome && outcome.problem === 'failed';
  return outcomes.length > 0 && outcomes.every(isOurFault) ? EXIT.found : EXIT.done;
}

function whyMissing(path: string, w: CliWords): string | null {
  try {
    statSync(path);
    return null;
  } catch (error) {
    return `${path}: ${wordProblem(fileMistakeIn(error), w.language)}`;
  }
}

/** `--csv a.py b.py` forgets the CSV's name, and must not cost a student's file. */
function csvObstacle(target: string, inputs: ReadonlySet<string>, w: CliWords): string | null {
  const say = gradingWords(w.language).command;
  try {
    const found = lstatSync(target, { throwIfNoEntry: false }) && statSync(target, { throwIfNoEntry: false });
    if (!found) return null;
    if (found.isDirectory()) return wordProblem(mistake('isFolder'), w.language);
    const isCsv = /\.csv$/i.test(target);
    if (!found.isFile()) return say.csvOverOther;
    // An earlier run may have left its CSV in the folder that is graded.
    const isOurs = isCsv && readFileSync(target, 'utf8').startsWith('\uFEFF"');
    if (inputs.has(identityOf(found)) && !isOurs) return say.csvOverInput;
    return isCsv || found.size === 0 ? null : say.csvOverOther;
  } catch (error) {
    return wordProblem(fileMistakeIn(error), w.language);
  }
}

/** `onGraded` is called for each submission as soon as all before it are done. Gives the outcome of each distinct agent. */
async function gradeInOrder(
  submissions: readonly LabSubmission[],
  assignment: Assignment,
  w: CliWords,
  onGraded: (submission: LabSubmission, outcome: Outcome) => void,
): Promise<Outcome[]> {
  const outcomes = new Map<string, Outcome>();
  const agents = agentsToGrade(submissions, outcomes);
  let done = 0;
  const advance = (): void => {
    showProgress('');
    for (let next = submissions[done]; next; next = submissions[++done]) {
      const outcome = outcomeOf(next, outcomes);
      if (!outcome) return showProgress(gradingWords(w.language).progress(done, submissions.length));
      onGraded(next, outcome);
    }
  };
  const length = Math.min(agents.length, availableParallelism(), MOST_THREADS);
  const threads = Array.from({ length }, () => new GradingThread(GRADING_WORKER, assignment));
  advance();
  try {
    const graders = threads.map((thread) => thread.grade.bind(thread));
    await gradeEach(agents, graders, (key, outcome) => {
      outcomes.set(key, outcome);
      advance();
    });
  } finally {
    await Promise.all(threads.map((thread) => thread.close()));
  }
  return [...outcomes.values()];
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}

function jsonLines(
  lab: string,
  submissions: readonly LabSubmission[],
): (row: GradeRow, at: number) => string {
  return (row, at) => {
    const { file, passed, student, id, code, error, seed, unchanged, identicalGroup, otherFiles } = row;
    const twin =
      identicalGroup &&
      submissions.find((other, place) => place !== at && other.identicalGroup === identicalGroup);
    const line = JSON.stringify({
      submission: file,
      lab,
      passed,
      cases: row.cases.map((each) => ({ id: each.id, passed: each.passed, why: withBackticks(each.why) })),
      student,
      studentId: id,
      language: 'language' in code ? code.language : null,
      seed,
      error: error && withBackticks(error),
      unchanged,
      identicalGroup,
      identicalTo: twin ? twin.file : null,
      otherFiles,
      notes: row.notes.map(withBackticks),
    });
    // JSON leaves these as they are, and a terminal obeys some of them.
    return line.replace(
      /[\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  };
}
