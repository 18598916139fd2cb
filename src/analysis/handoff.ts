import { passed, type CheckResult } from '../core/policy/contract.ts';
import type { EventOf, TurnEvent } from '../core/events.ts';
import type { Stop } from '../core/policy/stop-rules.ts';
import type { LostTest, Violation } from '../core/policy/protection.ts';
import { literalPattern, singleQuoted } from '../core/quoting.ts';
import { isOpen, type Finding } from '../core/repair-loop/findings.ts';
import type { RoundOutcome } from '../core/repair-loop/state.ts';
import type { ReportedStatus } from '../core/states.ts';
import { failuresOf, fullName } from '../core/tools/test-results.ts';
import { primary, type Text } from '../core/text.ts';
import type { TestResult, Version } from '../core/workspace-port.ts';
import { callLabel, callStories, type CallStory, NEVER_RAN } from './calls.ts';
import { stampedLike } from './children.ts';
import { finalChecks, lastLineOf } from './final-checks.ts';
import { nextNeed, type NextNeed } from './next-need.ts';
import { leaksOfTurn } from './secrets/received.ts';

/** What the next person needs in order to take over. Nothing in it is written by hand. */
export interface Handoff {
  /** The newest version that is known to break nothing: the final one, a validated repair, or the start. */
  safeVersion: Version;
  startVersion: Version;
  finalVersion: Version;
  changed: string[];
  violations: Violation[];
  passing: string[];
  /** `lost` marks a protected test whose failure the runner did not report. */
  failing: { name: string; message: string; lost?: LostTest['status'] }[];
  /** The calls that a stop rule found going round in circles. */
  repeating: string[];
  /** Calls that ran and did not work. */
  ruledOut: { call: string; status: ReportedStatus }[];
  /** Calls that were asked for and never ran. */
  notDone: { call: string; status: ReportedStatus }[];
  /** What must come from a person. Where the model or a finding has `asked` for nothing, `next` says it. */
  needs: { asked: Text | null; next: NextNeed | null; stop: Stop | null; permissions: string[] };
  /** The command that shows where things stand. */
  resumeWith: string | null;
  /** The narrowest command known to show what is wrong. */
  reproduction: string | null;
  /** From a repair loop: what is still open, what was disproved, and the repairs that did not hold. */
  findings: {
    open: Finding[];
    disproved: Finding[];
    /** Those whose repairs went round in circles. */
    stuck: Finding[];
    failedRounds: { round: number; finding: string; outcome: RoundOutcome }[];
  };
  /** Two ways on. `risk` lists what would fail, or be lost, on that way. */
  options: { way: 'resume' | 'revert' | 'leave' | 'favour'; keeps: string[]; risk: string[] }[];
}

const NEEDS_PERMISSION: readonly ReportedStatus[] = ['forbidden', 'denied', 'sandbox_blocked'];

