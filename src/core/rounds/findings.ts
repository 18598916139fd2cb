/** A finding authorises nothing. Triage decides what it is by running its check. */
import { passed, type CheckResult } from '../contract.ts';
import { failuresOf } from '../test-results.ts';
import type { Text } from '../text.ts';

export const PRIORITIES = ['high', 'medium', 'low'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** As the model reports it. Any part may be missing, and triage then says so. */
export interface ReportedFinding {
  id: string;
  priority: Priority;
  /** A file, with a line or a span if known: `src/cart.ts:12-14`. */
  place: string | null;
  trigger: Text | null;
  wrong: Text | null;
  /** A command that fails for as long as the finding is true. */
  check: string | null;
  /** The suspected root cause. Findings that name the same one are repaired together. */
  cause: Text | null;
  style: boolean;
  /** What a repair would change, beside the file of its place. */
  files: readonly string[];
  /** Set when only a person can say what is right. */
  question: Text | null;
}

export type FindingClass = 'defect' | 'shared_cause' | 'missing_context' | 'false_positive' | 'style';

export type FindingStatus = 'open' | 'fixed' | 'accepted' | 'merged' | 'unproven' | 'disproved' | 'settled';

export const REQUIRED_PARTS = ['place', 'trigger', 'wrong', 'check'] as const;

export interface Finding extends ReportedFinding {
  class: FindingClass;
  status: FindingStatus;
  missing: readonly (typeof REQUIRED_PARTS)[number][];
  mergedInto: string | null;
  /** What its check showed when it was triaged: the proof, or the disproof. */
  evidence: { exitCode: number; version: string; message: string } | null;
  /** Repair windows opened for it. */
  attempts: number;
}

export const fileOf = ({ place }: ReportedFinding): string =>
  (place ?? '').trim().replace(/^(?:\.\/|\/workspace\/)|:[\d:,–-]+$/g, '');

/** Adds a review's findings to those known. One that was unproven may be reported afresh. */
export function admit(
  known: readonly Finding[],
  reported: readonly ReportedFinding[],
  files: Readonly<Record<string, string>>,
): Finding[] {
  const byId = new Map(known.map((finding) => [finding.id, finding]));
  for (const report of reported) {
    if ((byId.get(report.id)?.status ?? 'unproven') !== 'unproven') continue;
    const missing = REQUIRED_PARTS.filter((part) =>
      part === 'place' ? !Object.hasOwn(files, fileOf(report)) : report[part] === null,
    );
    const untried = {
      class: 'missing_context',
      status: 'unproven',
      mergedInto: null,
      evidence: null,
    } as const;
    byId.set(report.id, { ...report, ...untried, missing, attempts: 0 });
  }
  return [...byId.values()];
}

/** The checks that are still worth running: those of new, open and fixed findings. */
export function liveChecks(findings: readonly Finding[]): string[] {
  const live = findings.filter(({ status, missing, style }) =>
    status === 'unproven' ? missing.length === 0 || style : status !== 'disproved' && status !== 'settled',
  );
  return live.flatMap(({ check }) => check ?? []);
}

export const resultFor = (results: readonly CheckResult[], command: string | null): CheckResult | undefined =>
  results.find(({ id }) => id === command);

/** A command that is not found, or never ends, fails without showing anything. */
const COULD_NOT_RUN = [124, 126, 127];

function showsNothing({ exitCode, tests, errors }: CheckResult): boolean {
  return COULD_NOT_RUN.includes(exitCode) || (tests.length === 0 && errors.some(({ file }) => file === null));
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
  return mergeCauses(sorted).map((finding) =>
    finding.status === 'open' && !mustClear.includes(finding.priority)
      ? { ...finding, status: 'accepted' }
      : finding,
  );
}

function classify(finding: Finding, result: CheckResult | undefined): Finding {
  const { style, missing } = finding;
  // Taste has no trigger and may have no check, but it must still be about a real file.
  if (!result)
    return style && !missing.includes('place') ? { ...finding, class: 'style', status: 'open' } : finding;
  const message = failuresOf(result)[0]?.message ?? result.output.trim().split('\n').at(-1) ?? '';
  const tried = { ...finding, evidence: { exitCode: result.exitCode, version: result.version, message } };
  if (showsNothing(result)) return { ...tried, missing: ['check'] };
  if (passed(result)) return { ...tried, class: 'false_positive', status: 'disproved' };
  return { ...tried, class: style ? 'style' : 'defect', status: 'open' };
}

/** Other edits may have mended it, or brought it back. One that had a window needs all three layers. */
export function recheck(finding: Finding, result: CheckResult | undefined): Finding {
  if (!result || !['open', 'fixed', 'merged', 'accepted'].includes(finding.status)) return finding;
  if (!passed(result)) return { ...finding, status: 'open' };
  return finding.status === 'open' && finding.attempts > 0 ? finding : { ...finding, status: 'fixed' };
}

export const byPriority = (a: ReportedFinding, b: ReportedFinding): number =>
  PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority);

function mergeCauses(findings: readonly Finding[]): Finding[] {
  const causeOf = ({ cause }: Finding): string => JSON.stringify(cause);
  const candidates = findings
    .filter(({ status, cause }) => status === 'open' && cause !== null)
    .toSorted(byPriority);
  return findings.map((finding) => {
    const root =
      candidates.includes(finding) && candidates.find((other) => causeOf(other) === causeOf(finding));
    return root && root !== finding
      ? { ...finding, class: 'shared_cause', status: 'merged', mergedInto: root.id }
      : finding;
  });
}

export function withFinding(findings: readonly Finding[], id: string, change: Partial<Finding>): Finding[] {
  return findings.map((finding) => (finding.id === id ? { ...finding, ...change } : finding));
}

/** A root cause and the findings merged into it share one window. */
export function familyOf(root: Finding, findings: readonly Finding[]): Finding[] {
  return [
    root,
    ...findings.filter(({ status, mergedInto }) => status === 'merged' && mergedInto === root.id),
  ];
}

export function filesOf(family: readonly Finding[]): string[] {
  return [...new Set(family.flatMap((finding) => [fileOf(finding), ...finding.files]))];
}

/** The gap that each round must narrow: what fails in the contract's checks and in the open findings. */
export function openFailures(
  contract: readonly CheckResult[],
  findings: readonly Finding[],
  results: readonly CheckResult[],
): string[] {
  const named = (result: CheckResult | undefined, otherwise: string): string[] => {
    const tests = result ? failuresOf(result).map(({ name }) => name) : [];
    return tests.length > 0 ? tests : [otherwise];
  };
  const open = findings.filter(({ status }) => status === 'open' || status === 'merged');
  const failures = [
    ...contract.filter((result) => !passed(result)).flatMap((result) => named(result, result.id)),
    ...open.flatMap(({ id, check }) => named(resultFor(results, check), id)),
  ];
  return [...new Set(failures)];
}
