import { useEffect, useMemo } from 'react';
import { agentsToGrade, gradeEach, type Outcomes } from '../../../learning/grading/outcomes.ts';
import type { LabSubmission } from '../../../learning/grading/submissions.ts';
import type { Lab } from '../../../scenario/lab.ts';
import { pageGrader } from './page-grader.ts';
import { useGrading } from './store.ts';

const NONE: Outcomes = new Map();

/** Grades whatever has no outcome yet, for as long as the screen is open and nobody has cancelled. */
export function useOutcomes(submissions: readonly LabSubmission[], lab: Lab): Outcomes {
  const { seed, stopped, graded } = useGrading();
  const assignment = useMemo(() => JSON.stringify([seed, lab.cases]), [seed, lab]);
  useEffect(() => {
    if (stopped) return undefined;
    const job = new AbortController();
    const before = useGrading.getState().graded;
    const outcomes = new Map(before.assignment === assignment ? before.outcomes : NONE);
    const grader = pageGrader(lab, seed === '' ? undefined : seed, job.signal);
    gradeEach(agentsToGrade(submissions, outcomes), [grader], (key, outcome) => {
      job.signal.throwIfAborted();
      useGrading.setState({ graded: { assignment, outcomes: new Map(outcomes.set(key, outcome)) } });
    }).catch(() => job.signal.aborted || useGrading.setState({ stopped: 'interrupted' }));
    return () => job.abort();
  }, [submissions, lab, seed, assignment, stopped]);
  return graded.assignment === assignment ? graded.outcomes : NONE;
}
