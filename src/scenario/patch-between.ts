import { structuredPatch } from 'diff';

export interface Edit {
  path: string;
  /** `null` for a new file. */
  before: string | null;
  after: string;
}

const CONTEXT_LINES = 3;

/** The `apply_patch` envelope that makes these edits, or `null` if they change no line. */
export function patchBetween(edits: readonly Edit[]): string | null {
  const operations = edits.flatMap(operationOf);
  return operations.length > 0 ? ['*** Begin Patch', ...operations, '*** End Patch', ''].join('\n') : null;
}

const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/));

function operationOf({ path, before, after }: Edit): string[] {
  if (before === null) return [`*** Add File: ${path}`, ...linesOf(after).map((line) => `+${line}`)];
  const [old, next] = [linesOf(before), linesOf(after)];
  const hunksWith = (context: number): string[][] => {
    const whole = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');
    return structuredPatch(path, path, whole(old), whole(next), '', '', { context }).hunks.map(
      ({ lines }) => lines,
    );
  };
  const short = hunksWith(CONTEXT_LINES);
  if (short.length === 0) return [];
  // A chunk is applied where it first matches. If it could match twice, the whole file is given as its context.
  const hunks = short.every((hunk) => occursOnce(hunk, old)) ? short : hunksWith(old.length);
  return [`*** Update File: ${path}`, ...hunks.flatMap((hunk) => ['@@', ...hunk])];
}

function occursOnce(hunk: readonly string[], file: readonly string[]): boolean {
  const sought = hunk.filter((line) => !line.startsWith('+')).map((line) => line.slice(1));
  return file.filter((_, start) => sought.every((line, at) => file[start + at] === line)).length <= 1;
}
