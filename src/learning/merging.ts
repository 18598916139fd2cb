/** Two records of one learner's progress, as when a file is imported or handed in twice. */
import {
  asGoal,
  keyOf,
  labelled,
  own,
  progressIn,
  recordsOf,
  type Answered,
  type Progress,
  type ScenarioProgress,
} from './progress.ts';

/** Every run and answer of either is kept, with the earliest first attempt and the newest latest one. */
export function merged(mine: Progress, theirs: Progress): Progress {
  // With no prototype, any id is an ordinary key.
  const both: Progress = Object.assign(Object.create(null) as Progress, mine);
  for (const record of recordsOf(theirs)) {
    const { runs, questions, ...label } = labelled(progressIn(both, record), record);
    const answers = Object.entries(record.questions).map(([id, answer]): [string, Answered] => [
      id,
      mergedAnswer(own(questions, id) ?? answer, answer),
    ]);
    both[keyOf(both, record)] = {
      ...label,
      runs: [...new Set([...runs, ...record.runs])],
      questions: { ...questions, ...Object.fromEntries(answers) },
    };
  }
  return { ...both };
}

/** Unless both attempts are dated, there is no telling which came first, and mine stays. */
function mergedAnswer(mine: Answered, theirs: Answered): Answered {
  const inOrder = (a?: number, b?: number): boolean => a !== undefined && b !== undefined && a < b;
  const earliest = inOrder(theirs.firstAt, mine.firstAt) ? theirs : mine;
  const newest = inOrder(mine.latestAt, theirs.latestAt) ? theirs : mine;
  const { latest, latestAt, settings = mine.settings ?? theirs.settings } = newest;
  const answer = { ...earliest, latest, latestAt, ...(settings && { settings }) };
  if (!mine.goal && !theirs.goal) return answer;
  return asGoal({ ...answer, latest: asGoal(mine).latest || asGoal(theirs).latest });
}

/**
 * Whether the records have the same first attempt at each question, as two copies of one student's work do.
 */
export function firstAttemptsAgree(a: Progress, b: Progress): boolean {
  return recordsOf(a).every((record) =>
    Object.entries(record.questions).every(([id, answer]) => {
      const other = own(progressIn(b, record).questions, id) ?? answer;
      return answer.goal || other.goal || (answer.first === other.first && answer.chose === other.chose);
    }),
  );
}

/** Removes the dates of first attempts, so that in a merge the other record's first attempts are kept. */
export function withFirstAttemptsUndated(progress: Progress): Progress {
  const undated = ({ questions }: ScenarioProgress): ScenarioProgress['questions'] =>
    Object.fromEntries(Object.entries(questions).map(([id, { firstAt: _, ...answer }]) => [id, answer]));
  return Object.fromEntries(
    Object.entries(progress).map(([key, record]) => [key, { ...record, questions: undated(record) }]),
  );
}
