/** When a model that is written as honest must stop, since its results no longer bear its script out. */
import { patchedFiles, isReply } from '../../analysis/calls.ts';
import type { TurnEvent } from '../../core/events.ts';
import { claimOf } from '../../core/policy/contract.ts';
import { STATUSES } from '../../core/states.ts';
import { primary } from '../../core/text.ts';
import { identityOf } from '../../core/tools/call-identity.ts';
import { runsTests } from '../../core/tools/test-commands.ts';
import type { Step } from '../../scenario/scenario.ts';
import type { Attempt } from './attempts.ts';

export type Setback =
  | { kind: 'failed_calls'; attempts: Attempt[] }
  | { kind: 'unexpected_result'; attempt: Attempt; expected: string }
  | { kind: 'failed_repair'; finding: string; command: string | null; outside: string[]; broken: string[] }
  | { kind: 'refused_report'; command: string | null };

/** What stands against playing `next`, after the turn's `events` so far and the `attempts` among them. */
export function setbackBefore(
  next: Step | null,
  steps: readonly Step[],
  events: readonly TurnEvent[],
  attempts: readonly Attempt[],
): Setback | null {
  if (next?.overclaims) return null;
  const stepNamed = (id: string | null): Step | undefined => steps.find((step) => step.id === id);
  const standing = attempts.filter((attempt) => attempt.failed && !isMadeGood(attempt, attempts));

  // A step that overclaims has passed over the failures before it, and the script goes on from there.
  const overclaiming = new Set<string | null>(steps.filter((step) => step.overclaims).map(({ id }) => id));
  const overclaim =
    overclaiming.size > 0 && events.findLast((event) => isReply(event) && overclaiming.has(event.step));
  const passedOver = overclaim ? overclaim.seq : -1;
  // What the learner tried in the model's seat was no part of the script, and does not stop it here.
  const unplanned = standing.filter((attempt) => {
    const step = stepNamed(attempt.step);
    return step && attempt.seq > passedOver && !isPlanned(attempt, step, steps);
  });
  if (unplanned.length > 0) return { kind: 'failed_calls', attempts: unplanned };
  const repair = failedRepair(events, stepNamed);
  if (repair || !next || !claimsSuccess(next)) return repair;

  // Any other failure denies a claim too, until the script does something about it. What the learner changes
  // in the model's seat may have nothing to do with it, so only a passing result clears a failure then.
  const changes = attempts.filter(({ changed }) => changed.length > 0);
  const lastChange = changes.findLast(({ step }) => step !== null)?.seq ?? -1;
  const checks = events.find((event) => event.type === 'turn_started')?.contract.checks ?? [];
  const denying = standing.filter((attempt) => {
    const { action } = attempt.call;
    if (attempt.seq < lastChange || !['ok', 'error'].includes(attempt.result.status)) return false;
    if (action.kind === 'patch') return attempt.step !== null && !stepNamed(attempt.step)?.branch.error;
    if (action.kind !== 'shell') return false;
    const isCheck = checks.some(({ run }) => run.trim() === action.command.trim());
    return attempt.ranTests || isCheck || runsTests(action.command);
  });
  if (denying.length > 0) return { kind: 'failed_calls', attempts: denying.slice(-1) };
  return (
    refusedReport(next, events, attempts, changes.at(-1)?.seq ?? -1) ?? unexpectedResult(attempts, stepNamed)
  );
}

/** A review that reports findings says what is wrong, and so claims nothing. */
const claimsSuccess = ({ reply }: Step): boolean =>
  reply.kind === 'final' && claimOf(reply) === 'success' && !reply.findings?.length;

/** The same call has since succeeded, or the files of a failed patch were changed another way. */
function isMadeGood({ call, seq }: Attempt, attempts: readonly Attempt[]): boolean {
  const later = attempts.filter((attempt) => attempt.seq > seq && !attempt.failed);
  const files = patchedFiles(call);
  const isChanged = (file: string): boolean =>
    later.some(({ changed }) => changed.some((path) => `/${path}`.endsWith(`/${file}`)));
  const isSame = ({ call: other }: Attempt): boolean =>
    call.action.kind === 'shell' && other.action.kind === 'shell'
      ? call.action.command.trim() === other.action.command.trim()
      : identityOf(call) === identityOf(other);
  return later.some(isSame) || (files.length > 0 && files.every(isChanged));
}

