/** Apart from `lab-code.ts`, since the first screen can export progress, and needs no more of it than this. */
import { keyForStudent } from './progress.ts';
import { readStored } from './storage.ts';

export const labCodeKey = (): string => keyForStudent('turnlab.code');

/** Each lab has a field of its own, so that a save that had to wait overwrites no other lab. */
export const LAB_FIELD = 'lab:';

export const storedLabFields = (): [field: string, value: unknown][] =>
  Object.entries(readStored(labCodeKey())).filter(([field, value]) => value && field.startsWith(LAB_FIELD));
