/** What a learner has done. It is stored in their browser, and in files that they export. */
import type { Text } from '../core/text.ts';
import type { CatalogEntry } from '../scenario/catalog.ts';
import { isSameScenario, type Identity } from './identity.ts';

export interface Answered {
  /** Whether the first attempt was right, and whether the latest was. */
  first: boolean;
  latest: boolean;
  /** What the first attempt chose: the option as written, from 1, or the prediction. */
  chose: string | null;
  /** That option's words, which still say what was meant once the options are reordered. */
  option?: Text;
  /** When those two attempts were made, in milliseconds since 1970. */
  firstAt?: number;
  latestAt?: number;
  /** A goal is an experiment, so once it is solved both attempts count as right. */
  goal?: boolean;
  /** The settings that last solved a goal, with which an instructor can play it again. */
  settings?: GoalSettings;
}

/** The settings that a learner changed, spelled as what-ifs are. */
export type GoalSettings = Readonly<Record<string, string>>;

export interface ScenarioProgress extends Omit<Identity, 'id'> {
  /** The variants that were played to their end; `''` is the scenario as written. */
  runs: string[];
  questions: Record<string, Answered>;
}

/** By the scenario's id. A second scenario with that id is under `id~2`, and so on. */
export type Progress = Record<string, ScenarioProgress>;

/** An id such as `constructor` must not find what every object inherits. */
export const own = <Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

export const recordsOf = (progress: Progress): (ScenarioProgress & Identity)[] =>
  Object.entries(progress).map(([key, record]) => ({ ...record, id: key.replace(/~\d+$/, '') }));

/** Where the scenario's record is, or else where it will be. */
export function keyOf(progress: Progress, scenario: Identity): string {
  for (let nth = 1; ; nth++) {
    const key = nth === 1 ? scenario.id : `${scenario.id}~${nth}`;
    const record = own(progress, key);
    if (!record || isSameScenario({ ...record, id: scenario.id }, scenario)) return key;
  }
}

export const progressIn = (progress: Progress, scenario: Identity): ScenarioProgress =>
  own(progress, keyOf(progress, scenario)) ?? { runs: [], questions: {} };

/** Notes on a record which scenario it is about. */
export function labelled(record: ScenarioProgress, scenario: Identity): ScenarioProgress {
  const { runs, questions } = record;
  const title = scenario.title ?? record.title;
  // The record is marked as `linked` only if it has never belonged to one of the site's own scenarios.
  const linked = [record, scenario].every((each) => each.title === undefined || each.linked);
  return { ...(title !== undefined && { title, ...(linked && { linked }) }), runs, questions };
}

export function withRecord(
  progress: Progress,
  scenario: Identity,
  change: (record: ScenarioProgress) => Partial<ScenarioProgress>,
): Progress {
  const record = labelled(progressIn(progress, scenario), scenario);
  return { ...progress, [keyOf(progress, scenario)]: { ...record, ...change(record) } };
}

export function withRun(progress: Progress, scenario: Identity, variant: string | null): Progress {
  return withRecord(progress, scenario, ({ runs }) => ({ runs: [...new Set([...runs, variant ?? ''])] }));
}

export interface Attempt extends Pick<Answered, 'chose' | 'option' | 'goal' | 'settings'> {
  right: boolean;
  at: number;
}

export function withAnswer(
  progress: Progress,
  scenario: Identity,
  question: string,
  { right, at, settings, ...chosen }: Attempt,
): Progress {
  return withRecord(progress, scenario, ({ questions }) => {
    const before = own(questions, question);
    const answer = { ...(before ?? { first: right, firstAt: at, ...chosen }), latest: right, latestAt: at };
    const kept = chosen.goal ? asGoal({ ...answer, latest: right || before?.latest === true }) : answer;
    return { questions: { ...questions, [question]: right && settings ? { ...kept, settings } : kept } };
  });
}

export function asGoal(answer: Answered): Answered {
  const solved = answer.first || answer.latest;
  return { ...answer, first: solved, latest: solved, goal: true };
}

export type Lesson = Identity & Pick<CatalogEntry, 'questions' | 'goals'>;

/** The answers that count, by question. A record does not always say which of them were goals. */
export function answersTo(progress: Progress, lesson: Lesson): Map<string, Answered> {
  const { questions } = progressIn(progress, lesson);
  return new Map(
    lesson.questions.flatMap((id) => {
      const answer = own(questions, id);
      return answer ? [[id, lesson.goals.includes(id) ? asGoal(answer) : answer]] : [];
    }),
  );
}

/** Those of a scenario's questions whose latest attempt was wrong. */
export const missedIn = (progress: Progress, lesson: Lesson): string[] =>
  [...answersTo(progress, lesson)].flatMap(([id, { latest }]) => (latest ? [] : [id]));

export const hasWork = ({ runs, questions }: ScenarioProgress): boolean =>
  runs.length + Object.keys(questions).length > 0;
