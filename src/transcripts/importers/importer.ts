import type { TokenCount } from '../../core/config/budgets.ts';
import type { TurnEvent } from '../../core/events.ts';
import { countOf, objectOf, stringOf, type Json } from '../json.ts';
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

/** Anthropic counts cached tokens apart from input tokens. OpenAI includes them in the input, and so do we. */
export function tokensOf(given: unknown): TokenCount {
  const usage = objectOf(given);
  const read = countOf(usage.cache_read_input_tokens);
  return {
    input:
      countOf(usage.prompt_tokens) ||
      countOf(usage.input_tokens) + read + countOf(usage.cache_creation_input_tokens),
    cached:
      read ||
      countOf(
        usage.cached_input_tokens ??
          usage.cached_tokens ??
          usage.cache_read_tokens ??
          objectOf(usage.prompt_tokens_details ?? usage.input_tokens_details).cached_tokens,
      ),
    output: countOf(usage.output_tokens ?? usage.completion_tokens),
  };
}

export const NO_TOKENS = tokensOf(null);

export const less = (a: TokenCount, b: TokenCount): TokenCount => ({
  input: a.input - b.input,
  cached: a.cached - b.cached,
  output: a.output - b.output,
});

/** For totals that grow through a thread: gives what each adds. One that shrinks has started again. */
export function growthOfTotals(): (usage: unknown) => TokenCount {
  let last = NO_TOKENS;
  return (usage) => {
    const total = tokensOf(usage);
    if (total.input + total.output === 0) return NO_TOKENS;
    const growth = total.input >= last.input && total.output >= last.output ? less(total, last) : total;
    last = total;
    return growth;
  };
}

/** For the totals of a task that begins now: each adds only what its steps have not counted already. */
export function totalsFromNow(log: LogBuilder): (usage: unknown, cost?: unknown) => void {
  const [tokensBefore, costBefore] = [log.tokens ?? NO_TOKENS, log.cost ?? 0];
  return (usage, cost) => {
    const { input, cached, output } = less(tokensOf(usage), less(log.tokens ?? NO_TOKENS, tokensBefore));
    log.spend({ input: Math.max(0, input), cached: Math.max(0, cached), output: Math.max(0, output) });
    if (typeof cost === 'number' && cost > 0) log.cost = Math.max(log.cost ?? 0, costBefore + cost);
  };
}
