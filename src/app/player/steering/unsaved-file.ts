/** Whether an unsaved edit still applies to the workspace at the cursor, which may have changed since. */
import type { TurnEvent } from '../../../core/events.ts';
import { mergeTexts, type Merged } from '../../../runs/merge-texts.ts';
import type { UnsavedFile } from '../state/typed-text.ts';

/** `text` is what the editor shows, and `now` is the file at the cursor. */
export type EditStatus = { text: string; now: string | null } & (
  | { kind: 'fits' | 'merged' | 'blocked' }
  | { kind: 'conflict'; merged: Merged }
  | { kind: 'gone'; movedTo: string | null }
);

type Files = ReadonlyMap<string, string>;

const isWithin = (inner: string, outer: string): boolean => `${inner}/`.startsWith(`${outer}/`);

/** Whether a new file there would take the place of a file or a folder. */
export const isTaken = (path: string, paths: Iterable<string>): boolean =>
  [...paths].some((other) => isWithin(other, path) || isWithin(path, other));

export function editStatusOf(
  unsaved: UnsavedFile,
  files: Files,
  past: readonly TurnEvent[],
  others: readonly UnsavedFile[],
): EditStatus {
  const { path, base, text } = unsaved;
  const now = files.get(path) ?? null;
  if (now === null && base !== null) {
    const movedTo = newPathOf(unsaved, files, past);
    // Do not offer the new path if another unsaved edit is there, since that edit would be replaced.
    return {
      kind: 'gone',
      text,
      now,
      movedTo: others.some((other) => other.path === movedTo) ? null : movedTo,
    };
  }
  if (now === null) return { kind: isTaken(path, files.keys()) ? 'blocked' : 'fits', text, now };
  if (now === base) return { kind: 'fits', text, now };
  const merged = mergeTexts({ base: base ?? '', mine: text, theirs: now });
  if (merged.conflicts.length > 0) return { kind: 'conflict', text, now, merged };
  return { kind: text === base ? 'fits' : 'merged', text: merged.mine, now };
}

/**
 * Guesses where a file was moved. The log shows a move as one file deleted and one added. If the cursor is
 * before the move, this looks for a file with the same text.
 */
function newPathOf({ path, base }: UnsavedFile, files: Files, past: readonly TurnEvent[]): string | null {
  const changes = past
    .map((event) => ('changes' in event ? event.changes : []))
    .findLast((some) => some.some((change) => change.path === path));
  const added = changes?.filter((change) => change.before === null && files.has(change.path)) ?? [];
  const removed = changes?.find((change) => change.path === path)?.before;
  const moved = added.find(({ after }) => after === removed) ?? (added.length === 1 ? added[0] : undefined);
  return moved?.path ?? (base ? [...files].find(([, text]) => text === base)?.[0] : undefined) ?? null;
}

export const isReady = ({ kind }: EditStatus): boolean => kind === 'fits' || kind === 'merged';

/** The unsaved file, once the learner has typed `text` over what the editor showed. */
export function retyped(unsaved: UnsavedFile, status: EditStatus, text: string): UnsavedFile {
  return { ...unsaved, text, base: isReady(status) ? status.now : unsaved.base };
}
