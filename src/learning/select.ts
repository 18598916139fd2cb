import { findWarnings } from '../analysis/warnings/warnings.ts';
import type { TurnEvent } from '../core/events.ts';
import type { Selector } from '../scenario/quiz.ts';
import { eventsFitting } from './selector.ts';

/** `eventsFitting`, for a caller that has not looked for warnings yet. That search is slow, and its code large. */
export function select(events: readonly TurnEvent[], selector: Selector): TurnEvent[] {
  return eventsFitting(selector, events, selector.warning === undefined ? [] : findWarnings(events));
}
