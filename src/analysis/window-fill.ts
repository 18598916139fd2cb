import { ITEM_ROLES, tokensOf, type ContextItem } from '../core/context/items.ts';
import { countTokens } from '../core/context/tokens.ts';
import type { TurnEvent } from '../core/events.ts';
import { isReply } from './calls.ts';
import { ofWhoeverActs } from './children.ts';
import { modelViewOf } from './model-view.ts';

export const WINDOW_PARTS = ['system', 'user', 'summary', 'feedback', 'model', 'tool'] as const;
export type WindowPart = (typeof WINDOW_PARTS)[number];

/** How full the context window is: the latest request, and what the history has gained since. */
export interface WindowFill {
  parts: Record<WindowPart, number>;
  tokens: number;
  /** Those of `tokens` that came after the latest request. */
  unsent: number;
  /** How many there were before, if the history was compacted for this request. */
  compactedFrom: number | null;
}

/** `system` is left with the standing instructions, which compaction never drops. */
function partOf({ kind }: ContextItem): WindowPart {
  if (kind === 'feedback' || kind === 'notice') return 'feedback';
  return kind === 'summary' ? kind : ITEM_ROLES[kind];
}

/** For whoever made the last event. */
export function windowFillOf(log: readonly TurnEvent[]): WindowFill {
  const past = ofWhoeverActs(log);
  const { items } = modelViewOf(past);
  const parts = { system: 0, user: 0, summary: 0, feedback: 0, model: 0, tool: 0 };
  const total = (): number => WINDOW_PARTS.reduce((sum, part) => sum + parts[part], 0);
  for (const item of items) parts[partOf(item)] += item.tokens;

  for (const event of past.slice(past.findLastIndex(({ type }) => type === 'context_built') + 1)) {
    if (isReply(event)) parts.model += event.tokens.output;
    if (event.type === 'result_recorded') parts.tool += event.item.tokens;
    if (event.type === 'claim_judged') parts.feedback += countTokens(event.feedback ?? '');
    // The summary itself is logged with the next request. Until then it is what the rest leaves over.
    if (event.type === 'history_compacted') parts.summary += event.tokensAfter - total();
  }

  const now = past.at(-1);
  const compaction = past.findLast((event) => event.type === 'history_compacted');
  const fresh = compaction && compaction.turn === now?.turn && compaction.request === now.request;
  return {
    parts,
    tokens: total(),
    unsent: total() - tokensOf(items),
    compactedFrom: fresh ? compaction.tokensBefore : null,
  };
}
