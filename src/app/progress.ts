import { create } from 'zustand';
import { PROGRESS_VERSION, readProgress, type Progress } from '../learning/progress.ts';
import { readStored, store } from './storage.ts';

const KEY = 'turnlab.progress';

/** A learning management system, which keeps one student's progress in the browser's place. */
export interface Lms {
  student: string;
  progress: Progress;
  /** False if nothing was saved. */
  save(progress: Progress): boolean;
}

const stored = (): Progress => readProgress(readStored(KEY).scenarios);

export const useProgress = create<{ progress: Progress; saved: boolean; lms: Lms | null }>(() => ({
  progress: stored(),
  saved: store(KEY, PROGRESS_VERSION, {}),
  lms: null,
}));

globalThis.addEventListener?.('storage', () => {
  const { saved, lms } = useProgress.getState();
  if (saved && !lms) useProgress.setState({ progress: stored() });
});

export function keepProgressIn(lms: Lms): void {
  useProgress.setState({ lms, progress: lms.progress, saved: lms.save(lms.progress) });
}

/** Starts from what is stored, so that another tab's answers are not overwritten. */
export function changeProgress(change: (progress: Progress) => Progress): void {
  const { progress: inMemory, saved, lms } = useProgress.getState();
  const progress = change(saved && !lms ? stored() : inMemory);
  useProgress.setState({
    progress,
    saved: lms ? lms.save(progress) : store(KEY, PROGRESS_VERSION, { scenarios: progress }),
  });
}
