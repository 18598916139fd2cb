/** What the course remembers in order to guide a learner. None of it is progress, and none is exported. */
import { own } from '../../learning/progress.ts';
import { isRecord } from '../../learning/read-progress.ts';
import { keyForStudent } from './progress.ts';
import { readStored, store } from './storage.ts';

const KEY = 'turnlab.guide';
const VERSION = 1;

const save = (change: object): void => void store(keyForStudent(KEY), VERSION, change);

function explained(): Record<string, unknown> {
  const kinds = readStored(keyForStudent(KEY)).explained;
  return isRecord(kinds) ? kinds : {};
}

/** The place at which a kind of event was explained, if it has been. */
export function whereExplained(kind: string): string | null {
  const place = own(explained(), kind);
  return typeof place === 'string' ? place : null;
}

export function noteExplained(kind: string, place: string): void {
  if (whereExplained(kind) === null) save({ explained: { ...explained(), [kind]: place } });
}

export function lastOpenLesson(): string | null {
  const { lastOpen } = readStored(keyForStudent(KEY));
  return typeof lastOpen === 'string' ? lastOpen : null;
}

export const noteOpenLesson = (id: string): void => save({ lastOpen: id });

export const forgetGuide = (): void => save({ explained: {}, lastOpen: null });
