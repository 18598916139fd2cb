import type { Text } from '../core/text.ts';
import { LAB_GOAL } from './lab.ts';
import { narratedRuns } from './lesson.ts';
import type { Scenario } from './scenario.ts';

/** What the home page needs to know of a scenario without fetching it. */
export interface CatalogEntry {
  id: string;
  title: Text;
  summary: Text | null;
  unit: Text | null;
  order: number | null;
  edition?: Scenario['edition'];
  variants: { id: string; title: Text | null }[];
  /** For each run of the lesson's path, the variants that count as it. Absent without a lesson. */
  path?: (string | null)[][];
  /** Their ids. A lab has `LAB_GOAL` too, which is solved by passing it. */
  questions: string[];
  /** The ids of those that are goals. */
  goals: string[];
  linked?: boolean;
  lab?: boolean;
}

export function catalogEntry({
  id,
  title,
  summary,
  unit,
  order,
  edition,
  lesson,
  quiz,
  plans,
  linked,
  lab,
}: Scenario): CatalogEntry {
  const variants = plans.flatMap((plan) =>
    plan.variant === null ? [] : [{ id: plan.variant, title: plan.title }],
  );
  const questions = quiz.map((question) => question.id);
  const goals = questions.filter((_, at) => quiz[at]?.kind === 'goal');
  const path = lesson?.path.map((run) => narratedRuns(run).map(({ variant }) => variant));
  return {
    id,
    title,
    summary,
    unit,
    order,
    ...(edition && { edition }),
    variants,
    ...(path && { path }),
    questions: lab ? [...questions, LAB_GOAL] : questions,
    goals: lab ? [...goals, LAB_GOAL] : goals,
    ...(linked && { linked }),
    ...(lab && { lab: true }),
  };
}
