import { create } from 'zustand';
import { ENDINGS, REASONS, type Ending } from '../../core/states.ts';
import type { Verdict } from '../../core/policy/verdict.ts';
import { askToKeepData } from './persistence.ts';
import { readRun, writeRun, type RunSpec } from '../routing/run-spec.ts';
import { readStored, store, unsavedKeys } from './storage.ts';

/** A run of the learner's own. Only its inputs are kept: opening it computes it again. */
export interface Branch {
  run: RunSpec;
  /** The last turn's. `null` until the learner has seen it end. */
  verdict: Verdict | null;
  /** Of each turn that has ended. The first release did not keep them. */
  endings: Ending[];
}

const KEY = 'turnlab.branches';
const VERSION = 1;

interface Entry {
  scenario?: unknown;
  run?: unknown;
  ending?: unknown;
  reason?: unknown;
  endings?: unknown;
}

function entries(): Entry[] {
  const { branches } = readStored(KEY);
  const all: unknown[] = Array.isArray(branches) ? branches : [];
  return all.filter((entry): entry is Entry => typeof entry === 'object' && entry !== null);
}

function branchOf(entry: Entry): Branch[] {
  if (typeof entry.scenario !== 'string' || typeof entry.run !== 'string') return [];
  const run = readRun(entry.scenario, new URLSearchParams(entry.run));
  const ending = ENDINGS.find((known) => known === entry.ending);
  const reason = REASONS.find((known) => known === entry.reason);
  const endings = (Array.isArray(entry.endings) ? entry.endings : []).flatMap((each) =>
    ENDINGS.filter((known) => known === each),
  );
  return 'damaged' in run ? [] : [{ run, verdict: ending && reason ? { ending, reason } : null, endings }];
}

const current = (): { branches: Branch[]; saved: boolean } => ({
  branches: entries().flatMap(branchOf),
  saved: !unsavedKeys().includes(KEY),
});

export const useBranches = create(current);

globalThis.addEventListener?.('storage', () => useBranches.setState(current()));

function save(branches: Entry[]): void {
  store(KEY, VERSION, { branches });
  askToKeepData();
  useBranches.setState(current());
}

function matcher(run: RunSpec): (entry: Entry) => boolean {
  const written = writeRun(run);
  return (entry) => entry.scenario === run.scenario && entry.run === written;
}

/** Adds a branch, or notes its ending. One that has only grown by a move takes its forerunner's place. */
export function keepBranch(
  run: RunSpec,
  verdict: Verdict | null,
  grownFrom: RunSpec | null = null,
  endings: readonly Ending[] = [],
): void {
  const all = entries().filter((entry) => !grownFrom || !matcher(grownFrom)(entry));
  const at = all.findIndex(matcher(run));
  const entry = { ...all[at], scenario: run.scenario, run: writeRun(run), ...verdict, endings };
  save(at < 0 ? [...all, entry] : all.with(at, entry));
}

export function forgetBranch(run: RunSpec): void {
  const matches = matcher(run);
  save(entries().filter((entry) => !matches(entry)));
}
