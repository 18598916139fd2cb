/** The page's one download of Python, and those who wait for it. */
import file from 'virtual:python-file';
import { create } from 'zustand';
import { STOPPED_WAITING, useEngineDownload } from '../engine/download.ts';
import { fetchFile, type DownloadProblem } from './fetch-file.ts';
import { readSaved, save } from './saved-copy.ts';

interface Download {
  /** The share that has arrived, from 0 to 1. `null` unless it is on its way. */
  share: number | null;
  /** Why the last attempt failed. */
  problem: DownloadProblem | null;
  /** Whether it is in the offline copy. `null` until that is known. */
  saved: boolean | 'refused' | null;
  waiting: readonly Waiter[];
}

interface Waiter {
  resolve(content: Uint8Array): void;
  reject(reason: Error): void;
}

export const useDownload = create((): Download => ({ share: null, problem: null, saved: null, waiting: [] }));
const { getState, setState } = useDownload;

let content: Uint8Array<ArrayBuffer> | null = null;
let attempt: Promise<void> | null = null;

/** Starts the download, unless it is under way. It goes on even if nobody waits for it any longer. */
export function download(): void {
  attempt ??= obtain().finally(() => (attempt = null));
}

async function obtain(): Promise<void> {
  const afresh = getState().problem !== null;
  const saved = await readSaved();
  content ??= saved;
  if (!content) {
    setState({ share: 0, problem: null });
    const fetched = await fetchFile(file, { afresh, onProgress: (share) => setState({ share }) });
    if (typeof fetched === 'string') return setState({ share: null, problem: fetched });
    content = fetched;
  }
  for (const waiter of takeWaiting()) waiter.resolve(content);
  setState({ problem: null, saved: saved !== null || (await save(content)) || 'refused', share: null });
}

function takeWaiting(): readonly Waiter[] {
  const { waiting } = getState();
  setState({ waiting: [] });
  return waiting;
}

/** A failed attempt does not end the wait: after a retry, the work goes on from where it was. */
export function waitForDownload(signal: AbortSignal): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    if (content) return resolve(content);
    const waiter: Waiter = { resolve, reject };
    setState(({ waiting }) => ({ waiting: [...waiting, waiter] }));
    signal.addEventListener('abort', () => {
      setState(({ waiting }) => ({ waiting: waiting.filter((other) => other !== waiter) }));
      reject(new Error('The job was cancelled.'));
    });
    download();
  });
}

/** Fails all that waits. Each screen then offers its own way to start again. */
export function stopWaiting(): void {
  useEngineDownload.setState(({ stops }) => ({ stops: stops + 1 }));
  for (const waiter of takeWaiting()) waiter.reject(new Error(STOPPED_WAITING));
}

addEventListener('online', () => {
  const { problem, waiting } = getState();
  if (problem !== null && waiting.length > 0) download();
});
