/**
 * Triage of a review's findings. A finding is only a claim, so its check is run to see whether it is real.
 */
import { passed, type CheckResult } from '../policy/contract.ts';
import { failuresOf } from '../tools/test-results.ts';
import { PRIORITIES, type Priority, type ReportedFinding } from './reported-finding.ts';

export type FindingClass = 'defect' | 'shared_cause' | 'missing_context' | 'false_positive' | 'style';

export type FindingStatus = 'open' | 'fixed' | 'accepted' | 'merged' | 'unproven' | 'disproved' | 'settled';

const REQUIRED_PARTS = ['place', 'trigger', 'wrong', 'check'] as const;

export interface Finding extends ReportedFinding {
  class: FindingClass;
  status: FindingStatus;
  missing: readonly (typeof REQUIRED_PARTS)[number][];
  mergedInto: string | null;
  /** What its check showed when it was triaged: the proof, or the disproof. */
  evidence: { exitCode: number; version: string; message: string } | null;
  /** How many repair rounds have been started for it. */
  attempts: number;
}

const relative = (path: string): string => path.trim().replace(/^(?:\.\/|\/workspace\/)/, '');

export const fileOf = ({ place }: ReportedFinding): string =>
  relative(place ?? '').replace(/:[\d:,–-]+$/, '');

/** Whether the finding has passed triage and still has to be fixed. */
export const isOpen = ({ status }: Finding): boolean => status === 'open' || status === 'merged';

/** Adds a review's findings to those known. One that was unproven may be reported afresh. */
export function admit(
  known: readonly Finding[],
  reported: readonly ReportedFinding[],
  files: Readonly<Record<string, string>>,
): Finding[] {
  const byId = new Map(known.map((finding) => [finding.id, finding]));
  for (const report of reported) {
    const earlier = byId.get(report.id);
    if (!earlier || earlier.status === 'unproven') byId.set(report.id, untried(report, files));
    // A later review may revise an open finding's cause, files and question. Its priority and check stay, or
    // the model could dismiss a real bug by reporting it again.
    else if (isOpen(earlier))
      byId.set(report.id, {
        ...earlier,
        cause: report.cause,
        files: report.files,
        question: report.question,
      });
  }
  return [...byId.values()];
}

function untried(report: ReportedFinding, files: Readonly<Record<string, string>>): Finding {
  // Every finding must name a real file. A finding about style needs none of the other parts.
  const missing = REQUIRED_PARTS.filter((part) =>
    part === 'place' ? !Object.hasOwn(files, fileOf(report)) : !report.style && report[part] === null,
  );
  const state = { class: 'missing_context', status: 'unproven', mergedInto: null, evidence: null } as const;
  return { ...report, ...state, missing, attempts: 0 };
}

/** The checks that are still worth running: those of new, open and fixed findings. */
export function liveChecks(findings: readonly Finding[]): string[] {
  const live = findings.filter(({ status, missing }) =>
    status === 'unproven' ? missing.length === 0 : status !== 'disproved' && status !== 'settled',
  );
  return live.flatMap(({ check }) => check ?? []);
}

export const resultFor = (results: readonly CheckResult[], command: string | null): CheckResult | undefined =>
  results.find(({ id }) => id === command);

const COULD_NOT_RUN = [124, 126, 127];
/** What pytest and unittest exit with when a filter leaves no test. */
const NO_TEST_SELECTED = 5;

/** A command that is not found, never ends or selects no test neither proves nor disproves anything. */
function isInconclusive({ exitCode, tests, errors }: CheckResult): boolean {
  if (COULD_NOT_RUN.includes(exitCode)) return true;
  if (tests.length === 0) return errors.some(({ file }) => file === null);
  return (
    [0, NO_TEST_SELECTED].includes(exitCode) &&
    !tests.some(({ status }) => status === 'passed' || status === 'failed')
  );
}

export function triage(
  findings: readonly Finding[],
  results: readonly CheckResult[],
  mustClear: readonly Priority[],
): Finding[] {
  const sorted = findings.map((finding) => {
    const result = resultFor(results, finding.check);
    return finding.status === 'unproven' ? classify(finding, result) : recheck(finding, result);
  });
  return regroup(sorted, mustClear);
}

