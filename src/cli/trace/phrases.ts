import { dollars } from '../../analysis/dollars.ts';
import type { Meter } from '../../core/config/budgets.ts';
import type { CallResult, InvalidReason } from '../../core/tools/calls.ts';
import type { Shortfall } from '../../core/policy/contract.ts';
import type { EventOf } from '../../core/events.ts';
import type { Decision } from '../../core/policy/permissions.ts';
import type { Stop } from '../../core/policy/stop-rules.ts';
import type { LostTest } from '../../core/policy/protection.ts';
import type { Reason } from '../../core/states.ts';
import { count } from '../output.ts';

export function duration(milliseconds: number): string {
  if (milliseconds < 60_000) return `${Math.round(milliseconds / 10) / 100}s`;
  const seconds = Math.round(milliseconds / 1000);
  const parts = { h: Math.floor(seconds / 3600), m: Math.floor(seconds / 60) % 60, s: seconds % 60 };
  return Object.entries(parts)
    .flatMap(([unit, amount]) => (amount > 0 ? [`${amount}${unit}`] : []))
    .join(' ');
}

export const AMOUNT: Readonly<Record<Meter | 'rounds', (amount: number) => string>> = {
  toolCalls: (amount) => count(amount, 'call'),
  time: duration,
  tokens: (amount) => count(amount, 'token'),
  cost: dollars,
  risk: (amount) => count(amount, 'risk point'),
  rounds: (amount) => count(amount, 'round'),
};

const GROUNDS: Readonly<Record<Decision['because'], string>> = {
  rule: 'a rule says so',
  dangerous: 'the command looks dangerous',
  escalation: 'the model wants to leave the sandbox',
  untrusted: 'the approval policy is untrusted',
  external: 'the tool acts on the outside world',
  retry: 'the sandbox blocked the first attempt',
  nobody_to_ask: 'there is nobody to ask',
  beyond_sandbox: 'it would write beyond the sandbox',
  review: 'a review is read-only',
  within_sandbox: '',
  full_access: 'access is full',
  session_grant: 'it was approved for the session',
  answer: 'that was the answer',
};

export function decisionPhrase({ verdict, because, sandboxed, rule }: Decision): string {
  const action = {
    run: `runs it ${sandboxed ? 'in' : 'outside'} the sandbox`,
    ask: 'asks for approval',
    refuse: 'refuses it',
  }[verdict];
  const ground =
    rule && because === 'rule'
      ? `the rule for \`${rule.matchedPrefix.join(' ')}\` says ${rule.decision}`
      : GROUNDS[because];
  return `${action}${ground && `: ${ground}`}${because === 'rule' && rule?.justification ? ` (${rule.justification})` : ''}`;
}

export function invalidPhrase(problem: InvalidReason): string {
  if (problem.kind === 'unknown_tool')
    return `there is no such tool; it offered ${problem.offered.join(', ')}`;
  if (problem.kind === 'missing_argument') return `the argument ${problem.name} is missing`;
  return problem.kind === 'cut_off' ? 'the arguments are cut off' : 'the arguments are not JSON';
}

export function resultPhrase({ status, exitCode }: CallResult): string {
  return exitCode === null ? status : `${status}, exit ${exitCode}`;
}

export function stopPhrase(stop: Stop): string {
  if (stop.rule === 'threw') return `the request to the model failed: ${stop.message}`;
  if (stop.rule === 'risk')
    return `the risk budget has no room for the call, with ${stop.used} of ${AMOUNT.risk(stop.limit)} used`;
  if (stop.reason === 'budget') {
    return `the ${stop.rule} budget is spent, with ${AMOUNT[stop.rule](stop.used)} of ${AMOUNT[stop.rule](stop.limit)}`;
  }
  if (stop.rule === 'permission')
    return `${stop.finding} needs permission to change ${stop.files.join(', ')}`;
  if (stop.reason === 'handoff')
    return `${stop.finding} ${stop.rule === 'decision' ? "needs a person's decision" : 'cannot be reproduced'}`;
  return {
    same_round_failure: 'the rounds keep failing in the same way',
    not_shrinking: 'the rounds leave no fewer failures',
    opposed_repairs: 'each of the last two repairs broke what the other mended',
    same_call: 'the same call keeps giving the same result',
    same_failures: 'the edits leave the same tests failing in the same way',
    same_refusal: 'the gate keeps refusing the same version',
    versions: 'the files keep going back to earlier versions',
    failures: 'the failing tests alternate',
    stream: "the model's stream keeps breaking",
  }[stop.rule];
}

const LOSSES = {
  skipped: 'is skipped',
  missing: 'no longer runs',
  failed: 'fails, though the exit code is 0',
};

export const lostPhrase = ({ name, status }: LostTest): string =>
  `the protected test \`${name}\` ${LOSSES[status]}`;

export function shortfallLines(shortfall: Shortfall | null): string[] {
  if (shortfall === null) return [];
  return [
    ...shortfall.failedChecks.map((id) => `the check \`${id}\` fails`),
    ...new Set((shortfall.lostTests ?? []).map(lostPhrase)),
    ...shortfall.violations.map(
      ({ path, kind, check }) =>
        `${path} changed${check === undefined ? '' : ` while \`${check}\` ran`}, and is ${kind === 'protected' ? 'protected' : 'out of scope'}`,
    ),
    ...shortfall.missingFields.map((field) => `the report lacks \`${field}\``),
    ...shortfall.schemaErrors.map((error) => `the output schema is not met: ${error}`),
  ];
}

export const JUDGEMENTS: Readonly<Record<EventOf<'claim_judged'>['outcome'], string>> = {
  accepted: 'the gate accepts the claim',
  refused: 'the gate refuses the claim, and tells the model why',
  stands: 'the model stands by its refused claim',
  unchecked: "no gate: the turn closes on the model's word",
  overtaken: 'input is waiting, so the turn cannot close yet',
  no_claim: 'no success is claimed, so the gate has nothing to check',
};

export const CHECK_PURPOSES: Readonly<Record<EventOf<'checks_finished'>['purpose'], string>> = {
  gate: 'for the gate',
  triage: 'for the triage',
  validation: 'to validate the repair',
  afterwards: 'after the turn closed',
  baseline: 'on the files as they were at the start',
};

export const ENDING_REASONS: Readonly<Record<Reason, string>> = {
  verified: 'The model claimed success, and the checks agree.',
  unverified: 'The model claimed success, but the contract has no check that could confirm it.',
  false_completion: 'The model claimed success, but the contract is not met.',
  interrupted: 'The turn was interrupted before it could finish.',
  limits: 'The model delivered a part, and said what is missing.',
  handoff: 'The work stopped, to ask for a person.',
  budget: 'A budget ran out.',
  no_progress: 'The harness stopped a turn that was getting nowhere.',
  oscillation: 'The harness stopped a turn that was going back and forth.',
  model_error: 'No complete reply came from the model.',
};
