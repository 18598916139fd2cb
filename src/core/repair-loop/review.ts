/** The repair loop from a review to a window. It all happens in `verifying`: a finding is a claim too. */
import { passed, type CheckResult } from '../policy/contract.ts';
import { close, emit, goTo, outOfBudget, remember, type Draft } from '../harness.ts';
import { sandboxOf, UNCONFINED } from '../policy/permissions.ts';
import { startTrail, type Stop } from '../policy/progress.ts';
import { violationsOf } from '../policy/protection.ts';
import type { Approval } from '../protocol.ts';
import {
  admit,
  byPriority,
  familyOf,
  filesOf,
  liveChecks,
  openFailures,
  regroup,
  triage,
  withFinding,
  type Finding,
} from './findings.ts';
import type { LoopWork, RepairPolicy } from './state.ts';
import { repairPrompt, reviewPrompt } from './prompts.ts';
import { askForChecks, resultsOf, visibleChecks, type CheckRuns } from '../steps/checks.ts';

export function loopOf({ work }: Draft): LoopWork {
  if (!work.loop) throw new Error('No repair loop is running.');
  return work.loop;
}

export const findingsOf = ({ session }: Draft): readonly Finding[] => session.loop?.findings ?? [];

export function keepFindings({ session }: Draft, findings: readonly Finding[]): void {
  session.loop = { rounds: session.loop?.rounds ?? 0, findings };
}

/** With a person's decision it resumes from the saved record; otherwise it begins afresh. */
export function startLoop(h: Draft, policy: RepairPolicy): void {
  const { session, turn } = h;
  const { rounds, findings } = (turn.decision && session.loop) ?? { rounds: 0, findings: [] };
  const settled = findings.filter(({ id }) => turn.decision?.closes.includes(id)).map(({ id }) => id);
  session.loop = {
    rounds,
    findings: findings.map((finding) =>
      settled.includes(finding.id) ? { ...finding, status: 'settled' } : finding,
    ),
  };
  h.work.loop = {
    policy,
    stage: 'reviewing',
    window: null,
    baseline: [],
    failures: [],
    oldFiles: [],
    asked: null,
    traces: [],
  };
  const decision = turn.decision && { text: turn.task, settled };
  emit(h, 'harness', { type: 'loop_started', policy, decision, findings: findingsOf(h) });
  remember(h, { kind: 'phase', text: reviewPrompt(findingsOf(h)) });
}

/** Runs the contract's visible checks first, and then each of the commands that is not among them. */
export function askForLoopChecks(h: Draft, commands: readonly string[]): void {
  const { neighbours, independent } = loopOf(h).policy;
  const contract = visibleChecks(h);
  const others = [...new Set(commands)]
    .filter((run) => !contract.some(({ id }) => id === run))
    .map((run) => ({ id: run, run, hidden: false, env: {}, files: {} }));
  const declared = [...contract, ...neighbours, ...independent].map(({ run }) => run);
  // The model wrote the rest. Their writes go with the copy, but a request could not be taken back.
  const { network } = sandboxOf(h.turn.settings);
  askForChecks(h, [...contract, ...others], h.session.snapshot, ({ run }) =>
    declared.includes(run) ? UNCONFINED : { ...UNCONFINED, network },
  );
}

/** What stands between these results and the end of the loop. */
export function failuresIn(h: Draft, results: readonly CheckResult[]): string[] {
  return openFailures(results.slice(0, visibleChecks(h).length), findingsOf(h), results);
}

/** A triage holds only for the message and the files that it was made on. */
export function reviewAgain({ work }: Draft): void {
  if (work.loop && !work.loop.window) work.loop = { ...work.loop, stage: 'reviewing' };
}

export function admitFindings(h: Draft, files: Readonly<Record<string, string>>): void {
  keepFindings(h, admit(findingsOf(h), h.work.candidate?.message.findings ?? [], files));
  const added = h.work.changes.filter(({ before }) => before === null).map(({ path }) => path);
  h.work.loop = { ...loopOf(h), oldFiles: Object.keys(files).filter((path) => !added.includes(path)) };
  askForLoopChecks(h, liveChecks(findingsOf(h)));
}

export function takeTriageResults(h: Draft, runs: CheckRuns): void {
  const loop = loopOf(h);
  const results = resultsOf(h, runs);
  // A check that fails because the sandbox refused it proves nothing.
  const telling = results.filter((result, at) => passed(result) || runs[at]?.execution.refusals.length === 0);
  keepFindings(h, triage(findingsOf(h), telling, loop.policy.mustClear));
  const failures = failuresIn(h, results);
  h.work.loop = { ...loop, stage: 'triaged', baseline: results, failures };
  if (results.length > 0) emit(h, 'harness', { type: 'checks_finished', purpose: 'triage', results });
  emit(h, 'harness', { type: 'findings_triaged', findings: findingsOf(h), failures });
}

