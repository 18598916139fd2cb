import type { TurnEvent } from '../../core/events.ts';
import { stringOf, type Json } from '../json.ts';
import type { LogBuilder } from '../log/builder.ts';

/** Reads one record, and gives the names of any parts that it does not understand. */
export type ReadRecord = (record: Json) => string[];

export interface Importer {
  /** The records in a document that holds a whole log of its format, or `null`. */
  unwrap?(document: Json): unknown[] | null;
  /** Whether this record could only be of its format. */
  recognises(record: Json): boolean;
  start(log: LogBuilder): Reading;
}

export interface Reading {
  read: ReadRecord;
  end?(): void;
  /** For a file that holds our own events, which need no building. */
  events?: TurnEvent[];
}

export const ORPHAN = 'a result without its call';
export const NO_UNKNOWN_PARTS: string[] = [];

export const unknown = (...names: unknown[]): string[] => [
  names.map(stringOf).filter(Boolean).join('/').slice(0, 80) || '(no type)',
];

/** A number counts seconds, as Python writes it. */
export function timeOf({ timestamp }: Json, otherwise: number | null): number | null {
  const time = typeof timestamp === 'number' ? Math.round(timestamp * 1000) : Date.parse(stringOf(timestamp));
  return Number.isSafeInteger(time) ? time : otherwise;
}
