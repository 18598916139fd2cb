/** An open repair window: what has changed in it, and the way back. */
import type { Turn } from '../lifetimes.ts';
import { onlyAddsTests, violationsOf } from '../policy/protection.ts';
import { isNamedAsTest } from '../policy/test-files.ts';
import { emit } from '../steps/turn-state.ts';
import { ask, pause, type Steps } from '../steps/waiting.ts';
import { mergeChanges, reversed } from '../tools/changes.ts';
import { ranPython } from '../tools/test-results.ts';
import type { FileChange } from '../workspace-port.ts';
import type { Loop, RepairWindow } from './state.ts';

/** The part of the turn's changes that the repair made. */
export const editsIn = (window: RepairWindow, changes: readonly FileChange[]): readonly FileChange[] =>
  mergeChanges(reversed(window.changesBefore), changes);

/** A window allows its files and new tests, and never more than the contract does. */
export function outsideWindow({ contract, work }: Turn, loop: Loop, window: RepairWindow): string[] {
  const edits = editsIn(window, work.changes);
  // The findings' own checks may run Python where the contract's do not.
  const withPython = work.withPython || loop.baseline.some(ranPython);
  const addsTests = (edit: FileChange): boolean =>
    edit.before === null ? isNamedAsTest(edit.path, withPython) : onlyAddsTests(edit, withPython);
  const others = edits.filter((edit) => !addsTests(edit));
  const violations = [
    ...violationsOf({ scope: window.files, protect: [] }, others),
    ...violationsOf(contract, work.changes, work.withPython),
  ];
  return edits.map(({ path }) => path).filter((edited) => violations.some(({ path }) => path === edited));
}

/** A person's edit is no part of the repair, unless it builds on a file that the repair has changed. */
export function* setAsideUserEdits(turn: Turn, window: RepairWindow): Steps {
  for (const { changes, onTopOf } of turn.work.userEdits.slice(window.editsSeen)) {
    const repaired = editsIn(window, onTopOf).map(({ path }) => path);
    const own = changes.filter(({ path }) => !repaired.includes(path));
    window.changesBefore = mergeChanges(window.changesBefore, own);
    window.toKeep = mergeChanges(window.toKeep, own);
    window.editsSeen++;
  }
  if (window.toKeep.length === 0) return;

  const files = Object.fromEntries(window.toKeep.map(({ path, after }) => [path, after]));
  const { after } = yield* ask(turn, { kind: 'overlay', base: window.safe, files });
  window.safe = after;
  window.toKeep = [];
  yield* pause(turn);
}

/** Snapshots never change, so going back is only a matter of pointing at the old one. */
export function rollBack(turn: Turn, window: RepairWindow): void {
  const changes = reversed(editsIn(window, turn.work.changes));
  turn.session.snapshot = window.safe;
  turn.work.changes = window.changesBefore;
  emit(turn, 'harness', { type: 'rolled_back', changes });
}
