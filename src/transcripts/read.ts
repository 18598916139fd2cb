/** Reads another agent's transcript into our events, a piece at a time. */
import type { TokenCount } from '../core/budgets.ts';
import type { TurnEvent } from '../core/events.ts';
import { chat, messagesIn } from './importers/chat.ts';
import { claudeSession, claudeStream } from './importers/claude.ts';
import { codexExec } from './importers/codex-exec.ts';
import { codexRollout } from './importers/codex-rollout.ts';
import { unknown, type Importer } from './importers/importer.ts';
import { isObject, type Json } from './json.ts';
import { MOST_BYTES, type Format } from './formats.ts';
import { LogBuilder } from './log-builder.ts';
import { RecordReader } from './records.ts';

/** The first that recognises a record reads the file. */
const IMPORTERS: readonly [Format, Importer][] = [
  ['codex-exec', codexExec],
  ['codex-rollout', codexRollout],
  ['claude-stream', claudeStream],
  ['claude-session', claudeSession],
  ['chat', chat],
];

export interface Skipped {
  /** A record's type, or `null` for what is not JSON. */
  kind: string | null;
  count: number;
  firstLine: number;
}

export interface Transcript {
  format: Format;
  events: TurnEvent[];
  /** `null` where the file does not record it. */
  tokens: TokenCount | null;
  cost: number | null;
  timed: boolean;
  skipped: Skipped[];
}

export type Unreadable = 'empty' | 'unknown_format' | 'too_large';

/** Records kept while no format is recognised. Bookkeeping often comes first. */
const MOST_WAITING = 1000;
const MOST_KINDS = 30;

export class TranscriptReader {
  private readonly log = new LogBuilder();
  private readonly skipped = new Map<string | null, Skipped>();
  private readonly waiting: [Json, number][] = [];
  private reading: (ReturnType<Importer['start']> & { format: Format }) | null = null;
  private bytes = 0;
  private readonly records = new RecordReader({
    record: (value, line) => this.take(value, line),
    broken: (line) => this.skip(null, line),
  });

  /** False once the file is past the limit, and there is no point in going on. */
  push(bytes: Uint8Array): boolean {
    this.bytes += bytes.length;
    if (this.bytes <= MOST_BYTES) this.records.push(bytes);
    return this.bytes <= MOST_BYTES;
  }

  finish(): Transcript | Unreadable {
    if (this.bytes > MOST_BYTES) return 'too_large';
    this.records.end();
    const { log, reading } = this;
    if (!reading) return this.skipped.size + this.waiting.length === 0 ? 'empty' : 'unknown_format';
    reading.end?.();
    log.endTurn('unknown');
    const { events, tokens, cost, now } = log;
    return {
      format: reading.format,
      events,
      tokens,
      cost,
      timed: now !== null,
      skipped: [...this.skipped.values()],
    };
  }

  private take(value: unknown, line: number): void {
    const records = Array.isArray(value)
      ? (value as unknown[])
      : (isObject(value) && messagesIn(value)) || [value];
    for (const record of records) {
      if (isObject(record)) this.read(record, line);
      else this.skip('(not an object)', line);
    }
  }

  private read(record: Json, line: number): void {
    if (!this.reading) {
      const [format, importer] = IMPORTERS.find(([, each]) => each.recognises(record)) ?? [];
      if (!format || !importer) {
        if (this.waiting.length < MOST_WAITING) this.waiting.push([record, line]);
        else this.skip(unknown(record.type)[0] ?? '', line);
        return;
      }
      this.reading = { format, ...importer.start(this.log) };
      for (const earlier of this.waiting.splice(0)) this.read(...earlier);
    }
    for (const kind of this.reading.read(record)) this.skip(kind, line);
  }

  private skip(name: string | null, line: number): void {
    const kind = name === null || this.skipped.has(name) || this.skipped.size < MOST_KINDS ? name : '…';
    const entry = this.skipped.get(kind) ?? { kind, count: 0, firstLine: line };
    entry.count += 1;
    this.skipped.set(kind, entry);
  }
}

export function readTranscript(content: Uint8Array | string): Transcript | Unreadable {
  const reader = new TranscriptReader();
  reader.push(typeof content === 'string' ? new TextEncoder().encode(content) : content);
  return reader.finish();
}
