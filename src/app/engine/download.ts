/** The worker imports the engine's large parts, which tells nothing of progress. So the page fetches them too, into the same cache. */
import { create } from 'zustand';

export interface EnginePart {
  path: string;
  bytes: number;
}

/** `null` unless the engine is on its way. */
export const useEngineDownload = create((): { percent: number | null } => ({ percent: null }));

let downloading: Promise<void> | null = null;

/** A failure is left for the worker to meet, since the run may not need that part. */
export function downloadEngine(): Promise<void> {
  downloading ??= downloadParts()
    .catch(() => void (downloading = null))
    .finally(() => useEngineDownload.setState({ percent: null }));
  return downloading;
}

async function downloadParts(): Promise<void> {
  const parts = JSON.parse(document.querySelector('#engine')?.textContent ?? '[]') as EnginePart[];
  const total = parts.reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;
  for (const { path } of parts) {
    useEngineDownload.setState({ percent: Math.floor((100 * arrived) / total) });
    const reader = (await fetch(path)).body?.getReader();
    for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
      arrived += piece.value.length;
      useEngineDownload.setState({ percent: Math.floor((100 * arrived) / total) });
    }
  }
}
