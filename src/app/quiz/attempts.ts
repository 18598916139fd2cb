/** What a learner has typed, sorted or picked in the self-checks, kept through Back and a reload. */
import { create } from 'zustand';
import { primary } from '../../core/text.ts';
import type { Identity } from '../../learning/identity.ts';
import type { Fields } from '../../learning/marking.ts';
import { own } from '../../learning/progress.ts';
import { isRecord } from '../../learning/read-progress.ts';
import { keyForStudent } from '../storage/progress.ts';
import { readStored, store } from '../storage/storage.ts';

export interface Attempt {
  /** The form as it stands. */
  fields: Fields;
  /** The answer whose mark is on the screen. */
  submitted: Fields | null;
  /** The visit to the review page on which it was submitted. */
  review: string | null;
}

type Attempts = Readonly<Record<string, unknown>>;

const KEY = 'turnlab.attempts';
const VERSION = 1;

function stored(): Attempts {
  const { attempts } = readStored(keyForStudent(KEY));
  return isRecord(attempts) ? attempts : {};
}

export const useAttempts = create<Attempts>(stored);

globalThis.addEventListener?.('storage', () => useAttempts.setState(stored(), true));

function save(attempts: Attempts): void {
  store(keyForStudent(KEY), VERSION, { attempts });
  useAttempts.setState(attempts, true);
}

export function attemptKey({ id, title = '', linked }: Identity, question: string): string {
  return linked ? `${id}/${question}/${primary(title)}` : `${id}/${question}`;
}

const isFields = (value: unknown): value is Fields =>
  isRecord(value) && Object.values(value).every((field) => typeof field === 'string');

export function attemptIn(attempts: Attempts, key: string): Attempt {
  const entry = own(attempts, key);
  const { fields, submitted, review } = isRecord(entry) ? entry : {};
  return {
    fields: isFields(fields) ? fields : {},
    submitted: isFields(submitted) ? submitted : null,
    review: typeof review === 'string' ? review : null,
  };
}

export function changeAttempt(key: string, change: Partial<Attempt>): void {
  const attempts = stored();
  save({ ...attempts, [key]: { ...attemptIn(attempts, key), ...change } });
}

export const forgetAttempts = (): void => save({});
