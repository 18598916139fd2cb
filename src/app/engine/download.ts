/**
 * Tracks the progress of the engine's download. The worker's imports report none, so the page fetches the
 * same files, which the two share through the browser's cache.
 */
import { create } from 'zustand';
import { savesData } from '../site/connection.ts';

export interface EnginePart {
  path: string;
  bytes: number;
}

interface EngineDownload {
  /** `null` unless the engine is on its way. */
  percent: number | null;
  /** What to say of a step that waits for a later download, such as Python's. */
  waitingFor?: string;
  /** How often the learner has stopped waiting for Python. */
  stops: number;
}

export const useEngineDownload = create((): EngineDownload => ({ percent: null, stops: 0 }));

/** How a job fails when the learner stops waiting for Python. */
export const STOPPED_WAITING = 'Python was not downloaded.';

let downloading: Promise<void> | null = null;

/** Errors are ignored here. The run may not need the part that failed. If it does, the worker reports it. */
export function downloadEngine(): Promise<void> {
  downloading ??= downloadParts()
    .catch(() => void (downloading = null))
    .finally(() => useEngineDownload.setState({ percent: null }));
  return downloading;
}

/** For what may be wanted later. It leaves the network to the engine, and is dropped if data is being saved. */
export async function downloadAhead(download: () => unknown): Promise<void> {
  await downloading;
  if (!savesData()) await download();
}

/** Bytes. The next part is asked for when this much is left, so that its round trip leaves no gap. */
const NEARLY_DONE = 100_000;

/** One after another, since a run needs them in that order. */
async function downloadParts(): Promise<void> {
  const parts = JSON.parse(document.querySelector('#engine')?.textContent ?? '[]') as EnginePart[];
  const total = parts.reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  const downloadFrom = async ([part, ...later]: readonly EnginePart[]): Promise<void> => {
    if (!part) return;
    useEngineDownload.setState({ percent: Math.floor((100 * arrived) / total) });
    const reader = (await fetch(part.path)).body?.getReader();
    const readUntil = async (enough: number): Promise<void> => {
      for (let read = 0; read < enough;) {
        const piece = (await reader?.read())?.value;
        if (!piece) return;
        read += piece.length;
        arrived += piece.length;
        useEngineDownload.setState({ percent: Math.floor((100 * arrived) / total) });
      }
    };
    await readUntil(part.bytes - NEARLY_DONE);
    const both = [readUntil(Infinity), downloadFrom(later)];
    // Progress must not be reported after the download has been given up.
    await Promise.allSettled(both);
    await Promise.all(both);
  };
  await downloadFrom(parts);
}