/** What only a person can settle, so that no window opens for it. */
function needsPerson(h: Draft, finding: Finding): Stop | null {
  const about = { reason: 'handoff', finding: finding.id } as const;
  if (finding.status === 'unproven') return { ...about, rule: 'unproven' };
  const family = familyOf(finding, findingsOf(h));
  const asking = family.find(({ question }) => question !== null);
  if (asking) return { reason: 'handoff', rule: 'decision', finding: asking.id };
  const wanted = filesOf(family).map((path) => ({
    path,
    before: loopOf(h).oldFiles.includes(path) ? '' : null,
    versioned: true,
  }));
  const files = violationsOf(h.turn.contract, wanted).map(({ path }) => path);
  return files.length > 0 ? { ...about, rule: 'permission', files } : null;
}

/** Takes an exit, or opens a window for the most urgent root cause that the loop can work on. */
export function chooseFinding(h: Draft): void {
  const loop = loopOf(h);
  const { policy, traces, asked } = loop;
  const blocking = findingsOf(h)
    .filter(
      ({ status, priority }) =>
        (status === 'open' || status === 'unproven') && policy.mustClear.includes(priority),
    )
    .toSorted(byPriority);
  const [first] = blocking;
  if (!first) {
    // Nothing is left to repair, and the gate judges the review's message like any other claim.
    h.work.loop = { ...loop, stage: 'cleared' };
    h.work.evidence = loop.baseline.slice(0, visibleChecks(h).length);
    return emit(h, 'harness', { type: 'loop_ended', findings: findingsOf(h), stop: null });
  }

  const finding = blocking.find((candidate) => !needsPerson(h, candidate)) ?? first;
  const limit = h.turn.budgets.rounds;
  const outOfRounds: Stop | null =
    traces.length >= limit ? { reason: 'budget', rule: 'rounds', used: traces.length, limit } : null;
  const stop = needsPerson(h, finding) ?? outOfRounds ?? outOfBudget(h, 'request');
  if (stop) return stopLoop(h, stop);
  if (!policy.confirm || finding.attempts > 0 || asked === finding.id) return openWindow(h, finding);
  if (!h.turn.settings.interactive)
    return stopLoop(h, { reason: 'handoff', rule: 'decision', finding: finding.id });
  h.work.loop = { ...loop, asked: finding.id };
  goTo(h, 'awaiting_approval');
}

export function stopLoop(h: Draft, stop: Stop): void {
  emit(h, 'harness', { type: 'loop_ended', findings: findingsOf(h), stop });
  close(h, { turn: 'failed', stop });
}

export function askForConfirmation(h: Draft): void {
  emit(h, 'harness', { type: 'confirmation_requested', finding: loopOf(h).asked ?? '' });
  h.need = { kind: 'approval', reviewer: 'user' };
}

export function takeConfirmation(h: Draft, { answer }: Approval): void {
  const { asked, policy } = loopOf(h);
  const finding = asked ?? '';
  // Only this finding is dismissed. Those that were merged into it stand by themselves again.
  if (answer === 'deny')
    keepFindings(h, regroup(withFinding(findingsOf(h), finding, { status: 'settled' }), policy.mustClear));
  emit(h, 'user', { type: 'confirmation_answered', finding, answer, findings: findingsOf(h) });
  if (answer === 'cancel') close(h, { turn: 'interrupted', by: 'user' });
  else goTo(h, 'verifying');
}

function openWindow(h: Draft, finding: Finding): void {
  const { session, work } = h;
  const loop = loopOf(h);
  const family = familyOf(finding, findingsOf(h));
  const files = filesOf(family);
  const round = (session.loop?.rounds ?? 0) + 1;
  const prompt = repairPrompt(family, files, round);
  session.loop = {
    rounds: round,
    findings: withFinding(findingsOf(h), finding.id, { attempts: finding.attempts + 1 }),
  };
  const window = {
    finding: finding.id,
    files,
    safe: session.snapshot,
    changesBefore: work.changes,
    toKeep: [],
  };
  // A person may have dismissed a finding since the triage.
  const failures = failuresIn(h, loop.baseline);
  work.loop = { ...loop, stage: 'repairing', window, failures };
  emit(h, 'harness', { type: 'window_opened', round, finding, files, failures, prompt });
  nextPhase(h, prompt);
}

/** Each phase has a goal of its own, so repeats are counted afresh. The loop's rules span the rounds. */
export function nextPhase(h: Draft, prompt: string): void {
  remember(h, { kind: 'phase', text: prompt });
  h.work.candidate = null;
  h.work.trail = startTrail(h.session.snapshot.version);
  goTo(h, 'building_context');
}
