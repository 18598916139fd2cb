import { useState, type ReactNode } from 'react';
import { firstProblemOf, namesOf, type GradeRow } from '../../../learning/grading/report.ts';
import type { Lab } from '../../../scenario/lab.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Rich } from '../../ui/Rich.tsx';
import { Submission, Verdict } from './Submission.tsx';
import { useGradingWords } from './words.ts';

interface ByStudentProps {
  rows: readonly GradeRow[];
  lab: Lab;
  identical: ReadonlyMap<number, readonly GradeRow[]>;
}

export function ByStudent({ rows, lab, identical }: ByStudentProps): ReactNode {
  const { grading, outcomes } = useGradingWords();
  const { page: say, headings } = grading;
  const [open, setOpen] = useState<number | null>(null);
  const names = namesOf(rows);
  const shown = open === null ? undefined : rows[open];
  return (
    <section className="card stack">
      <h2>{say.byStudent}</h2>
      <p className="hint">{say.open}</p>
      <div className="score-table grade-table" role="region" aria-label={say.byStudent} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {[headings.student, headings.result, headings.cases, say.remarks].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>
                <th scope="row">
                  <button className="event-link" aria-haspopup="dialog" onClick={() => setOpen(at)}>
                    {names[at]}
                  </button>{' '}
                  {row.id !== row.student && <span className="hint">{row.id}</span>}
                </th>
                <td>
                  <Verdict row={row} />
                </td>
                <td>{row.error === null && `${row.casesPassed} / ${row.cases.length}`}</td>
                <td>
                  {row.identicalGroup !== null && (
                    <>
                      <Badge tone="plain" text={say.inGroup(row.identicalGroup)} />{' '}
                    </>
                  )}
                  <Rich>{outcomes.sentences([firstProblemOf(row), ...row.notes].filter(Boolean))}</Rich>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shown && (
        <Dialog title={shown.student} onClose={() => setOpen(null)}>
          <Submission row={shown} lab={lab} twins={identical.get(shown.identicalGroup ?? 0) ?? []} />
        </Dialog>
      )}
    </section>
  );
}
