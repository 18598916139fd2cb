/** `parsing`: a call is held against the tools that its request offered. */
import type { ToolDefinition } from '../config/settings.ts';
import type { Turn } from '../lifetimes.ts';
import type { Call } from '../tools/calls.ts';
import { emit } from './turn-state.ts';
import { enter, type Steps } from './waiting.ts';

/** The match itself is `prepareCall`, made when the reply arrived: the log shows its result from here. */
export function* parse(turn: Turn, call: Call): Steps {
  yield* enter(turn, 'parsing');
  dropDuplicates(turn);
  const withdrawn = toolOf(turn, call) !== null && !turn.session.tools.some(({ name }) => name === call.tool);
  emit(turn, 'harness', { type: 'call_parsed', callId: call.id, withdrawn });
}

export function dropDuplicates(turn: Turn): void {
  for (const duplicate of turn.step.duplicates) emit(turn, 'harness', { type: 'call_dropped', ...duplicate });
  turn.step.duplicates = [];
}

/** The scenario's tool as the request offered it, even if it has gone since. `null` for a built-in one. */
export function toolOf({ step }: Turn, call: Call): ToolDefinition | null {
  return step.tools.find(({ name }) => name === call.tool) ?? null;
}
