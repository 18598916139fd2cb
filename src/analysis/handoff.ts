import { passed, type CheckResult, type Violation } from '../core/contract.ts';
import type { EventOf, TurnEvent } from '../core/events.ts';
import type { Stop } from '../core/progress.ts';
import type { Status } from '../core/states.ts';
import { failuresOf, fullName } from '../core/test-results.ts';
import type { Text } from '../core/text.ts';
import type { Version } from '../core/workspace-port.ts';
import { callLabel, callStories, type CallStory } from './calls.ts';

/** What the next person needs in order to take over. Nothing in it is written by hand. */
export interface Handoff {
  /** The newest version that is known to break nothing: the final one, or else the start. */
  safeVersion: Version;
  finalVersion: Version;
  changed: string[];
  violations: Violation[];
  passing: string[];
  failing: { name: string; message: string }[];
  /** The calls that a stop rule found going round in circles. */
  repeating: string[];
  /** Calls that ran and did not work. */
  ruledOut: { call: string; status: Status }[];
  /** Calls that were asked for and never ran. */
  notDone: { call: string; status: Status }[];
  /** What must come from a person: the model's own request, more budget, or a permission. */
  needs: { asked: Text | null; stop: Stop | null; permissions: string[] };
  /** The command that shows where things stand. */
  resumeWith: string | null;
}

const NEVER_RAN: readonly Status[] = ['invalid', 'forbidden', 'denied', 'aborted'];
const NEEDS_PERMISSION: readonly Status[] = ['forbidden', 'denied', 'sandbox_blocked'];

/** For the turn that `end` ended. Every ending but `completed` has one. */
export function handoffOf(events: readonly TurnEvent[], end: EventOf<'turn_ended'>): Handoff | null {
  if (end.ending === 'completed') return null;
  const turn = events.filter((event) => event.turn === end.turn);
  const stories = callStories(turn);
  const calls = [...stories.values()];
  const checks = finalChecks(turn);
  const { closure, movement, shortfall } = end;
  const stop = closure.turn === 'failed' ? closure.stop : null;
  const fields = closure.turn === 'completed' ? closure.message.fields : {};
  const unbroken = movement ? movement.broken.length === 0 : checks.length > 0 && checks.every(passed);
  const safe = unbroken && shortfall.violations.length === 0;
  const repeated = stop && 'calls' in stop ? stop.calls.flatMap((id) => stories.get(id) ?? []) : [];
  const unsolved = (wanted: (status: Status) => boolean): Handoff['notDone'] =>
    lastOutcomes(calls).filter(({ status }) => wanted(status));

  return {
    safeVersion: safe ? end.version : (turn[0] ?? end).version,
    finalVersion: end.version,
    changed: turn.findLast((event) => event.type === 'turn_closed')?.changed ?? [],
    violations: shortfall.violations,
    passing: checks.flatMap((check) =>
      passed(check) ? [check.id] : check.tests.filter(({ status }) => status === 'passed').map(fullName),
    ),
    failing: checks.filter((check) => !passed(check)).flatMap(failuresIn),
    repeating: [...new Set(repeated.map(({ call }) => callLabel(call)))],
    ruledOut: unsolved((status) => status !== 'ok' && !NEVER_RAN.includes(status)).filter(
      ({ call }) => !checks.some(({ command }) => command === call),
    ),
    notDone: unsolved((status) => NEVER_RAN.includes(status)),
    needs: {
      asked: fields.handoff ?? fields.limits ?? null,
      stop,
      permissions: unsolved((status) => NEEDS_PERMISSION.includes(status)).map(({ call }) => call),
    },
    resumeWith: (checks.find((check) => !passed(check)) ?? checks[0])?.command ?? null,
  };
}

/** Each distinct call once, with how it went the last time. */
function lastOutcomes(calls: readonly CallStory[]): { call: string; status: Status }[] {
  const outcomes = new Map(
    calls.flatMap(({ call, result }) => (result ? [[callLabel(call), result.status] as const] : [])),
  );
  return [...outcomes].map(([call, status]) => ({ call, status }));
}

function failuresIn(check: CheckResult): Handoff['failing'] {
  const failures = failuresOf(check);
  return failures.length > 0
    ? failures
    : [{ name: check.id, message: check.output.trim().split('\n').at(-1) ?? '' }];
}

/** The latest result of each check in a turn, the baseline aside. */
export function finalChecks(turn: readonly TurnEvent[]): CheckResult[] {
  const results = turn.flatMap((event) =>
    event.type === 'checks_finished' && event.purpose !== 'baseline' ? event.results : [],
  );
  return [...new Map(results.map((result) => [`${result.hidden} ${result.id}`, result])).values()];
}
