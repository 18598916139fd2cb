/** The grades as a person reads them in a terminal. */
import { oneLine, withBackticks } from '../../language/rich.ts';
import { gradingWords, namesOf, summaryOf, verdictOf, type GradeRow } from '../../learning/grading/report.ts';
import type { Lab } from '../../scenario/lab.ts';
import { column, harmless, paint, print } from '../output.ts';
import type { CliWords } from '../words.ts';

const LONGEST_STUDENT = 30;
const MOST_CASES_SHOWN = 10;
const TONES = { passed: 'green', failed: 'red', ungraded: 'yellow' } as const;

/** Students wrote parts of these texts. */
const shown = (text: string): string => harmless(withBackticks(text).replace(/\s+/g, ' '));

export function printTable(rows: readonly GradeRow[], w: CliWords): void {
  const { headings, verdicts } = gradingWords(w.language);
  const nameOf = ({ student }: GradeRow): string => shown(oneLine(student, LONGEST_STUDENT));
  const countOf = (row: GradeRow): string => (row.error ? '' : `${row.casesPassed}/${row.cases.length}`);
  const result = column([headings.result, ...Object.values(verdicts)]);
  const count = column([headings.cases, ...rows.map(countOf)]);
  const student = column([headings.student, ...rows.map(nameOf)]);
  print(
    paint(
      'bold',
      result(headings.result) + count(headings.cases) + student(headings.student) + headings.file,
    ),
  );
  for (const row of rows) {
    const verdict = verdictOf(row);
    print(
      paint(TONES[verdict], result(verdicts[verdict])) +
        count(countOf(row)) +
        student(nameOf(row)) +
        shown(row.file),
    );
    // With one submission, this is how its author reads every case.
    const failed = row.cases.filter(({ passed }) => !passed).slice(0, rows.length === 1 ? undefined : 1);
    const reasons = row.error ? [row.error] : failed.map(({ id, why }) => w.outcomes.labelled(id, why));
    for (const line of [...reasons, ...row.notes]) print(result('') + paint('dim', shown(line)));
  }
}

export function printSummary(rows: readonly GradeRow[], lab: Lab, w: CliWords): void {
  const say = gradingWords(w.language);
  const { passed, failed, ungraded, cases, identical } = summaryOf(rows, lab);
  const worst = cases.filter(({ failedBy }) => failedBy.length > 0).slice(0, MOST_CASES_SHOWN);
  if (rows.length > 1 && worst.length > 0) {
    const shares = worst.map(({ failedBy }) => say.failedBy(failedBy.length, passed + failed));
    const [share, id] = [column(shares), column(worst.map(({ labCase }) => labCase.id))];
    print(`\n${paint('bold', say.failedMost)}`);
    for (const [at, { labCase }] of worst.entries())
      print(`  ${share(shares[at] ?? '')}${id(labCase.id)}${shown(w.text(labCase.title))}`);
  }
  if (identical.size > 0) {
    print(`\n${paint('bold', say.identical)}\n${say.identicalMeans}`);
    for (const [number, group] of identical)
      print(`  ${shown(w.outcomes.labelled(say.group(number), w.outcomes.list(namesOf(group))))}`);
  }
  print(`\n${say.tally(passed, failed, ungraded)}`);
}
