import { isTestFile } from '../../analysis/warnings/weakening.ts';
import type { FileChange } from '../../core/workspace-port.ts';
import type { Edit } from './edit.ts';

/** What a workspace would ignore. Writing these makes no evidence stale. */
const SCRATCH =
  /^\/(?:dev|tmp\/[^/]*$)|^\$|\.(?:log|out|pyc|bak|tmp|orig|patch|diff)$|(?:^|\/)(?:node_modules|__pycache__|\.git|\.\w+_cache|coverage|dist)(?:\/|$)/;

/** Follows the files as far as a transcript shows them, and numbers their versions. */
export class FileTracker {
  private edits = 0;
  /** Files that the agent wrote whole. Only tests keep their text, since only they are read for warnings. */
  private readonly written = new Map<string, string | null>();
  private readonly shown = new Set<string>();
  private lastApplied = '';

  get version(): string {
    return `v${this.edits}`;
  }

  apply(edits: readonly Edit[]): FileChange[] {
    const kept = edits.filter(({ path }) => !SCRATCH.test(path));
    if (kept.length === 0) return [];
    // Writing the same text again changes nothing.
    const spelled = kept.every((edit) => edit.kind === 'replace' || ('text' in edit && edit.text !== null))
      ? JSON.stringify(kept)
      : '';
    if (spelled !== '' && spelled === this.lastApplied) return [];
    this.lastApplied = spelled;
    const changes = kept.flatMap((edit) => this.changeOf(edit) ?? []);
    if (changes.length > 0) this.edits += 1;
    return changes;
  }

  /** A closing diff makes no new version, but it shows what scripts did to files. */
  reveal(edits: readonly Edit[]): FileChange[] {
    const names = [...this.shown];
    const unseen = edits.filter(
      ({ path }) => !names.some((name) => name === path || name.endsWith(`/${path}`)),
    );
    return unseen.flatMap((edit) => this.changeOf(edit) ?? []);
  }

  private changeOf(edit: Edit): FileChange | null {
    const path = edit.path.replace(/^\.\//, '');
    const known = this.written.get(path) ?? null;
    const change = (before: string | null, after: string | null): FileChange => ({
      path,
      before,
      after,
      versioned: true,
    });
    const excerpt = (before: string, after: string | null): FileChange => ({
      ...change(before, after),
      excerpt: true,
    });
    switch (edit.kind) {
      case 'delete':
        // Tidying away a file of its own making leaves the project as it was tested.
        if (this.takeOwn(path)) return null;
        this.shown.add(path);
        return excerpt('', null);
      case 'replace':
        this.shown.add(path);
        if (known !== null)
          this.written.set(
            path,
            known.includes(edit.before) ? known.replace(edit.before, () => edit.after) : null,
          );
        return excerpt(edit.before, edit.after);
      case 'touch':
        if (known !== null) this.written.set(path, null);
        return excerpt('', '');
      default:
        this.written.set(path, isTestFile(path) ? edit.text : null);
        if (known !== null && edit.text !== null) return change(known, edit.text);
        return edit.kind === 'create' ? change(null, edit.text ?? '') : excerpt('', '');
    }
  }

  /** One command may name it by its whole path, and the next from inside its folder. */
  private takeOwn(path: string): boolean {
    if (this.written.delete(path)) return true;
    const start = path.includes('*') ? path.slice(0, path.indexOf('*')) : path.replace(/\/?$/, '/');
    const own = [...this.written.keys()].filter(
      (name) => name.endsWith(`/${path}`) || path.endsWith(`/${name}`) || name.startsWith(start),
    );
    for (const name of own) this.written.delete(name);
    return own.length > 0;
  }
}
