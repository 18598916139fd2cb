/** Reads progress that may hold anything. One damaged entry does not cost the rest. */
import type { Text } from '../core/text.ts';
import type { Answered, Progress } from './progress.ts';

export const PROGRESS_VERSION = 1;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isStrings = (value: unknown): value is Record<string, string> =>
  isRecord(value) && Object.values(value).every((each) => typeof each === 'string');

export const isText = (value: unknown): value is Text => typeof value === 'string' || isStrings(value);

function readEach<Value>(
  stored: unknown,
  read: (entry: Record<string, unknown>) => Value,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(isRecord(stored) ? stored : {}).flatMap(([key, entry]) =>
      isRecord(entry) ? [[key, read(entry)]] : [],
    ),
  );
}

function readAnswer({
  first,
  latest,
  chose,
  option,
  firstAt,
  latestAt,
  goal,
  settings,
}: Record<string, unknown>): Answered {
  return {
    first: first === true,
    latest: latest === true,
    chose: typeof chose === 'string' ? chose : null,
    ...(isText(option) && { option }),
    ...(typeof firstAt === 'number' && { firstAt }),
    ...(typeof latestAt === 'number' && { latestAt }),
    ...(goal === true && { goal }),
    ...(isStrings(settings) && { settings }),
  };
}

export function readProgress(stored: unknown): Progress {
  return readEach(stored, ({ title, linked, runs, questions }) => ({
    ...(isText(title) && { title }),
    ...(linked === true && { linked }),
    runs: Array.isArray(runs) ? runs.filter((run) => typeof run === 'string') : [],
    questions: readEach(questions, readAnswer),
  }));
}
