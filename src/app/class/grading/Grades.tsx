import { Download } from 'lucide-react';
import { useMemo, type MouseEvent, type ReactNode } from 'react';
import { outcomeOf } from '../../../learning/grading/outcomes.ts';
import type { Given } from '../../../learning/grading/owners.ts';
import { gradesCsv, passedOverNote, rowOf, summaryOf } from '../../../learning/grading/report.ts';
import { submissionsIn, type GradedLab } from '../../../learning/grading/submissions.ts';
import { download } from '../../ui/download.ts';
import { Rich } from '../../ui/Rich.tsx';
import { useHandedIn } from '../handed-in-store.ts';
import { ByCase, Identical } from './ByCase.tsx';
import { ByStudent } from './ByStudent.tsx';
import { carryOver } from './carry-over.ts';
import { useGrading } from './store.ts';
import { useOutcomes } from './useOutcomes.ts';
import { useGradingWords } from './words.ts';

export function Grades({ given, graded }: { given: readonly Given[]; graded: GradedLab }): ReactNode {
  const { grading, language } = useGradingWords();
  const say = grading.page;
  const { lab } = graded;
  const stopped = useGrading((state) => state.stopped);
  const decisions = useHandedIn((state) => state.decisions);
  const { kept, leftOut, regrouped } = useMemo(() => carryOver(given, decisions), [given, decisions]);
  const { submissions, passedOver } = useMemo(() => submissionsIn(kept, graded), [kept, graded]);
  const outcomes = useOutcomes(submissions, lab);
  const rows = useMemo(
    () =>
      submissions.flatMap((submission) => {
        const outcome = outcomeOf(submission, outcomes);
        return outcome ? rowOf(submission, outcome, lab, language) : [];
      }),
    [submissions, outcomes, lab, language],
  );
  const summary = summaryOf(rows, lab);
  const [done, all] = [rows.length, submissions.length];
  const isRunning = done < all && !stopped;
  const act = ({ detail: clicks }: MouseEvent): void => {
    // The button has changed its job by the second click of a double click.
    if (clicks > 1) return;
    if (done === all) download(`grades-${graded.id}.csv`, gradesCsv(rows, lab, language));
    else useGrading.setState({ stopped: isRunning ? 'cancelled' : null });
  };
  return (
    <>
      <div className="panel-head results-head grading-head">
        <p role="status" aria-busy={isRunning}>
          <b>
            {done === all
              ? grading.tally(summary.passed, summary.failed, summary.ungraded)
              : stopped
                ? say[stopped](done, all)
                : grading.progress(done, all)}
          </b>
        </p>
        {isRunning && <progress max={all} value={done} aria-label={say.title} />}
        {/* One button for all three, so that it keeps the focus. */}
        <button className={done === all ? 'button primary' : 'button'} onClick={act}>
          {done === all && <Download />}
          {done === all ? say.csv : isRunning ? say.cancel : say.resume}
        </button>
      </div>
      {leftOut.length > 0 && <p className="callout tone-info">{say.leftOut(leftOut)}</p>}
      {regrouped.length > 0 && <p className="callout tone-warn">{say.regrouped(regrouped)}</p>}
      {passedOver.length > 0 && (
        <p className="hint">
          <Rich>{passedOverNote(passedOver, language)}</Rich>
        </p>
      )}
      {!isRunning && done > 0 && (
        <>
          <ByStudent rows={rows} lab={lab} identical={summary.identical} />
          {summary.passed + summary.failed > 0 && <ByCase summary={summary} />}
          {summary.identical.size > 0 && <Identical groups={summary.identical} />}
        </>
      )}
    </>
  );
}
