/** A snapshot is an expected value that a flag can rewrite, with nobody reading what it now says. */
import type { CallResult } from '../../core/tools/calls.ts';
import type { FileChange } from '../../core/workspace-port.ts';
import { plain } from './runner-output.ts';
import type { Weakening } from './weakening.ts';

const SNAPSHOT_FILE = /\.(?:snap|ambr)$|(?:^|\/)__snapshots__(?:\/|$)/;
const INLINE_SNAPSHOT = /InlineSnapshot\(\s*`((?:[^`\\]|\\[^])*)`/g;
const UPDATE_FLAG = /\s(?:-u|--update(?:-snapshots?|Snapshot)?|--snapshot-update)\b/;
const REPORTS_UPDATE = /\b[1-9]\d* (?:snapshots? )?updated\b/;

/** A snapshot that is only added rewrites nothing. `path` is empty where the log does not name the file. */
export function snapshotRewrittenBy(
  command: string,
  { stdout, stderr }: CallResult,
  changes: readonly FileChange[],
): Weakening | null {
  const changed = changes.find(rewritesSnapshot);
  if (changed) return { path: changed.path, how: 'snapshot' };
  const output = plain(`${stdout}\n${stderr}`);
  const updated = REPORTS_UPDATE.test(output) && /snapshot/i.test(output) && UPDATE_FLAG.test(command);
  return updated ? { path: '', how: 'snapshot' } : null;
}

function rewritesSnapshot({ path, before, after, excerpt }: FileChange): boolean {
  if (before === null) return false;
  const isSnapshot = SNAPSHOT_FILE.test(path);
  if (isSnapshot && excerpt && before === '') return after === '' || after === null;
  if (!isSnapshot && (after === null || !before.includes('InlineSnapshot'))) return false;
  const entriesOf = (text: string): string[] =>
    isSnapshot
      ? text.split(/^(?=exports\[|# name: )/m).map((entry) => entry.trim())
      : Array.from(text.matchAll(INLINE_SNAPSHOT), ([, value = '']) => value.replace(/\s+/g, ''));
  const kept = new Set(entriesOf(after ?? ''));
  return entriesOf(before).some((entry) => !entry.startsWith('//') && !kept.has(entry));
}
