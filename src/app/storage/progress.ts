import { create } from 'zustand';
import { hashOf } from '../../core/hash.ts';
import type { Progress } from '../../learning/progress.ts';
import { PROGRESS_VERSION, readProgress } from '../../learning/read-progress.ts';
import { askToKeepData } from './persistence.ts';
import { readStored, store, unsavedKeys, watchSaves } from './storage.ts';

export const PROGRESS_KEY = 'turnlab.progress';

/** A learning management system, which keeps one student's progress in the browser's place. */
export interface Lms {
  student: string;
  studentId: string;
  progress: Progress;
  /** False if nothing was saved. */
  save(progress: Progress): boolean;
}

const stored = (): Progress => readProgress(readStored(PROGRESS_KEY).scenarios);

export const useProgress = create<{ progress: Progress; saved: boolean; lms: Lms | null }>(() => ({
  progress: stored(),
  // Writing no change finds out whether storage works, before there is work to lose.
  saved: store(PROGRESS_KEY, PROGRESS_VERSION, {}),
  lms: null,
}));

globalThis.addEventListener?.('storage', () => {
  if (!useProgress.getState().lms) useProgress.setState({ progress: stored() });
});

watchSaves(() => {
  const { lms, saved } = useProgress.getState();
  if (!lms && !saved && !unsavedKeys().includes(PROGRESS_KEY)) useProgress.setState({ saved: true });
});

/** Students of an LMS may share a browser, so there each has keys of their own for what they type. */
export function keyForStudent(key: string): string {
  const { lms } = useProgress.getState();
  return lms ? `${key}.${hashOf(`${lms.studentId} ${lms.student}`)}` : key;
}

export function keepProgressIn(lms: Lms): void {
  useProgress.setState({ lms, progress: lms.progress, saved: lms.save(lms.progress) });
}

/** Starts from what is stored, so that another tab's answers are not overwritten. */
export function changeProgress(change: (progress: Progress) => Progress): void {
  const { progress: inLms, lms } = useProgress.getState();
  const progress = change(lms ? inLms : stored());
  if (!lms) askToKeepData();
  useProgress.setState({
    progress,
    saved: lms ? lms.save(progress) : store(PROGRESS_KEY, PROGRESS_VERSION, { scenarios: progress }),
  });
}
