import type { ReportedStatus } from '../states.ts';
import type { Text } from '../text.ts';

export const ITEM_ROLES = {
  instructions: 'system',
  tools: 'system',
  permissions: 'system',
  environment: 'system',
  agents_md: 'system',
  memory: 'system',
  contract: 'system',
  skill: 'system',
  user: 'user',
  summary: 'system',
  notice: 'system',
  feedback: 'system',
  phase: 'system',
  hook: 'system',
  message: 'model',
  call: 'model',
  result: 'tool',
} as const;

export type ItemKind = keyof typeof ITEM_ROLES;

/** One piece of what the model is sent. It knows nothing that is not in one of these. */
export interface ContextItem {
  id: number;
  kind: ItemKind;
  text: Text;
  tokens: number;
  callId?: string;
  status?: ReportedStatus;
  /** Tokens that were cut from it on the way in. */
  cut?: number;
  /** A workflow's code wrote this call or message, in the model's place. */
  byCode?: true;
}

export type NewItem = Omit<ContextItem, 'id' | 'tokens'>;

/** The size of each history that `withItem` made. Adding it up for every request would make a long turn slow. */
const knownTokens = new WeakMap<readonly ContextItem[], number>();

export function tokensOf(items: readonly ContextItem[]): number {
  return knownTokens.get(items) ?? items.reduce((sum, { tokens }) => sum + tokens, 0);
}

export function withItem(history: readonly ContextItem[], item: ContextItem): readonly ContextItem[] {
  const longer = history.concat(item);
  knownTokens.set(longer, tokensOf(history) + item.tokens);
  return longer;
}

const WORK: readonly ItemKind[] = ['message', 'call', 'result', 'feedback', 'notice'];
const USER_TOKENS_KEPT = 20_000;

/**
 * What compaction would drop from the items that the model has read: its work so far, and with it
 * anything that it learnt only there. The standing instructions and the person's words stay.
 */
export function droppedByCompaction(read: readonly ContextItem[]): ContextItem[] {
  if (!read.some(({ kind }) => WORK.includes(kind))) return [];
  let userTokens = 0;
  const droppable = ({ kind, tokens }: ContextItem): boolean => {
    if (kind === 'user') return (userTokens += tokens) > USER_TOKENS_KEPT;
    return kind === 'summary' || WORK.includes(kind);
  };
  return read.toReversed().filter(droppable).toReversed();
}
