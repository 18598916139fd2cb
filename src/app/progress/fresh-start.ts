/** On a shared computer, the next student must not hand in the last one's answers. */
import { create } from 'zustand';
import { hashOf } from '../../core/hash.ts';
import { isRecord, PROGRESS_VERSION } from '../../learning/read-progress.ts';
import { forgetGuide } from '../storage/guide.ts';
import { forgetLabCode } from '../storage/lab-code.ts';
import { forgetLinks } from '../storage/opened-links.ts';
import { forgetTypedText } from '../player/state/typed-text.ts';
import { changeProgress, PROGRESS_KEY } from '../storage/progress.ts';
import { forgetAttempts } from '../quiz/attempts.ts';
import { readStored, store } from '../storage/storage.ts';

/** Who it was is kept as hashes, so that the next student can be told apart without being shown a name. */
interface LastHandIn {
  at: number;
  name: number;
  number: number | null;
}

function stored(): { handedIn: LastHandIn | null } {
  const { handedIn } = readStored(PROGRESS_KEY);
  const { at, name, number } = isRecord(handedIn) ? handedIn : {};
  return {
    handedIn:
      typeof at === 'number' && typeof name === 'number'
        ? { at, name, number: typeof number === 'number' ? number : null }
        : null,
  };
}

export const useLastHandIn = create(stored);

globalThis.addEventListener?.('storage', () => useLastHandIn.setState(stored()));

function keep(handedIn: LastHandIn | null): void {
  store(PROGRESS_KEY, PROGRESS_VERSION, { handedIn });
  useLastHandIn.setState({ handedIn });
}

const signatureOf = (text: string): number => hashOf(text.normalize('NFKC').toLowerCase().replace(/\s/g, ''));

export function noteHandedIn(name: string, number: string | null): void {
  keep({ at: Date.now(), name: signatureOf(name), number: number === null ? null : signatureOf(number) });
}

export function isSomeoneElse(last: LastHandIn, name: string, number: string | null): boolean {
  const otherNumber = number !== null && last.number !== null && last.number !== signatureOf(number);
  return otherNumber || last.name !== signatureOf(name);
}

export function startAfresh(): void {
  changeProgress(() => ({}));
  forgetAttempts();
  forgetTypedText();
  forgetLabCode();
  forgetLinks();
  forgetGuide();
  keep(null);
}
