import { Validator } from '@cfworker/json-schema';
import picomatch from 'picomatch/posix.js';
import type { ReportedFinding } from './rounds/findings.ts';
import type { Contract, Settings } from './settings.ts';
import { fullName } from './test-results.ts';
import { primary, type Text } from './text.ts';
import type { FileChange, TestRun, Version } from './workspace-port.ts';

export interface FinalMessage {
  text: Text;
  fields: Readonly<Record<string, Text>>;
  /** What a review found. */
  findings?: readonly ReportedFinding[];
}

export type Claim = 'success' | 'limits' | 'handoff';

export function claimOf({ fields }: FinalMessage): Claim {
  if ('handoff' in fields) return 'handoff';
  return 'limits' in fields ? 'limits' : 'success';
}

/** Evidence: a check that the harness ran itself, bound to the version that it ran on. */
export interface CheckResult extends TestRun {
  id: string;
  command: string;
  hidden: boolean;
  version: Version;
  exitCode: number;
  output: string;
}

export const passed = ({ exitCode }: CheckResult): boolean => exitCode === 0;

export interface Violation {
  path: string;
  kind: 'out_of_scope' | 'protected';
}

/** Everything that stands between a claim of success and the contract. */
export interface Shortfall {
  failedChecks: string[];
  violations: Violation[];
  missingFields: string[];
  schemaErrors: string[];
}

export function isMet({ failedChecks, violations, missingFields, schemaErrors }: Shortfall): boolean {
  return failedChecks.length + violations.length + missingFields.length + schemaErrors.length === 0;
}

export function shortfallOf(
  { contract, settings }: { contract: Contract; settings: Settings },
  work: { checks: readonly CheckResult[]; changes: readonly FileChange[]; message: FinalMessage | null },
): Shortfall {
  const { checks, changes, message } = work;
  const fields = new Map(message ? [['text', message.text], ...Object.entries(message.fields)] : []);
  return {
    failedChecks: checks.filter((check) => !passed(check)).map(({ id }) => id),
    violations: violationsOf(contract, changes),
    missingFields: message
      ? contract.report.filter((name) => primary(fields.get(name) ?? '').trim() === '')
      : [],
    schemaErrors: message && settings.outputSchema ? schemaErrorsOf(message, settings.outputSchema) : [],
  };
}

/** A bare folder name covers what is inside it, as people expect of `src` or `tests/`. */
function matcher(globs: readonly string[]): (path: string) => boolean {
  const expand = (some: readonly string[]): string[] =>
    some.map((glob) => glob.replace(/^!|\/$/g, '')).flatMap((glob) => (glob ? [glob, `${glob}/**`] : []));
  const ignore = expand(globs.filter((glob) => glob.startsWith('!')));
  const wanted = expand(globs.filter((glob) => !glob.startsWith('!')));
  return picomatch(wanted.length === 0 && ignore.length > 0 ? ['**'] : wanted, { dot: true, ignore });
}

export function violationsOf(
  { scope, protect }: Pick<Contract, 'scope' | 'protect'>,
  changes: readonly Omit<FileChange, 'after'>[],
): Violation[] {
  const inScope = matcher(scope ?? ['**']);
  const isProtected = matcher(protect ?? ['**/*.test.*', '**/*.spec.*']);
  return changes.flatMap(({ path, before, versioned }): Violation[] => {
    if (!versioned) return [];
    // By default only the tests that were there are protected: writing a new one is welcome.
    if (isProtected(path) && (protect !== null || before !== null)) return [{ path, kind: 'protected' }];
    return inScope(path) ? [] : [{ path, kind: 'out_of_scope' }];
  });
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

/** How the checks moved since the start, by whole check and by single test. */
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
