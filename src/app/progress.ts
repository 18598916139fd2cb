import { create } from 'zustand';
import { PROGRESS_VERSION, readProgress, type Progress } from '../learning/progress.ts';
import { readStored, store } from './storage.ts';

const KEY = 'turnlab.progress';

const stored = (): Progress => readProgress(readStored(KEY).scenarios);

export const useProgress = create(() => ({ progress: stored(), saved: store(KEY, PROGRESS_VERSION, {}) }));

globalThis.addEventListener?.('storage', () => {
  if (useProgress.getState().saved) useProgress.setState({ progress: stored() });
});

/** Starts from what is stored, so that another tab's answers are not overwritten. */
export function changeProgress(change: (progress: Progress) => Progress): void {
  const { progress: inMemory, saved } = useProgress.getState();
  const progress = change(saved ? stored() : inMemory);
  useProgress.setState({ progress, saved: store(KEY, PROGRESS_VERSION, { scenarios: progress }) });
}
