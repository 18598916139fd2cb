import { blindSpotOf, type BlindSpot } from '../../analysis/blind-spots.ts';
import { isMain } from '../../analysis/children.ts';
import { finalChecks } from '../../analysis/final-checks.ts';
import { looseEndsOf } from '../../analysis/loose-ends.ts';
import { passed, type CheckResult } from '../../core/policy/contract.ts';
import type { EventOf } from '../../core/events.ts';
import { withTranslation } from '../beside.ts';
import { authored, brief, code } from '../rich.ts';
import type { Words } from '../words.ts';
import { endsOnCode, whoChecked } from './checking.ts';
import { turnUpTo, type Log } from './log.ts';
import { shortfallPhrase, someOf, stopPhrase } from './phrases.ts';

export interface EndingStory {
  headline: string;
  why: string;
  /** Why passing the visible checks was not enough, where it was not. */
  blindSpot: string | null;
  closed: string;
  shown: string;
  next: string;
}

/** Worded by the reason: a truthful handoff must not look like a false claim. */
export function endingOf(end: EventOf<'turn_ended'>, log: Log, w: Words): EndingStory {
  const { outcomes: say } = w;
  const { ending, reason, closure } = end;
  const turn = turnUpTo(end, log);
  const ranOut = reason === 'handoff' && closure.turn === 'completed' && closure.message.pastRecording;
  const [name = '', usualLead = '', next = ''] = ranOut ? say.pastRecording : say.endings[reason];
  const byCode =
    closure.turn === 'completed' && endsOnCode(turn) ? new Map(Object.entries(say.byCode)) : null;
  const lead = byCode?.get(reason) ?? whoChecked(end, turn, w) ?? usualLead;
  const stop = closure.turn === 'failed' ? closure.stop : null;
  const refused = reason === 'false_completion' || stop?.rule === 'same_refusal';
  const causes = [stop ? stopPhrase(stop, w) : '', refused ? shortfallPhrase(end.shortfall, turn, w) : ''];
  const cause = say.clauses(causes.filter(Boolean));
  const spot = reason === 'false_completion' ? blindSpotOf(turn) : null;
  const why = cause ? say.because(reason === 'handoff' ? w.rounds.handedOff : lead, cause) : lead;
  return {
    headline: say.labelled(w.terms.nodes[ending][0] ?? '', name),
    why: say.sentences([why, ...(isMain(end) ? looseEndSentences(end, log, w) : [])]),
    blindSpot: spot && blindSpotPhrase(spot, w),
    closed: byCode?.get('closed') ?? say.closure[closure.turn === 'interrupted' ? closure.by : closure.turn],
    shown: shownBy(end, finalChecks(turn), w),
    next,
  };
}

function looseEndSentences(end: EventOf<'turn_ended'>, log: Log, w: Words): string[] {
  const say = w.outcomes.looseEnds;
  const { leaked, tampered, unread } = looseEndsOf(end, log.past);
  return [
    ...(leaked.length > 0 ? [say.leak(someOf(leaked.map(code), 3, w))] : []),
    ...(tampered.length > 0 ? [say.protected(someOf(tampered.map(code), 3, w))] : []),
    ...(unread ? [say.unread] : []),
  ];
}

function blindSpotPhrase({ passed: visible, proves, found }: BlindSpot, w: Words): string {
  const say = w.outcomes.blindSpot;
  return w.outcomes.sentences([
    say.passed(visible.length),
    proves === null ? say.onlyItsCases : say.couldNotProve(authored(w.text(proves))),
    ...(found === '' ? [] : [say.found(withTranslation(found, w, code(brief(found, 160))))]),
  ]);
}

function shownBy(
  { movement, shortfall }: EventOf<'turn_ended'>,
  checks: readonly CheckResult[],
  { outcomes: say }: Words,
): string {
  if (shortfall.violations.length > 0) return say.shown.violation;
  if (checks.length === 0) return say.shown.noChecks;
  if (!movement) return say.fact.checks(checks.filter(passed).length, checks.length);
  // A check passes or fails with its tests, so checks are counted only when no test is listed.
  const count = (names: string[]): number =>
    names.filter((name) => !checks.some(({ id }) => id === name)).length || names.length;
  if (movement.broken.length > 0) return say.shown.broke(count(movement.broken));
  return movement.fixed.length > 0 ? say.shown.gained(count(movement.fixed)) : say.shown.noGain;
}
