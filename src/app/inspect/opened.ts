/** The transcripts that are open. They are held in memory, and neither stored nor sent. */
import { create } from 'zustand';
import type { Side } from '../../analysis/compare/align.ts';
import type { TurnEvent } from '../../core/events.ts';
import { MOST_BYTES } from '../../transcripts/formats.ts';
import type { Overview } from '../../transcripts/overview.ts';
import type { Transcript } from '../../transcripts/read.ts';
import { INSPECT } from '../routing/route.ts';
import falseSuccess from './samples/exec-false-success.jsonl?raw';
import failThenPass from './samples/exec-fail-then-pass.jsonl?raw';
import type { ReadFailure, Report } from './worker.ts';

export const SAMPLES = { 'exec-false-success': falseSuccess, 'exec-fail-then-pass': failThenPass };
export type Sample = keyof typeof SAMPLES;

export interface Opened extends Transcript {
  name: string;
  sample: Sample | null;
  overview: Overview;
}

interface InspectState extends Record<Side, Opened | null> {
  reading: { name: string; share: number } | null;
  refused: (ReadFailure & { name: string }) | null;
}

export const useOpened = create<InspectState>(() => ({ a: null, b: null, reading: null, refused: null }));
const { getState, setState } = useOpened;

/** A sample's address works anywhere. A file's holds only while it is open. */
export function inspectLink(place: Record<string, string | number> = {}): string {
  const { a, b } = getState();
  const names = {
    ...(a?.sample ? { sample: a.sample } : { file: 1 }),
    ...(b?.sample && { with: b.sample }),
    ...place,
  };
  return `${INSPECT}?${new URLSearchParams(Object.entries(names).map(([name, value]) => [name, String(value)]))}`;
}

/** The player, at one event of one of the open transcripts. */
export const eventLink = (side: Side, at: number): string =>
  inspectLink(side === 'b' ? { side, at } : { at });

let worker: Worker | null = null;

export function stopReading(): void {
  worker?.terminate();
  setState({ reading: null });
}

/** Resolves to whether it opened. A file that does not open leaves what was there. */
export function openFile(side: Side, file: File, sample: Sample | null = null): Promise<boolean> {
  const { name } = file;
  stopReading();
  return new Promise((resolve) => {
    const events: TurnEvent[] = [];
    const take = (report: Report): void => {
      if (report.kind === 'events') {
        worker?.postMessage('more');
        events.push(...report.events);
      }
      if ('share' in report) return setState({ reading: { name, share: report.share } });
      stopReading();
      if (report.kind === 'refused') setState({ refused: { ...report, name } });
      else
        setState({ b: null, [side]: { ...report.about, overview: report.overview, events, name, sample } });
      resolve(report.kind === 'done');
    };
    if (file.size > MOST_BYTES) return take({ kind: 'refused', problem: 'too_large' });
    setState({ reading: { name, share: 0 }, refused: null });
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Report>) => take(data));
    worker.addEventListener('error', () => take({ kind: 'refused', problem: 'failed' }));
    worker.postMessage(file);
  });
}

export async function openSample(side: Side, name: string | null): Promise<void> {
  const sample = (Object.keys(SAMPLES) as Sample[]).find((known) => known === name);
  if (sample && getState()[side]?.sample !== sample)
    await openFile(side, new File([SAMPLES[sample]], `${sample}.jsonl`), sample);
}