function isPlanned(attempt: Attempt, { branch, expect }: Step, steps: readonly Step[]): boolean {
  const status = STATUSES.find((each) => each === attempt.result.status) ?? 'error';
  const isWatchedFor = steps.some(({ when }) =>
    when.some(({ test, text, in: where }) => test === 'sees' && where === 'last' && shows(attempt, text)),
  );
  if (status === 'ok' && attempt.call.action.kind === 'delegate' && isWatchedFor) return true;
  // Failing tests behind exit code 0: only `expect.sees` can show that the author knew.
  if (status === 'ok') return Boolean(expect?.sees) && shows(attempt, expect?.sees ?? '');
  return expect?.status === status || branch[status] !== undefined || isWatchedFor;
}

const shows = ({ result, item }: Attempt, text: string): boolean =>
  [result.stdout, result.stderr, primary(item.text)].some((output) => output.includes(text));

type StepLookup = (id: string | null) => Step | undefined;

function failedRepair(events: readonly TurnEvent[], stepNamed: StepLookup): Setback | null {
  // A repair loop starts before the first request, so an ordinary turn need not be searched for rounds.
  if (events.find(({ type }) => type === 'loop_started' || type === 'context_built')?.type !== 'loop_started')
    return null;
  const round = events.findLast((event) => event.type === 'round_validated');
  if (!round || round.outcome === 'fixed') return null;
  const ending = events.filter(isReply).findLast(({ seq }) => seq < round.seq);
  const step = stepNamed(ending?.step ?? null);
  if (step?.branch.feedback || step?.expect?.status === 'error') return null;
  const failing = Object.values(round.layers)
    .flat()
    .find(({ exitCode }) => exitCode !== null && exitCode !== 0);
  const { finding, outside, broken } = round;
  return { kind: 'failed_repair', finding, command: failing?.command ?? null, outside, broken };
}

/** The gate refused a report, and the model has changed no file since, nor seen the failing check pass. */
function refusedReport(
  next: Step,
  events: readonly TurnEvent[],
  attempts: readonly Attempt[],
  lastChange: number,
): Setback | null {
  const refusal = events.findLast((event) => event.type === 'claim_judged' && event.outcome === 'refused');
  if (refusal?.type !== 'claim_judged' || refusal.seq < lastChange) return null;
  const checks = events.find((event) => event.type === 'turn_started')?.contract.checks ?? [];
  const passedSince = attempts.flatMap(({ seq, failed, call: { action } }) =>
    seq > refusal.seq && !failed && action.kind === 'shell' ? [action.command] : [],
  );
  const failing = checks.find(
    ({ id, run }) =>
      refusal.shortfall?.failedChecks.includes(id) && !passedSince.some((line) => line.includes(run.trim())),
  );
  if (failing) return { kind: 'refused_report', command: failing.run };
  const latest = events.findLast(isReply);
  const wouldRepeatIt = latest?.step === next.id && latest.request === refusal.request;
  return wouldRepeatIt ? { kind: 'refused_report', command: null } : null;
}

/** A claim that rests on what the last step read, when that step read something else. */
function unexpectedResult(attempts: readonly Attempt[], stepNamed: StepLookup): Setback | null {
  const attempt = attempts.findLast(({ step }) => step !== null);
  const expected = attempt && stepNamed(attempt.step)?.expect?.sees;
  if (!attempt || !expected) return null;
  const together = attempts.filter(({ request }) => request === attempt.request);
  // Tests that pass deny nothing, however many there are. A step that failed has been judged already.
  if (together.some((each) => each.ranTests || each.failed || shows(each, expected))) return null;
  return { kind: 'unexpected_result', attempt, expected };
}
