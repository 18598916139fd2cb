import { fileNameOf } from '../../core/paths.ts';
import { replaceHeredocs } from '../../core/tools/heredocs.ts';
import type { FileChange } from '../../core/workspace-port.ts';

const WRITES_HEREDOC = /\bcat (?:> ?([\w./-]+) )?<<(\d+)(?: > ?([\w./-]+))?/g;

/** The text of each file as far as a log has shown it. Files are looked up as a command would name them. */
export class KnownFiles {
  /** By a file's own name, since a log may give its folder in several ways. */
  private readonly byName = new Map<string, Map<string, string>>();

  set(path: string, text: string | null): void {
    const namesakes = this.byName.get(fileNameOf(path)) ?? new Map<string, string>();
    if (text === null) namesakes.delete(path);
    else namesakes.set(path, text);
    this.byName.set(fileNameOf(path), namesakes);
  }

  apply(changes: readonly FileChange[]): void {
    for (const { path, after, excerpt } of changes) this.set(path, excerpt ? null : after);
  }

  /** A transcript gives no text for a file that a command writes, but a here-document spells it out. */
  readHeredocs(line: string): void {
    const texts: string[] = [];
    const numbered = replaceHeredocs(line, (text) => `<<${texts.push(text) - 1}`);
    for (const [, before, at, after] of numbered.matchAll(WRITES_HEREDOC)) {
      const [path, text] = [before ?? after, texts[Number(at)]];
      if (path !== undefined && text !== undefined) this.set(path.replace(/^\.\//, ''), text);
    }
  }

  textOf(named: string): string | undefined {
    const path = named.replace(/^\.\//, '');
    const fitting = [...(this.byName.get(fileNameOf(path)) ?? [])].filter(
      ([known]) => known === path || known.endsWith(`/${path}`) || path.endsWith(`/${known}`),
    );
    return fitting.length === 1 ? fitting[0]?.[1] : undefined;
  }
}
