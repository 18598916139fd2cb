/** An open repair window: what has changed in it, and the way back. */
import { mergeChanges, reversed } from '../tools/changes.ts';
import { emit, type Draft } from '../harness.ts';
import { onlyAddsTests, TEST_FILES, violationsOf } from '../policy/protection.ts';
import type { RepairWindow } from './state.ts';
import type { FileChange, Snapshot } from '../workspace-port.ts';
import { loopOf } from './review.ts';

export function windowOf(h: Draft): RepairWindow {
  const { window } = loopOf(h);
  if (!window) throw new Error('No repair window is open.');
  return window;
}

function changeWindow(h: Draft, change: Partial<RepairWindow>): void {
  h.work.loop = { ...loopOf(h), window: { ...windowOf(h), ...change } };
}

export const editsIn = (h: Draft): readonly FileChange[] =>
  mergeChanges(reversed(windowOf(h).changesBefore), h.work.changes);

/** A window allows its files and new tests, and never more than the contract does. */
export function outsideWindow(h: Draft): string[] {
  const edits = editsIn(h);
  const { files } = windowOf(h);
  const added = edits.filter(({ before }) => before === null);
  const changed = edits.filter((edit) => edit.before !== null && !onlyAddsTests(edit));
  const violations = [
    ...violationsOf({ scope: files, protect: [] }, changed),
    ...violationsOf({ scope: [...files, ...TEST_FILES], protect: [] }, added),
    ...violationsOf(h.turn.contract, h.work.changes),
  ];
  return edits.map(({ path }) => path).filter((edited) => violations.some(({ path }) => path === edited));
}

/** A person's edit is no part of the repair, unless it builds on a file that the repair has changed. */
export function keepOutOfRepair(h: Draft, changes: readonly FileChange[]): void {
  if (!h.work.loop?.window) return;
  const { changesBefore, toKeep } = windowOf(h);
  const repaired = editsIn(h).map(({ path }) => path);
  const own = changes.filter(({ path }) => !repaired.includes(path));
  changeWindow(h, { changesBefore: mergeChanges(changesBefore, own), toKeep: mergeChanges(toKeep, own) });
  // A validation that was about to run is planned again.
  if (h.state === 'verifying') h.need = null;
}

export function askForSafeVersion(h: Draft): void {
  const { safe, toKeep } = windowOf(h);
  const files = Object.fromEntries(toKeep.map(({ path, after }) => [path, after]));
  h.need = { kind: 'overlay', base: safe, files };
}

export function takeSafeVersion(h: Draft, safe: Snapshot): void {
  changeWindow(h, { safe, toKeep: [] });
}

/** Snapshots never change, so going back is only a matter of pointing at the old one. */
export function rollBack(h: Draft): void {
  const { safe, changesBefore } = windowOf(h);
  const changes = reversed(editsIn(h));
  h.session.snapshot = safe;
  h.work.changes = changesBefore;
  emit(h, 'harness', { type: 'rolled_back', changes });
}
