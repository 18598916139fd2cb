/** Holds finished work against the contract. */
import { Validator } from '@cfworker/json-schema';
import type { Contract, Settings } from '../config/settings.ts';
import { primary } from '../text.ts';
import type { FileChange } from '../workspace-port.ts';
import { passed, type CheckResult, type FinalMessage, type Shortfall } from './contract.ts';
import { violationsOf, type Violation } from './protection.ts';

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
