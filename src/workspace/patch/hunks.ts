/** The changed lines of one file, and how `diff -u` and `git diff` print them. */

/** Lines `[oldStart, oldEnd)` give way to `[newStart, newEnd)`. */
export interface Edit {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

/** Each line keeps its newline. */
export interface LineDiff {
  oldLines: string[];
  newLines: string[];
  edits: Edit[];
}

export function removedLines({ oldLines, edits }: LineDiff): string[] {
  return edits.flatMap((edit) => oldLines.slice(edit.oldStart, edit.oldEnd));
}

export function addedLines({ newLines, edits }: LineDiff): string[] {
  return edits.flatMap((edit) => newLines.slice(edit.newStart, edit.newEnd));
}

export function marked(mark: string, lines: string[]): string {
  return lines
    .map((line) => mark + (line.endsWith('\n') ? line : `${line}\n\\ No newline at end of file\n`))
    .join('');
}

function range(start: number, end: number): string {
  return end - start === 1 ? String(end) : `${end === start ? start : start + 1},${end - start}`;
}

/**
 * Git names the function that a hunk is in, and takes the lines of context from the new file. `diff` takes
 * them from the old one, which shows when white space is ignored.
 */
export function formatHunks(
  { oldLines, newLines, edits }: LineDiff,
  context: number,
  style: 'git' | 'diff',
): string {
  const unchanged = (oldStart: number, newStart: number, count: number): string =>
    marked(
      ' ',
      style === 'git'
        ? newLines.slice(newStart, newStart + count)
        : oldLines.slice(oldStart, oldStart + count),
    );
  let [text, body, heading] = ['', '', ''];
  let start = { old: 0, new: 0 };
  for (const [index, edit] of edits.entries()) {
    if (body === '') {
      const lead = Math.min(context, edit.oldStart, edit.newStart);
      // The heading is the last line before the hunk that could begin a function.
      const found = oldLines
        .slice(start.old, edit.oldStart - lead)
        .findLast((line) => /^[A-Za-z_$]/.test(line));
      if (style === 'git' && found !== undefined) heading = ` ${found.slice(0, 80).trimEnd()}`;
      start = { old: edit.oldStart - lead, new: edit.newStart - lead };
      body = unchanged(start.old, start.new, lead);
    }
    const gap = (edits[index + 1]?.oldStart ?? Infinity) - edit.oldEnd;
    const joinsNext = gap <= 2 * context;
    const trail = joinsNext ? gap : Math.min(context, oldLines.length - edit.oldEnd);
    body += marked('-', oldLines.slice(edit.oldStart, edit.oldEnd));
    body += marked('+', newLines.slice(edit.newStart, edit.newEnd));
    body += unchanged(edit.oldEnd, edit.newEnd, trail);
    if (joinsNext) continue;
    const ranges = `-${range(start.old, edit.oldEnd + trail)} +${range(start.new, edit.newEnd + trail)}`;
    text += `@@ ${ranges} @@${heading}\n${body}`;
    body = '';
  }
  return text;
}