function classify(finding: Finding, result: CheckResult | undefined): Finding {
  const { style, missing, check } = finding;
  if (missing.length > 0) return finding;
  if (!result) return check === null ? { ...finding, class: 'style', status: 'open' } : finding;
  const message = failuresOf(result)[0]?.message ?? result.output.trim().split('\n').at(-1) ?? '';
  const tried = { ...finding, evidence: { exitCode: result.exitCode, version: result.version, message } };
  if (isInconclusive(result)) return { ...tried, missing: ['check'] };
  if (passed(result)) return { ...tried, class: 'false_positive', status: 'disproved' };
  return { ...tried, class: style ? 'style' : 'defect', status: 'open' };
}

/**
 * Updates a finding from its check, since other edits may have fixed it or brought it back. An open finding
 * that has had a repair round stays open even if its check passes: only `validate.ts` can close it.
 */
export function recheck(finding: Finding, result: CheckResult | undefined): Finding {
  if (!result || !['open', 'fixed', 'merged', 'accepted'].includes(finding.status)) return finding;
  if (!passed(result)) return { ...finding, status: 'open' };
  return finding.status === 'open' && finding.attempts > 0 ? finding : { ...finding, status: 'fixed' };
}

export const byPriority = (a: ReportedFinding, b: ReportedFinding): number =>
  PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority);

/**
 * Groups the unfixed findings by cause. Of those whose priority is in `mustClear`, the most urgent of each
 * cause stays `open`, and every other finding with that cause is `merged` into it. The rest are `accepted`.
 */
export function regroup(findings: readonly Finding[], mustClear: readonly Priority[]): Finding[] {
  const standing = findings.filter((finding) => isOpen(finding) || finding.status === 'accepted');
  const urgent = standing.filter(({ priority }) => mustClear.includes(priority)).toSorted(byPriority);
  const causeOf = ({ cause }: Finding): string => JSON.stringify(cause);
  return findings.map((finding) => {
    if (!standing.includes(finding)) return finding;
    const root = finding.cause !== null && urgent.find((other) => causeOf(other) === causeOf(finding));
    if (root && root !== finding)
      return { ...finding, class: 'shared_cause', status: 'merged', mergedInto: root.id };
    const status = urgent.includes(finding) ? 'open' : 'accepted';
    return { ...finding, class: finding.style ? 'style' : 'defect', status, mergedInto: null };
  });
}

export function withFinding(findings: readonly Finding[], id: string, change: Partial<Finding>): Finding[] {
  return findings.map((finding) => (finding.id === id ? { ...finding, ...change } : finding));
}

/** A finding and those merged into it, which are all repaired in the same round. */
export function familyOf(root: Finding, findings: readonly Finding[]): Finding[] {
  return [
    root,
    ...findings.filter(({ status, mergedInto }) => status === 'merged' && mergedInto === root.id),
  ];
}

export function filesOf(family: readonly Finding[]): string[] {
  return [...new Set(family.flatMap((finding) => [fileOf(finding), ...finding.files.map(relative)]))];
}

/** The failures of the contract's checks and of the open findings. Each round should leave fewer of them. */
export function openFailures(
  contract: readonly CheckResult[],
  findings: readonly Finding[],
  results: readonly CheckResult[],
): string[] {
  const named = (result: CheckResult | undefined, otherwise: string): string[] => {
    const tests = result ? failuresOf(result).map(({ name }) => name) : [];
    return tests.length > 0 ? tests : [otherwise];
  };
  const failing = contract.filter((result) => !passed(result));
  // A finding that a check of the contract already shows is not a second failure.
  const others = findings
    .filter(isOpen)
    .filter(({ check }) => !failing.some(({ command }) => command === check));
  const failures = [
    ...failing.flatMap((result) => named(result, result.id)),
    ...others.flatMap(({ id, check }) => named(resultFor(results, check), id)),
  ];
  return [...new Set(failures)];
}
