/** Reads a transcript off the page's thread. Events go back in batches, since taking a message blocks the page. */
import type { TurnEvent } from '../../core/events.ts';
import { overviewOf, type Overview } from '../../transcripts/overview.ts';
import { TranscriptReader, type Transcript, type Unreadable } from '../../transcripts/read.ts';

export interface ReadFailure {
  problem: Unreadable | 'failed' | 'damaged';
  /** Whose log it is, if we can tell. */
  agent?: string | null;
}

export type Report =
  | { kind: 'progress'; share: number }
  | { kind: 'events'; events: TurnEvent[]; share: number }
  | { kind: 'done'; about: Omit<Transcript, 'events'>; overview: Overview }
  | ({ kind: 'refused' } & ReadFailure);

const PIECE = 1 << 20;
const BATCH = 2000;
/** The share of the progress bar for reading the file. The rest is for sending the events to the page. */
const READING_SHARE = 0.7;

const send = (report: Report): void => postMessage(report);

async function read(file: Blob): Promise<void> {
  const reader = new TranscriptReader();
  for (let at = 0; at < file.size; at += PIECE) {
    if (!reader.push(new Uint8Array(await file.slice(at, at + PIECE).arrayBuffer()))) break;
    send({ kind: 'progress', share: (READING_SHARE * at) / file.size });
  }
  const transcript = reader.finish();
  if (typeof transcript === 'string')
    return send({ kind: 'refused', problem: transcript, agent: reader.foreign });
  const { events, ...about } = transcript;
  if (events.length === 0) return send({ kind: 'refused', problem: 'empty' });
  const overview = overviewOf(events);
  const total = events.length;
  const batches = batchesOf(events.splice(0));
  for (let batch = batches.pop(), sent = 0; batch; batch = batches.pop()) {
    sent += batch.length;
    send({ kind: 'events', events: batch, share: READING_SHARE + ((1 - READING_SHARE) * sent) / total });
    // Otherwise a copy of the whole log would wait in the page's queue.
    await nextMessage();
  }
  send({ kind: 'done', about, overview });
}

/**
 * Splits the events into batches, and returns the last batch first. A `result_recorded` stays with the event
 * before it, so that the output that they share is copied to the page only once.
 */
function batchesOf(events: readonly TurnEvent[]): TurnEvent[][] {
  const batches: TurnEvent[][] = [];
  for (const event of events) {
    const open = batches.at(-1);
    if (open && (open.length < BATCH || event.type === 'result_recorded')) open.push(event);
    else batches.push([event]);
  }
  return batches.toReversed();
}

function nextMessage<Data>(): Promise<Data> {
  return new Promise((resolve) =>
    addEventListener('message', ({ data }: MessageEvent<Data>) => resolve(data), { once: true }),
  );
}

nextMessage<Blob>()
  .then(read)
  .catch(() => send({ kind: 'refused', problem: 'failed' }));
