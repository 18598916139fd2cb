import { Validator } from '@cfworker/json-schema';
import { violationsOf, type LostTest, type Violation } from './protection.ts';
import type { ReportedFinding } from '../repair-loop/reported-finding.ts';
import type { Contract, Settings } from '../config/settings.ts';
import { fullName } from '../tools/test-results.ts';
import { primary, type Text } from '../text.ts';
import type { FileChange, ScriptRun, SentRequest, TestRun, Version } from '../workspace-port.ts';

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

export function shortfallOf(
  { contract, settings }: { contract: Contract; settings: Settings },
  work: {
    checks: readonly CheckResult[];
    changes: readonly FileChange[];
    message: FinalMessage | null;
    withPython?: boolean;
  },
): Shortfall {
  const { checks, changes, message } = work;
  const fields = new Map(message ? [['text', message.text], ...Object.entries(message.fields)] : []);
  const lostTests = checks.flatMap((check) => check.lostTests ?? []);
  const rewritten = checks.flatMap(({ id, rewrote = [] }) =>
    rewrote.map((path): Violation => ({ path, kind: 'protected', check: id })),
  );
  return {
    failedChecks: checks.filter((check) => !passed(check)).map(({ id }) => id),
    ...(lostTests.length > 0 && { lostTests }),
    violations: [...violationsOf(contract, changes, work.withPython), ...rewritten],
    missingFields: message
      ? contract.report.filter((name) => primary(fields.get(name) ?? '').trim() === '')
      : [],
    schemaErrors: message && settings.outputSchema ? schemaErrorsOf(message, settings.outputSchema) : [],
  };
}

function schemaErrorsOf({ text }: FinalMessage, schema: NonNullable<Settings['outputSchema']>): string[] {
  let value: unknown;
  try {
    value = JSON.parse(primary(text));
  } catch {
    return ['The message is not JSON.'];
  }
  try {
    // The validator writes into the schema that it is given.
    const { errors } = new Validator(structuredClone(schema), '2020-12', false).validate(value);
    return errors.map(({ instanceLocation, error }) => `${instanceLocation}: ${error}`);
  } catch {
    return ['The output schema cannot be applied: check its references and patterns.'];
  }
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
