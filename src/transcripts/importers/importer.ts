import type { TokenCount } from '../../core/budgets.ts';
import { countOf, objectOf, stringOf, type Json } from '../json.ts';
import type { LogBuilder } from '../log-builder.ts';

/** Reads one record, and gives the names of any parts that it does not understand. */
export type ReadRecord = (record: Json) => string[];

export interface Importer {
  /** Whether this record could only be of its format. */
  recognises(record: Json): boolean;
  start(log: LogBuilder): { read: ReadRecord; end?(): void };
}

export const UNDERSTOOD: string[] = [];

export const unknown = (...names: unknown[]): string[] => [
  names.map(stringOf).filter(Boolean).join('/').slice(0, 80) || '(no type)',
];

export function timeOf({ timestamp }: Json, otherwise: number | null): number | null {
  const time = Date.parse(stringOf(timestamp));
  return Number.isNaN(time) ? otherwise : time;
}

/** Anthropic counts the cache beside the input, and OpenAI within it. Ours is within. */
export function tokensOf(given: unknown): TokenCount {
  const usage = objectOf(given);
  const read = countOf(usage.cache_read_input_tokens);
  return {
    input:
      countOf(usage.prompt_tokens) ||
      countOf(usage.input_tokens) + read + countOf(usage.cache_creation_input_tokens),
    cached: read || countOf(usage.cached_input_tokens ?? objectOf(usage.prompt_tokens_details).cached_tokens),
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
