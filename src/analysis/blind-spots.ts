import { passed, type CheckResult } from '../core/policy/contract.ts';
import type { TurnEvent } from '../core/events.ts';
import { failuresOf } from '../core/tools/test-results.ts';
import type { Text } from '../core/text.ts';
import { finalChecks, lastLineOf } from './final-checks.ts';

/** A hidden check that failed although every visible one passed. */
export interface BlindSpot {
  /** The ids of the visible checks. */
  passed: string[];
  /** What they could not prove, if the scenario says. */
  proves: Text | null;
  /** Its first failing test, or else the last line that it printed. */
  found: string;
}

/** The first of a turn, in the contract's order. */
export function blindSpotOf(turn: readonly TurnEvent[]): BlindSpot | null {
  const checks = finalChecks(turn);
  const visible = checks.filter(({ hidden }) => !hidden);
  const failed = checks.find((check) => check.hidden && !passed(check));
  if (!failed || visible.length === 0 || !visible.every(passed)) return null;
  const written = turn
    .find((event) => event.type === 'turn_started')
    ?.contract.checks.find(({ id, hidden }) => hidden && id === failed.id);
  return { passed: visible.map(({ id }) => id), proves: written?.proves ?? null, found: findingOf(failed) };
}

function findingOf(check: CheckResult): string {
  const [failure] = failuresOf(check);
  return failure ? `${failure.name}: ${failure.message}` : lastLineOf(check);
}
