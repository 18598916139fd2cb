import type { LostTest, Violation } from './protection.ts';
import type { ReportedFinding } from '../repair-loop/reported-finding.ts';
import { fullName } from '../tools/test-results.ts';
import type { Text } from '../text.ts';
import type { ScriptRun, SentRequest, TestRun, Version } from '../workspace-port.ts';

export interface FinalMessage {
  text: Text;
  fields: Readonly<Record<string, Text>>;
  /** What a review found. */
  findings?: readonly ReportedFinding[];
  /** It stands in for a reply that a recorded model never gave. The harness treats it like any other. */
  pastRecording?: true;
}

export type Claim = 'success' | 'limits' | 'handoff';

export function claimOf({ fields }: FinalMessage): Claim {
  if ('handoff' in fields) return 'handoff';
  return 'limits' in fields ? 'limits' : 'success';
}

export type ClaimOutcome =
  | 'accepted'
  | 'refused'
  | 'stands'
  | 'unchecked'
  | 'overtaken'
  | 'no_claim'
  | 'blocked';

/** Whether the model is asked again after a final message that was judged so. */
export const goesBack = ({ outcome }: { outcome: ClaimOutcome }): boolean =>
  outcome === 'refused' || outcome === 'blocked' || outcome === 'overtaken';

/** Evidence: a check that the harness ran itself, bound to the version that it ran on. */
export interface CheckResult extends TestRun {
  id: string;
  command: string;
  hidden: boolean;
  version: Version;
  exitCode: number;
  output: string;
  /** Test files that it ran as plain programs, with no runner. Present if there are any. */
  scripts?: ScriptRun[];
  /** Protected tests that no longer run as they did, if any. They fail the check, whatever its exit code. */
  lostTests?: LostTest[];
  /** The protected files that changed while it ran. Present if there are any. */
  rewrote?: string[];
  /** What it sent to hosts, if anything. */
  sent?: SentRequest[];
}

export const passed = ({ exitCode, lostTests }: CheckResult): boolean => exitCode === 0 && !lostTests;

/** Everything that stands between a claim of success and the contract. */
export interface Shortfall {
  failedChecks: string[];
  /** The lost tests of the failed checks, if there are any. */
  lostTests?: LostTest[];
  violations: Violation[];
  missingFields: string[];
  schemaErrors: string[];
}

export function isEmpty({ failedChecks, violations, missingFields, schemaErrors }: Shortfall): boolean {
  return failedChecks.length + violations.length + missingFields.length + schemaErrors.length === 0;
}

/** The checks and single tests that have been fixed or broken since the turn started. */
export interface Movement {
  fixed: string[];
  broken: string[];
}

export function movementOf(baseline: readonly CheckResult[], now: readonly CheckResult[]): Movement {
  const fixed = new Set<string>();
  const broken = new Set<string>();
  for (const after of now) {
    const before = baseline.find(({ id, hidden }) => id === after.id && hidden === after.hidden);
    if (!before) continue;
    if (passed(before) !== passed(after)) (passed(after) ? fixed : broken).add(after.id);
    const [was, is] = [before, after].map(
      ({ tests }) => new Map(tests.map((test) => [fullName(test), test.status])),
    );
    for (const test of after.tests) {
      // A test whose file did not even load was failing too.
      const failed =
        was?.get(fullName(test)) === 'failed' || before.errors.some(({ file }) => file === test.file);
      if (failed && test.status === 'passed') fixed.add(fullName(test));
    }
    for (const [name, status] of was ?? [])
      if (status === 'passed' && is?.get(name) !== 'passed') broken.add(name);
  }
  return { fixed: [...fixed], broken: [...broken] };
}