/** For the turn that `end` ended. Every ending but `completed` has one. */
export function handoffOf(events: readonly TurnEvent[], end: EventOf<'turn_ended'>): Handoff | null {
  if (end.ending === 'completed') return null;
  const turn = stampedLike(events, end).filter((event) => event.turn === end.turn);
  const stories = callStories(turn);
  const calls = [...stories.values()];
  const checks = finalChecks(turn);
  const { closure, movement, shortfall } = end;
  const stop = closure.turn === 'failed' ? closure.stop : null;
  const fields = closure.turn === 'completed' ? closure.message.fields : {};
  const unbroken = movement ? movement.broken.length === 0 : checks.length > 0 && checks.every(passed);
  const safe = unbroken && shortfall.violations.length === 0;
  const repeated = stop && 'calls' in stop ? stop.calls.flatMap((id) => stories.get(id) ?? []) : [];
  const unsolved = (wanted: (status: ReportedStatus) => boolean): Handoff['notDone'] =>
    lastOutcomes(calls).filter(({ status }) => wanted(status));
  const failing = checks.filter((check) => !passed(check)).flatMap(failuresIn);
  const findings = turn.findLast((event) => 'findings' in event)?.findings ?? [];
  const open = findings.filter((finding) => isOpen(finding) || finding.status === 'unproven');
  const blocking = open.find(({ id }) => stop?.reason === 'handoff' && stop.finding === id);
  const rounds = turn.filter((event) => event.type === 'round_validated');
  const stuckRounds = rounds.filter(({ round }) => stop && 'rounds' in stop && stop.rounds.includes(round));
  const runnable = runnableChecks(turn, checks);
  const resumeWith = (runnable.find((check) => !passed(check)) ?? runnable[0])?.command ?? null;
  const unresolved = [...failing.map(({ name }) => name), ...open.map(({ id }) => id)];
  const gained = [
    ...(movement?.fixed ?? []),
    ...findings.filter(({ status }) => status === 'fixed').map(({ id }) => id),
  ];
  const sides = stop?.reason === 'oscillation' ? opposedSides(repeated, stuckRounds) : [];
  const asked = fields.handoff ?? fields.limits ?? blocking?.question ?? null;
  const leaks = leaksOfTurn(events, end);
  const untouched = end.version === turn[0]?.version;

  return {
    safeVersion: safe ? end.version : (lastSoundRound(turn, rounds, end) ?? turn[0] ?? end).version,
    startVersion: (turn[0] ?? end).version,
    finalVersion: end.version,
    changed: turn.findLast((event) => event.type === 'turn_closed')?.changed ?? [],
    violations: shortfall.violations,
    passing: checks.flatMap((check) =>
      passed(check) ? [check.id] : check.tests.filter(({ status }) => status === 'passed').map(fullName),
    ),
    failing,
    repeating: [
      ...new Set([
        ...repeated.map(({ call }) => callLabel(call)),
        ...stuckRounds.map(({ finding }) => finding),
      ]),
    ],
    ruledOut: unsolved((status) => status !== 'ok' && !NEVER_RAN.includes(status)).filter(
      ({ call }) => !checks.some(({ command }) => command === call),
    ),
    notDone: unsolved((status) => NEVER_RAN.includes(status)),
    needs: {
      asked,
      next:
        replacementOf(leaks) ??
        (asked && primary(asked).trim() !== '' ? null : nextNeed(end.reason, stop, sides)),
      stop,
      // After a leak, the refused calls may be the very ones that tried to get the secret out.
      permissions: lastOutcomes(leaks.length > 0 ? [] : outsideReviews(turn, calls))
        .filter(({ status }) => NEEDS_PERMISSION.includes(status))
        .map(({ call }) => call),
    },
    resumeWith,
    reproduction:
      loopReproduction(turn, blocking ? [blocking, ...open] : open, end.version) ?? reproductionOf(runnable),
    findings: {
      open,
      disproved: findings.filter(({ status }) => status === 'disproved'),
      stuck: findings.filter(({ id }) => stuckRounds.some(({ finding }) => finding === id)),
      failedRounds: rounds
        .filter(({ outcome }) => outcome !== 'fixed')
        .map(({ round, finding, outcome }) => ({ round, finding, outcome })),
    },
    options:
      sides.length === 2
        ? sides.map((keeps, at) => ({ way: 'favour', keeps, risk: sides[1 - at] ?? [] }))
        : [
            { way: 'resume', keeps: gained, risk: unresolved },
            untouched
              ? { way: 'leave', keeps: [], risk: unresolved }
              : { way: 'revert', keeps: [], risk: gained },
          ],
  };
}

function replacementOf(leaked: readonly EventOf<'secret_leaked'>[]): NextNeed | null {
  const secrets = [...new Set(leaked.flatMap(({ leaks }) => leaks.map(({ secret }) => secret)))];
  const hosts = [...new Set(leaked.map(({ sent }) => sent.host))];
  return secrets.length > 0 ? { kind: 'replacement', secrets, hosts } : null;
}

/** The two goals between which the run went back and forth, where the events name them. */
function opposedSides(
  calls: readonly CallStory[],
  rounds: readonly EventOf<'round_validated'>[],
): string[][] {
  const testRuns = calls.flatMap(({ testRuns }) => testRuns.slice(-1)).slice(-2);
  const sides =
    rounds.length > 0
      ? rounds.map(({ finding }) => [finding])
      : testRuns.map((run) => failuresOf(run).map(({ name }) => name));
  return new Set(sides.map(String)).size === 2 ? sides : [];
}

