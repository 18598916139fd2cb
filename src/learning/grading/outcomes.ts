/** Grades a class's code with whatever workers the page or the command line has. */
import type { Agent } from '../../scenario/lab.ts';
import type { CaseResult, Grade } from '../labs/grade.ts';
import type { LabSubmission, Ungraded } from './submissions.ts';

/** A grade without its runs, which would fill the memory in a large class. */
export interface Marks extends Omit<Grade, 'cases'> {
  cases: Omit<CaseResult, 'run'>[];
}

export type Outcome = Marks | Ungraded;

/** It is given one agent at a time. */
export type Grader = (agent: Agent) => Promise<Outcome>;

/**
 * Milliseconds in which a worker must finish a case. An endless loop is ended by counted work long before, so
 * this clock decides no grade.
 */
export const LONGEST_CASE = 120_000;

export const withoutRuns = ({ cases, ...grade }: Grade): Marks => ({
  ...grade,
  cases: cases.map(({ run: _, ...marks }) => marks),
});

/** By `agentKey`. */
export type Outcomes = ReadonlyMap<string, Outcome>;

const agentKey = ({ language, source }: Agent): string => `${language} ${source}`;

/** `null` while its code waits to be graded. */
export const outcomeOf = ({ code }: LabSubmission, outcomes: Outcomes): Outcome | null =>
  'problem' in code ? code : (outcomes.get(agentKey(code)) ?? null);

/** The code that has no outcome yet, each once, in the order of the submissions. */
export function agentsToGrade(submissions: readonly LabSubmission[], outcomes: Outcomes): Agent[] {
  const agents = new Map(
    submissions.flatMap(({ code }) => ('source' in code ? [[agentKey(code), code]] : [])),
  );
  return [...agents].flatMap(([key, agent]) => (outcomes.has(key) ? [] : agent));
}

export async function gradeEach(
  agents: readonly Agent[],
  graders: readonly Grader[],
  onGraded: (key: string, outcome: Outcome) => void,
): Promise<void> {
  // The graders share one iterator, so each takes the next agent as soon as it is free.
  const waiting = agents.values();
  const work = async (grade: Grader): Promise<void> => {
    for (const agent of waiting) onGraded(agentKey(agent), await grade(agent));
  };
  await Promise.all(graders.map(work));
}
