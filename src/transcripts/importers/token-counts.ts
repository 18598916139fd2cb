/** Reads the counts of tokens that agents log, some for each request and some as running totals. */
import type { TokenCount } from '../../core/config/budgets.ts';
import { countOf, objectOf } from '../json.ts';
import { type LogBuilder, NO_TOKENS } from '../log/builder.ts';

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
