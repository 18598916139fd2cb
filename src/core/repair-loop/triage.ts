/** After a review: the harness runs each finding's check, to see which of them are true. */
import type { Turn } from '../lifetimes.ts';
import { accessOf, UNCONFINED } from '../policy/access.ts';
import { passed, type CheckResult } from '../policy/contract.ts';
import type { CheckRuns } from '../protocol.ts';
import { resultsOf, runChecks, visibleChecks } from '../steps/checks.ts';
import { emit } from '../steps/turn-state.ts';
import { askWorkspace, type Steps } from '../steps/waiting.ts';
import { admit, liveChecks, openFailures, triage } from './findings.ts';
import { findingsOf, keepFindings } from './record.ts';
import type { ReportedFinding } from './reported-finding.ts';
import type { Loop } from './state.ts';

export function* triageFindings(turn: Turn, loop: Loop, reported: readonly ReportedFinding[]): Steps {
  const { files } = yield* askWorkspace(turn, { kind: 'files' });
  keepFindings(turn, admit(findingsOf(turn), reported, files));
  const added = turn.work.changes.filter(({ before }) => before === null).map(({ path }) => path);
  loop.oldFiles = Object.keys(files).filter((path) => !added.includes(path));

  const runs = yield* runLoopChecks(turn, loop, liveChecks(findingsOf(turn)));
  const results = resultsOf(turn, runs);
  // A check that fails because the sandbox refused it proves nothing.
  const usable = results.filter((result, at) => passed(result) || runs[at]?.execution.refusals.length === 0);
  keepFindings(turn, triage(findingsOf(turn), usable, loop.policy.mustClear));

  const failures = failuresIn(turn, results);
  loop.baseline = results;
  loop.failures = failures;
  if (results.length > 0) emit(turn, 'harness', { type: 'checks_finished', purpose: 'triage', results });
  emit(turn, 'harness', { type: 'findings_triaged', findings: findingsOf(turn), failures });
}

/** Runs the contract's visible checks first, and then each of the commands that is not among them. */
export function runLoopChecks(turn: Turn, { policy }: Loop, commands: readonly string[]): Steps<CheckRuns> {
  const contract = visibleChecks(turn);
  const others = [...new Set(commands)]
    .filter((run) => !contract.some(({ id }) => id === run))
    .map((run) => ({ id: run, run, hidden: false, env: {}, files: {} }));
  const declared = [...contract, ...policy.neighbours, ...policy.independent].map(({ run }) => run);
  // The model wrote the rest. Their writes go with the copy, but a request could not be taken back.
  const { network } = accessOf(turn.settings, true);
  return runChecks(turn, [...contract, ...others], ({ run }) =>
    declared.includes(run) ? UNCONFINED : { ...accessOf(turn.settings, false), network },
  );
}

/** What stands between these results and the end of the loop. */
export function failuresIn(turn: Turn, results: readonly CheckResult[]): string[] {
  return openFailures(results.slice(0, visibleChecks(turn).length), findingsOf(turn), results);
}
