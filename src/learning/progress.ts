/** What a learner has done. It is stored in their browser, and in files that they export. */

export interface Answered {
  /** Whether the first attempt was right, and whether the latest was. */
  first: boolean;
  latest: boolean;
  /** What the first attempt chose: the option as written, from 1, or the prediction. */
  chose: string | null;
}

export interface ScenarioProgress {
  /** The variants that were played to their end; `''` is the scenario as written. */
  runs: string[];
  questions: Record<string, Answered>;
}

export type Progress = Record<string, ScenarioProgress>;

const PROGRESS_FORMAT = 'turnlab-progress';
export const PROGRESS_VERSION = 1;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** An id such as `constructor` must not find what every object inherits. */
export const own = <Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

export const progressIn = (progress: Progress, scenario: string): ScenarioProgress =>
  own(progress, scenario) ?? { runs: [], questions: {} };

/** Keeps whatever can be read, so that one damaged entry does not cost the rest. */
export function readProgress(stored: unknown): Progress {
  const entriesOf = (value: unknown): [string, Record<string, unknown>][] =>
    Object.entries(isRecord(value) ? value : {}).flatMap(([key, entry]) =>
      isRecord(entry) ? [[key, entry]] : [],
    );
  const answered = ({ first, latest, chose }: Record<string, unknown>): Answered => ({
    first: first === true,
    latest: latest === true,
    chose: typeof chose === 'string' ? chose : null,
  });
  return Object.fromEntries(
    entriesOf(stored).map(([id, { runs, questions }]) => [
      id,
      {
        runs: Array.isArray(runs) ? runs.filter((run) => typeof run === 'string') : [],
        questions: Object.fromEntries(
          entriesOf(questions).map(([question, entry]) => [question, answered(entry)]),
        ),
      },
    ]),
  );
}

/** Nothing is lost: a first attempt stays first, and a question once mastered stays so. */
export function merged(mine: Progress, theirs: Progress): Progress {
  const ids = new Set([...Object.keys(mine), ...Object.keys(theirs)]);
  return Object.fromEntries(
    [...ids].map((id) => {
      const [a, b] = [progressIn(mine, id), progressIn(theirs, id)];
      const kept = Object.entries(a.questions).map(([question, answer]): [string, Answered] => [
        question,
        { ...answer, latest: answer.latest || (own(b.questions, question)?.latest ?? false) },
      ]);
      return [
        id,
        {
          runs: [...new Set([...a.runs, ...b.runs])],
          questions: { ...b.questions, ...Object.fromEntries(kept) },
        },
      ];
    }),
  );
}

export function withRun(progress: Progress, scenario: string, variant: string | null): Progress {
  return merged(progress, { [scenario]: { runs: [variant ?? ''], questions: {} } });
}

export function withAnswer(
  progress: Progress,
  scenario: string,
  question: string,
  right: boolean,
  chose: string | null,
): Progress {
  const { runs, questions } = progressIn(progress, scenario);
  const answer = { first: right, chose, ...own(questions, question), latest: right };
  return { ...progress, [scenario]: { runs, questions: { ...questions, [question]: answer } } };
}

/** What a progress file holds. With the student's name, it is a result to hand in. */
export interface Result {
  student: string | null;
  progress: Progress;
}

export const LONGEST_NAME = 100;

/** One line of visible characters, so that a name cannot pass for another or break a table. */
export function tidyName(name: string): string | null {
  const line = name.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cs}\u200B\u202A-\u202E\u2066-\u2069]/gu, '');
  return Array.from(line.trim().normalize()).slice(0, LONGEST_NAME).join('').trim() || null;
}

export function writeProgressFile(scenarios: Progress, student?: string): string {
  const file = { format: PROGRESS_FORMAT, version: PROGRESS_VERSION, student, scenarios };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function readResultFile(text: string): Result | 'not_progress' | 'newer' {
  let file: unknown;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    return 'not_progress';
  }
  if (!isRecord(file) || file.format !== PROGRESS_FORMAT || typeof file.version !== 'number')
    return 'not_progress';
  if (file.version > PROGRESS_VERSION) return 'newer';
  return {
    student: typeof file.student === 'string' ? tidyName(file.student) : null,
    progress: readProgress(file.scenarios),
  };
}

export function readProgressFile(text: string): Progress | 'not_progress' | 'newer' {
  const result = readResultFile(text);
  return typeof result === 'string' ? result : result.progress;
}

/** Those of a scenario's questions whose latest attempt was wrong. */
export function missedIn(progress: Progress, scenario: string, questions: readonly string[]): string[] {
  return questions.filter((id) => own(progressIn(progress, scenario).questions, id)?.latest === false);
}
