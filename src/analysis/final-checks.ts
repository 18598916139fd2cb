import type { TurnEvent } from '../core/events.ts';
import type { CheckResult } from '../core/policy/contract.ts';

/** A program that crashes under Node ends with Node's version, so its error is taken instead. */
export function lastLineOf({ output }: Pick<CheckResult, 'output'>): string {
  const lines = output.trim().split('\n');
  const last = lines.at(-1) ?? '';
  return (last.startsWith('Node.js v') && lines.findLast((line) => /^\w*Error\b/.test(line))) || last;
}

/** The latest result of each of the contract's checks in a turn, the baseline aside. */
export function finalChecks(turn: readonly TurnEvent[]): CheckResult[] {
  const results = turn.flatMap((event) =>
    event.type === 'checks_finished' && event.purpose !== 'baseline' ? event.results : [],
  );
  const checks = turn.find((event) => event.type === 'turn_started')?.contract.checks;
  // A turn that was interrupted before it started has no record of its contract.
  const wanted = results.filter(({ id }) => checks?.some((check) => check.id === id) ?? true);
  return [...new Map(wanted.map((result) => [result.id, result])).values()];
}
