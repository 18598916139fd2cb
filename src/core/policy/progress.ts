/** What a turn keeps of its calls, to tell work from going round in circles. The stop rules read it. */
import type { StashMove } from '../tools/command-line.ts';
import type { TestOutcome } from '../tools/test-results.ts';
import type { Version } from '../workspace-port.ts';

/** A finished call, as the stop rules see it. */
export interface Observation {
  callId: string;
  /** What was asked and what came back, without times and ids. */
  call: string;
  result: string;
  before: Version;
  after: Version;
  slept: boolean;
  /** Set if the call stashed the work, restored it or switched branch. None of these counts as an edit. */
  stash: StashMove | null;
  tests: TestOutcome | null;
  /** The lines that the project's own code printed, without times and ids. */
  printed: readonly string[];
}

export type ProgressKind = 'new_version' | 'new_result' | 'waiting' | 'none';

export interface Trail {
  versions: readonly Version[];
  observations: readonly Observation[];
  /** Whether the last call brought anything new, or the user has given input since. */
  moving: boolean;
  /** Calls that went back to an earlier version, since the last new one. */
  returns: readonly string[];
  /** Test runs since the last input or new debugging output, one for each edit. */
  attempts: readonly Attempt[];
  /** Every distinct line that the project's code has printed. */
  printed: readonly string[];
}

export interface Attempt extends TestOutcome {
  callId: string;
  version: Version;
  /** These tests have run on this version before, so a rollback led here. */
  revisit: boolean;
}

/** A round of repair, as the stop rules see it. */
export interface FinishedRound {
  round: number;
  /** The checks and tests that it turned green, and red. */
  fixed: string[];
  broken: string[];
  /** How it failed; `null` if it did not. */
  signature: string | null;
  /** Whether fewer failures remain than before it. */
  shrank: boolean;
}

export function startTrail(version: Version): Trail {
  return { versions: [version], observations: [], moving: true, returns: [], attempts: [], printed: [] };
}

/** User input counts as progress, since it may supply what the model was missing. */
export function afterInput(trail: Trail): Trail {
  return { ...trail, moving: true, returns: [], attempts: trail.attempts.slice(-1) };
}

export function observe(trail: Trail, seen: Observation): { trail: Trail; progress: ProgressKind } {
  const progress = progressOf(trail, seen);
  const isNew = progress === 'new_version';
  const moved = seen.after !== seen.before;
  const returned = !isNew && moved && seen.stash === null;
  const attempt = attemptIn(trail, seen);
  const attempts = attempt ? [...trail.attempts, attempt] : trail.attempts;
  const printed = seen.printed.length > 0 ? [...new Set([...trail.printed, ...seen.printed])] : trail.printed;
  // Adding a debugging print is not meant to fix a test, so new output restarts the count of attempts.
  const learned = printed.length > trail.printed.length;
  return {
    progress,
    trail: {
      versions: isNew ? [...trail.versions, seen.after] : trail.versions,
      observations: [...trail.observations, seen],
      moving: progress !== 'none' || (moved && seen.stash !== null),
      returns: isNew ? [] : returned ? [...trail.returns, seen.callId] : trail.returns,
      attempts: learned ? attempts.slice(-1) : attempts,
      printed,
    },
  };
}

/**
 * The attempt at a fix that this call tested, or `null`. A test run counts only if the files have changed
 * since the last one, and not if the model stashed its work to compare with the old code.
 */
function attemptIn({ attempts, observations }: Trail, seen: Observation): Attempt | null {
  const { tests, callId, before, after } = seen;
  // In `git stash; npm test; git stash pop` the tests ran on some other version.
  if (!tests || (seen.stash !== null && before === after)) return null;
  const earlier = attempts.filter(({ suite }) => suite === tests.suite);
  if (earlier.at(-1)?.version === after) return null;
  const revisit = earlier.some(({ version }) => version === after);
  const lastMove = [...observations, seen].findLast((call) => call.before !== call.after);
  const comparing = lastMove?.stash === 'set_aside' || (revisit && lastMove?.stash === 'taken_up');
  return comparing ? null : { ...tests, callId, version: after, revisit };
}

function progressOf(trail: Trail, seen: Observation): ProgressKind {
  if (!trail.versions.includes(seen.after)) return 'new_version';
  const earlier = answersTo(trail, seen.call, seen.after);
  if (!earlier.some(({ result }) => result === seen.result)) return 'new_result';
  return seen.slept ? 'waiting' : 'none';
}

export function answersTo(trail: Trail, call: string, version: Version): Observation[] {
  return trail.observations.filter((seen) => seen.after === version && seen.call === call);
}

/** The last `count` runs of the suite that ran last, if there are that many and all of them failed. */
export function lastFailingRuns(
  attempts: readonly Attempt[],
  count: number,
  counts: (attempt: Attempt) => boolean = () => true,
): Attempt[] {
  const suite = attempts.at(-1)?.suite;
  const last = attempts.filter((attempt) => attempt.suite === suite && counts(attempt)).slice(-count);
  return last.length === count && last.every(({ failing }) => failing.length > 0) ? last : [];
}