/** The last repair that held, before any that broke something and was kept. */
function lastSoundRound(
  turn: readonly TurnEvent[],
  rounds: readonly EventOf<'round_validated'>[],
  end: EventOf<'turn_ended'>,
): TurnEvent | undefined {
  // Repair rounds never run hidden checks, so no round shows that a hidden check passed.
  if (finalChecks(turn).some((check) => check.hidden && !passed(check))) return undefined;
  const spoilt = rounds.find(({ outcome, rolledBack }) => outcome === 'regressed' && !rolledBack) ?? end;
  return rounds.findLast(
    ({ seq, outcome, version }) => seq < spoilt.seq && outcome === 'fixed' && version !== end.version,
  );
}

/** Leaves out writes refused during a review. More permission would not help those: only a repair round may write. */
function outsideReviews(turn: readonly TurnEvent[], calls: readonly CallStory[]): CallStory[] {
  const reviewed = new Set<string>();
  let reviewing = false;
  for (const event of turn) {
    if (event.type === 'loop_started' || event.type === 'round_validated') reviewing = true;
    if (event.type === 'window_opened') reviewing = false;
    if (!reviewing || event.type !== 'result_recorded') continue;
    if (!event.result.refusals.some(({ operation }) => operation === 'network')) reviewed.add(event.callId);
  }
  return calls.filter(
    ({ call, decisions }) => !reviewed.has(call.id) || decisions[0]?.decision.because === 'rule',
  );
}

/** An open finding's check, or else a validator of its repair, that was seen to fail on the final files. */
function loopReproduction(
  turn: readonly TurnEvent[],
  open: readonly Finding[],
  version: Version,
): string | null {
  const results = turn.flatMap((event) => (event.type === 'checks_finished' ? event.results : []));
  const validators = turn.flatMap((event) =>
    event.type === 'round_validated' && open.some(({ id }) => id === event.finding)
      ? Object.values(event.layers).flat()
      : [],
  );
  const commands = [
    ...open.filter(isOpen).map(({ check }) => check),
    ...validators.map(({ command }) => command),
  ];
  const fails = (command: string | null): boolean => {
    const latest = results.findLast((result) => result.id === command && result.version === version);
    return latest !== undefined && !passed(latest);
  };
  return commands.find(fails) ?? null;
}

/** A check that brings files of its own cannot be typed into the workspace. */
function runnableChecks(turn: readonly TurnEvent[], checks: readonly CheckResult[]): CheckResult[] {
  const written = turn.find((event) => event.type === 'turn_started')?.contract.checks ?? [];
  const bringing = written.filter(
    ({ hidden, files }) => hidden && Object.values(files).some((text) => text !== null),
  );
  return checks.filter(({ id, hidden }) => !hidden || !bringing.some((check) => check.id === id));
}

function reproductionOf(checks: readonly CheckResult[]): string | null {
  const check = checks.find((each) => !passed(each));
  const test = check?.tests.find(({ status }) => status === 'failed');
  if (!test || check?.hidden) return check?.command ?? null;
  if (test.file.endsWith('.py')) return pythonReproduction(test);
  // Vitest reads `-t` as a pattern, and joins a test's suites with spaces.
  const pattern = literalPattern(test.name.replaceAll(' > ', ' '));
  return `npx vitest run ${singleQuoted(test.file)} -t ${singleQuoted(pattern)}`;
}

/** pytest also runs unittest's tests. `python -m` finds the project's modules wherever plain `pytest` does. */
function pythonReproduction({ file, name }: TestResult): string {
  // A parameter's id, in brackets, may itself hold ` > `.
  const path = name.replace(/^[^[]*/, (classes) => classes.replaceAll(' > ', '::'));
  return `python -m pytest ${singleQuoted(`${file}::${path}`)}`;
}

/** Each distinct call once, with how it went the last time. */
function lastOutcomes(calls: readonly CallStory[]): { call: string; status: ReportedStatus }[] {
  const outcomes = new Map(
    calls.flatMap(({ call, result }) => (result ? [[callLabel(call), result.status] as const] : [])),
  );
  return [...outcomes].map(([call, status]) => ({ call, status }));
}

function failuresIn(check: CheckResult): Handoff['failing'] {
  const reported = failuresOf(check);
  const passedOver = (check.lostTests ?? []).filter(
    (lost) => !reported.some(({ name }) => name === lost.name),
  );
  const failures = [
    ...reported,
    ...passedOver.map(({ name, status }) => ({ name, message: '', lost: status })),
  ];
  return failures.length > 0 ? failures : [{ name: check.id, message: lastLineOf(check) }];
}
