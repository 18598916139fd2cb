/** The Review–Repair–Validate loop: its declared policy and its state. */
import type { CheckResult } from '../policy/contract.ts';
import type { FinishedRound } from '../policy/progress.ts';
import type { FileChange, Snapshot } from '../workspace-port.ts';
import type { Finding } from './findings.ts';
import type { Priority } from './reported-finding.ts';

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

/** The permission to repair one root cause, and only in its files. */
export interface RepairWindow {
  readonly finding: string;
  readonly files: readonly string[];
  /** Where a rollback returns to. */
  safe: Snapshot;
  changesBefore: readonly FileChange[];
  /** A person's edits that `safe` does not hold yet. A rollback must not take them away. */
  toKeep: readonly FileChange[];
  /** How many of the turn's `userEdits` the three fields above take into account. */
  editsSeen: number;
}

/** What the loop keeps from round to round, within one turn. */
export interface Loop {
  readonly policy: RepairPolicy;
  /** The checks and the failures as of the last triage. */
  baseline: readonly CheckResult[];
  failures: readonly string[];
  /** The files that the last review saw, less those that this turn added. */
  oldFiles: readonly string[];
  /** The finding that a person was last asked about. */
  asked: string | null;
  rounds: readonly FinishedRound[];
}
