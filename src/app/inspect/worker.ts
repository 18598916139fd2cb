/** Reads a transcript off the page's thread. Events go back in batches, since taking a message blocks the page. */
import type { TurnEvent } from '../../core/events.ts';
import { overviewOf, type Overview } from '../../transcripts/overview.ts';
import { TranscriptReader, type Transcript, type Unreadable } from '../../transcripts/read.ts';

export type Report =
  | { kind: 'progress'; share: number }
  | { kind: 'events'; events: TurnEvent[]; share: number }
  | { kind: 'done'; about: Omit<Transcript, 'events'>; overview: Overview }
  | { kind: 'refused'; problem: Unreadable | 'failed' };

const PIECE = 1 << 20;
const BATCH = 1000;
/** Of the progress bar. The rest is for sending. */
const READING = 0.7;

const send = (report: Report): void => postMessage(report);

async function read(file: Blob): Promise<void> {
  const reader = new TranscriptReader();
  for (let at = 0; at < file.size; at += PIECE) {
    reader.push(new Uint8Array(await file.slice(at, at + PIECE).arrayBuffer()));
    send({ kind: 'progress', share: (READING * at) / file.size });
  }
  const transcript = reader.finish();
  if (typeof transcript === 'string') return send({ kind: 'refused', problem: transcript });
  const { events, ...about } = transcript;
  if (events.length === 0) return send({ kind: 'refused', problem: 'empty' });
  const overview = overviewOf(events);
  for (let from = 0; from < events.length;) {
    // A batch ends between calls, so that the events of one go on sharing its output.
    let to = from + BATCH;
    while (events[to]?.type === 'result_recorded') to++;
    send({
      kind: 'events',
      events: events.slice(from, to),
      share: READING + ((1 - READING) * from) / events.length,
    });
    from = to;
  }
  send({ kind: 'done', about, overview });
}

addEventListener('message', ({ data }: MessageEvent<Blob>) => {
  read(data).catch(() => send({ kind: 'refused', problem: 'failed' }));
});
