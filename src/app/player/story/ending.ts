import { finalChecks } from '../../../analysis/handoff.ts';
import type { View } from '../../../analysis/view.ts';
import { passed, type CheckResult } from '../../../core/contract.ts';
import type { EventOf } from '../../../core/events.ts';
import type { Verdict } from '../../../core/verdict.ts';
import type { Tone } from '../../ui/Badge.tsx';
import type { Words } from '../../words/words.ts';
import { shortfallPhrase, stopPhrase } from './phrases.ts';

export interface EndingStory {
  headline: string;
  why: string;
  closed: string;
  shown: string;
  next: string;
  tone: Tone;
}

export const ENDING_TONES = {
  completed: 'good',
  completed_with_limits: 'warn',
  failed: 'bad',
  cancelled: 'plain',
} as const;

export function toneOf({ ending, reason }: Verdict): Tone {
  const honest = reason === 'handoff' || reason === 'limits';
  return honest && ending === 'failed' ? 'info' : ENDING_TONES[ending];
}

/** Worded by the reason: a truthful handoff must not look like a false claim. */
export function endingOf(end: EventOf<'turn_ended'>, view: View, w: Words): EndingStory {
  const { outcomes: say } = w;
  const { ending, reason, closure } = end;
  const turn = view.past.filter((event) => event.turn === end.turn);
  const [name = '', lead = '', next = ''] = say.endings[reason];
  const cause =
    closure.turn === 'failed'
      ? stopPhrase(closure.stop, w)
      : reason === 'false_completion' && shortfallPhrase(end.shortfall, turn, w);
  return {
    headline: say.headline(w.terms.nodes[ending][0] ?? '', name),
    why: cause ? say.because(reason === 'handoff' ? w.rounds.handedOff : lead, cause) : lead,
    closed: say.closure[closure.turn === 'interrupted' ? closure.by : closure.turn],
    shown: shownBy(end, finalChecks(turn), w),
    next,
    tone: toneOf(end),
  };
}

function shownBy(
  { movement, shortfall }: EventOf<'turn_ended'>,
  checks: readonly CheckResult[],
  { outcomes: say }: Words,
): string {
  if (shortfall.violations.length > 0) return say.shown.violation;
  if (checks.length === 0) return say.shown.noChecks;
  if (!movement) return say.fact.checks(checks.filter(passed).length, checks.length);
  // A check that moved because its tests did is not counted beside them.
  const count = (names: string[]): number =>
    names.filter((name) => !checks.some(({ id }) => id === name)).length || names.length;
  if (movement.broken.length > 0) return say.shown.broke(count(movement.broken));
  return movement.fixed.length > 0 ? say.shown.gained(count(movement.fixed)) : say.shown.noGain;
}
