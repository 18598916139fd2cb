/** What a learner has typed, sorted or picked in the self-checks, kept through Back and a reload. */
import { create } from 'zustand';
import { primary } from '../../core/text.ts';
import type { Identity } from '../../learning/identity.ts';
import type { Fields } from '../../learning/marking.ts';
import { own } from '../../learning/progress.ts';
import { isRecord } from '../../learning/read-progress.ts';
import { useProgress } from '../progress.ts';
import { readStored, store } from '../storage.ts';

export interface Attempt {
  /** The form as it stands. */
  fields: Fields;
  /** The answer whose mark is on the screen. */
  submitted: Fields | null;
  /** The visit to the review page on which it was submitted. */
  review: string | null;
}

type Attempts = Readonly<Record<string, unknown>>;

const VERSION = 1;
const NOBODY_BEFORE = `unnamed ${Math.random()}`;

/** Students of an LMS may share a browser, so there the attempts are kept for one name only. */
function shelf(): { key: string; student?: string } {
  const { lms } = useProgress.getState();
  return lms
    ? { key: 'turnlab.lms-attempts', student: lms.student || NOBODY_BEFORE }
    : { key: 'turnlab.attempts' };
}

function stored(): Attempts {
  const { key, student } = shelf();
  const held = readStored(key);
  return held.student === student && isRecord(held.attempts) ? held.attempts : {};
}

export const useAttempts = create<Attempts>(stored);

globalThis.addEventListener?.('storage', () => useAttempts.setState(stored(), true));

function save(attempts: Attempts): void {
  const { key, student } = shelf();
  store(key, VERSION, { student, attempts });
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
