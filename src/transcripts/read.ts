/** Reads another agent's transcript into our events, a piece at a time. */
import type { TokenCount } from '../core/config/budgets.ts';
import type { TurnEvent } from '../core/events.ts';
import { isJsonObject } from '../core/tools/json-object.ts';
import { foreignAgent, foreignAgentOfLine, hintsAtCalls, namesCall } from './foreign.ts';
import { MOST_BYTES, type Format } from './formats.ts';
import { atif } from './importers/atif.ts';
import { chat } from './importers/chat/messages.ts';
import { claudeSession, claudeStream } from './importers/claude/session.ts';
import { codexExec } from './importers/codex/exec.ts';
import { codexRollout } from './importers/codex/rollout.ts';
import { ORPHAN, unknown, type Importer, type Reading } from './importers/importer.ts';
import { openHands } from './importers/openhands/events.ts';
import { turnlabRun } from './importers/turnlab/run.ts';
import type { Json } from './json.ts';
import { LogBuilder } from './log/builder.ts';
import { RecordReader } from './records.ts';

/** The first that recognises a record reads the file. */
const IMPORTERS: readonly [Format, Importer][] = [
  ['turnlab', turnlabRun],
  ['atif', atif],
  ['openhands', openHands],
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
  /** The agent that wrote the file, if it is known and its logs are not read. */
  foreign: string | null = null;

  private readonly log = new LogBuilder();
  private readonly skipped = new Map<string | null, Skipped>();
  private readonly waiting: [Json, number][] = [];
  private reading: (Reading & { format: Format }) | null = null;
  private bytes = 0;
  private hintsAtCalls = false;
  private readonly records = new RecordReader({
    record: (value, line) => this.take(value, line),
    broken: (line, text = '') => {
      if (!this.reading) this.foreign ??= foreignAgentOfLine(text);
      this.skip(null, line);
    },
  });

  /** False once there is no point in going on. */
  push(bytes: Uint8Array): boolean {
    this.bytes += bytes.length;
    if (this.bytes <= MOST_BYTES) this.records.push(bytes);
    return this.bytes <= MOST_BYTES && this.foreign === null;
  }

  finish(): Transcript | Unreadable {
    if (this.bytes > MOST_BYTES) return 'too_large';
    this.records.end();
    const { log, reading } = this;
    if (this.foreign !== null) return 'unknown_format';
    if (!reading) return this.skipped.size + this.waiting.length === 0 ? 'empty' : 'unknown_format';
    reading.end?.();
    for (const line of log.pairing.orphans) this.skip(ORPHAN, line);
    if (log.calls === 0 && this.missedCalls(reading.format)) return 'unknown_format';
    const events = reading.events ?? log.finish();
    if (reading.format === 'chat' && this.missedResults(events)) return 'unknown_format';
    return {
      format: reading.format,
      events,
      tokens: log.tokens,
      cost: log.cost,
      timed: log.now !== null,
      skipped: [...this.skipped.values()],
    };
  }

  /** A file that shows signs of calls, of which none could be read, only looks like one of our formats. */
  private missedCalls(format: Format): boolean {
    const kinds = [...this.skipped.keys()].filter((kind) => kind !== null);
    return format === 'chat'
      ? this.hintsAtCalls || kinds.length > 0
      : kinds.some((kind) => kind !== ORPHAN && namesCall(kind));
  }

  /** So does a list of messages whose results are all of a kind that we do not know. */
  private missedResults(events: readonly TurnEvent[]): boolean {
    return (
      [...this.skipped.keys()].some((kind) => kind !== null && kind !== ORPHAN && namesCall(kind)) &&
      !events.some(({ type }) => type === 'result_recorded')
    );
  }

  private take(value: unknown, line: number): void {
    for (const item of Array.isArray(value) ? (value as unknown[]) : [value]) {
      const inside = isJsonObject(item) ? recordsIn(item) : null;
      if (inside && isJsonObject(item)) this.look(item);
      for (const record of inside ?? [item]) {
        if (!isJsonObject(record)) this.skip('(not an object)', line);
        else if (this.look(record)) this.read(record, line);
      }
    }
  }

  /** False if the file is another agent's. */
  private look(record: Json): boolean {
    if (this.log.calls === 0) {
      this.foreign ??= foreignAgent(record, this.reading !== null);
      this.hintsAtCalls ||= hintsAtCalls(record);
    }
    return this.foreign === null;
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
    this.log.line = line;
    for (const kind of this.reading.read(record)) this.skip(kind, line);
  }

  private skip(name: string | null, line: number): void {
    const kind = name === null || this.skipped.has(name) || this.skipped.size < MOST_KINDS ? name : '…';
    const entry = this.skipped.get(kind) ?? { kind, count: 0, firstLine: line };
    entry.count += 1;
    this.skipped.set(kind, entry);
  }
}

function recordsIn(document: Json): unknown[] | null {
  for (const [, importer] of IMPORTERS) {
    const records = importer.unwrap?.(document);
    if (records) return records;
  }
  return null;
}

export function readTranscript(content: Uint8Array | string): Transcript | Unreadable {
  const reader = new TranscriptReader();
  reader.push(typeof content === 'string' ? new TextEncoder().encode(content) : content);
  return reader.finish();
}
