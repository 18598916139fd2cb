/** On a shared computer, the next student must not hand in the last one's answers. */
import { create } from 'zustand';
import { hashOf } from '../../core/hash.ts';
import { isRecord, PROGRESS_VERSION } from '../../learning/read-progress.ts';
import { forgetLinks } from '../opened-links.ts';
import { forgetDrafts } from '../player/drafts.ts';
import { changeProgress, PROGRESS_KEY } from '../progress.ts';
import { forgetAttempts } from '../quiz/attempts.ts';
import { readStored, store } from '../storage.ts';

/** `by` is a hash, so that the next student can be told apart without being shown a name. */
interface HandedIn {
  at: number;
  by: number;
}

function stored(): { handedIn: HandedIn | null } {
  const { handedIn } = readStored(PROGRESS_KEY);
  const { at, by } = isRecord(handedIn) ? handedIn : {};
  return { handedIn: typeof at === 'number' && typeof by === 'number' ? { at, by } : null };
}

export const useHandedIn = create(stored);

globalThis.addEventListener?.('storage', () => useHandedIn.setState(stored()));

function keep(handedIn: HandedIn | null): void {
  store(PROGRESS_KEY, PROGRESS_VERSION, { handedIn });
  useHandedIn.setState({ handedIn });
}

export const signatureOf = (name: string): number =>
  hashOf(name.normalize('NFKC').toLowerCase().replace(/\s/g, ''));

export const noteHandedIn = (name: string): void => keep({ at: Date.now(), by: signatureOf(name) });

export function startAfresh(): void {
  changeProgress(() => ({}));
  forgetAttempts();
  forgetDrafts();
  forgetLinks();
  keep(null);
}
