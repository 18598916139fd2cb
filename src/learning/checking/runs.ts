import { endOfRun } from '../../analysis/run-end.ts';
import type { CheckResult } from '../../core/policy/contract.ts';
import type { TurnEvent } from '../../core/events.ts';
import type { Verdict } from '../../core/policy/verdict.ts';
import { obstacle, type Obstacle } from '../../scenario/mistake.ts';
import type { Question } from '../../scenario/quiz.ts';
import type { Plan, Scenario } from '../../scenario/scenario.ts';
import type { WhatIf } from '../../scenario/what-if.ts';
import { decidingEvent, diagramAsked, predictionOf, eventTakingEdge, Unanswerable } from '../answers.ts';
import { tryGoal, type Attempt } from '../goals.ts';
import { shownBy } from '../shown.ts';

/** The page runs plans in a worker, and the command line runs them in its own process. */
export interface Runner {
  eventsOf(plan: Plan): Promise<readonly TurnEvent[]>;
  openingChecks(plan: Plan): Promise<CheckResult[]>;
}

/** One run, compared with what its author expected, with the questions that are about it. */
export interface CheckedRun {
  variant: string | null;
  events: readonly TurnEvent[];
  expected: Plan['expect'];
  actual: Verdict;
  endedAsExpected: boolean;
  /** `answer` is the right answer to a prediction, which its author is shown. */
  questions: { id: string; answer: string | null; problem: Obstacle | null }[];
}

/** Only what `expect` states is asserted, so a plan without one passes by reaching any ending. */
export async function checkRun(scenario: Scenario, plan: Plan, runner: Runner): Promise<CheckedRun> {
  const { variant, expect } = plan;
  const events = await runner.eventsOf(plan);
  const { ending, reason } = endOfRun(events);
  const endedAsExpected = (expect?.ending ?? ending) === ending && (expect?.reason ?? reason) === reason;

  const questions: CheckedRun['questions'] = [];
  for (const question of scenario.quiz.filter((each) => each.variant === variant)) {
    const { id } = question;
    try {
      questions.push({ id, answer: await answerFromRun(scenario, question, events, runner), problem: null });
    } catch (error) {
      if (!(error instanceof Unanswerable)) throw error;
      questions.push({ id, answer: null, problem: error.obstacle });
    }
  }
  return { variant, events, expected: expect, actual: { ending, reason }, endedAsExpected, questions };
}

async function answerFromRun(
  scenario: Scenario,
  question: Question,
  events: readonly TurnEvent[],
  { eventsOf }: Runner,
): Promise<string | null> {
  decidingEvent(question, events);
  shownBy(question, events);
  if (question.kind === 'predict') return predictionOf(question, events).answer;
  if (question.kind === 'edges') {
    for (const edge of question.edges) {
      const plan = scenario.plans.find(({ variant }) => variant === edge.variant);
      if (plan ?? edge.at)
        eventTakingEdge(edge, diagramAsked(question), plan ? await eventsOf(plan) : events);
    }
  }
  if (question.kind !== 'goal') return null;

  const missedWith = async (whatIfs: readonly WhatIf[]): Promise<Attempt[]> =>
    (await tryGoal(scenario, question, whatIfs, eventsOf)).filter(({ met }) => !met);
  if ((await missedWith([])).length === 0) throw new Unanswerable(obstacle('goalAlreadyMet'));
  const runs = (await missedWith(question.solution)).map(({ target, actual, damaged }) => ({
    run: target.variant ?? scenario.id,
    actual,
    damaged,
  }));
  if (runs.length > 0) throw new Unanswerable(obstacle('solutionMisses', { runs }));
  return null;
}
