/** The Review–Repair–Validate loop: its declared policy, its state, and the rules that end it. */
import type { CheckResult, Movement } from '../policy/contract.ts';
import type { Stop } from '../policy/progress.ts';
import type { FileChange, Snapshot } from '../workspace-port.ts';
import type { Finding, Priority } from './findings.ts';

/** A command that must pass after a repair: of the named findings, or of any. */
export interface Validator {
  run: string;
  for: readonly string[] | null;
}

/** Declared before the loop starts, with the budgets `rounds` and `repeats`. */
export interface RepairPolicy {
  /** Findings of other priorities are recorded as accepted. */
  mustClear: readonly Priority[];
  /** Whether a person confirms each finding before its first window. */
  confirm: boolean;
  /** Whether a repair that breaks the baseline is undone. One outside its files always is. */
  rollback: boolean;
  neighbours: readonly Validator[];
  independent: readonly Validator[];
}

/** What outlives the turn, so that the loop can resume after a handoff. */
export interface LoopRecord {
  rounds: number;
  findings: readonly Finding[];
}

export type Layer = 'original' | 'neighbours' | 'independent';

export type RoundOutcome = 'fixed' | 'unfixed' | 'regressed' | 'out_of_window';

/** A finished round, as the stop rules see it. */
export interface RoundTrace extends Movement {
  round: number;
  finding: string;
  /** How it failed; `null` if it did not. */
  signature: string | null;
  shrank: boolean;
}

export interface RepairWindow {
  finding: string;
  files: readonly string[];
  /** Where a rollback returns to. */
  safe: Snapshot;
  changesBefore: readonly FileChange[];
  /** A person's edits that `safe` does not hold yet. A rollback must not take them away. */
  toKeep: readonly FileChange[];
}

/** The loop within one turn. With no window open it is reviewing, and nothing can be written. */
export interface LoopWork {
  policy: RepairPolicy;
  stage: 'reviewing' | 'triaged' | 'cleared' | 'repairing';
  window: RepairWindow | null;
  /** The checks and the failures as of the last triage. */
  baseline: readonly CheckResult[];
  failures: readonly string[];
  /** The files that the last review saw, less those that this turn added. */
  oldFiles: readonly string[];
  /** The finding that a person was last asked about. */
  asked: string | null;
  traces: readonly RoundTrace[];
}

/** Asked after each round. A repair can break something else, so the loop need not converge. */
export function stopAfterRound(traces: readonly RoundTrace[], repeats: number): Stop | null {
  const [before, last] = [traces.at(-2), traces.at(-1)];
  const overlap = (a: readonly string[], b: readonly string[]): boolean => a.some((name) => b.includes(name));
  if (before && last && overlap(last.fixed, before.broken) && overlap(last.broken, before.fixed)) {
    return { reason: 'oscillation', rule: 'opposed_repairs', rounds: [before.round, last.round] };
  }
  const recent = traces.slice(-repeats);
  const rounds = recent.map(({ round }) => round);
  if (recent.length < repeats) return null;
  if (recent.every(({ signature }) => signature !== null && signature === last?.signature)) {
    return { reason: 'no_progress', rule: 'same_round_failure', rounds };
  }
  return recent.some(({ shrank }) => shrank)
    ? null
    : { reason: 'no_progress', rule: 'not_shrinking', rounds };
}
