import { linesWithEndings } from '../files/bytes.ts';
import { PatchError, type Chunk } from './parse.ts';

/** Ways to compare lines, strictest first. Each is tried over the whole file before the next. */
const PASSES: ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
  (line) =>
    line
      .trim()
      .replace(/[\u2010-\u2015\u2212]/g, '-')
      .replace(/[\u2018-\u201b]/g, "'")
      .replace(/[\u201c-\u201f]/g, '"')
      .replace(/[\u00a0\u2002-\u200a\u202f\u205f\u3000]/g, ' '),
];

/** Is told of the work done, in small steps. */
type Count = (steps: number) => void;

/** The text of a file after an update's chunks. `path` is only for messages. */
export function applyChunks(text: string, chunks: readonly Chunk[], path: string, count: Count): string {
  const newline = /\r?\n/.exec(text)?.[0] ?? '\n';
  // Untouched lines keep their own endings, even in a file that mixes them.
  const original = linesWithEndings(text).map((line) => (line.endsWith('\n') ? line : line + newline));
  const lines = original.map((line) => line.replace(/\r?\n$/, ''));
  let result = '';
  let appended = '';
  let copied = 0;
  let searchFrom = 0;

  for (const chunk of chunks) {
    if (chunk.anchor !== null) {
      const anchor = seek(lines, [chunk.anchor], searchFrom, false, count);
      if (anchor === null) throw new PatchError(`Failed to find context '${chunk.anchor}' in ${path}`);
      searchFrom = anchor + 1;
    }
    if (chunk.lines.every(({ sign }) => sign === '+')) {
      appended += chunk.lines.map((line) => line.text + newline).join('');
      continue;
    }
    const { start, body } = place(lines, chunk, searchFrom, path, count);
    result += original.slice(copied, start).join('');
    copied = start;
    for (const line of body) {
      if (line.sign === '+') result += line.text + newline;
      else if (line.sign === ' ') result += original[copied++];
      else copied++;
    }
    searchFrom = copied;
  }
  return result + original.slice(copied).join('') + appended;
}

function place(
  lines: string[],
  chunk: Chunk,
  from: number,
  path: string,
  count: Count,
): { start: number; body: Chunk['lines'] } {
  const expected = (body: Chunk['lines']): string[] =>
    body.filter(({ sign }) => sign !== '+').map(({ text }) => text);
  const lastOld = chunk.lines.findLastIndex(({ sign }) => sign !== '+');
  // A blank last line often stands for the file's final newline, which is not a line.
  const bodies =
    chunk.lines[lastOld]?.text === '' ? [chunk.lines, chunk.lines.toSpliced(lastOld, 1)] : [chunk.lines];
  for (const body of bodies) {
    const start = seek(lines, expected(body), from, chunk.atEndOfFile, count);
    if (start !== null) return { start, body };
  }
  throw new PatchError(`Failed to find expected lines in ${path}:\n${expected(chunk.lines).join('\n')}`);
}

function seek(lines: string[], wanted: string[], from: number, atEnd: boolean, count: Count): number | null {
  const last = lines.length - wanted.length;
  if (wanted.length === 0) return lines.length;
  for (const normalize of PASSES) {
    const pattern = wanted.map(normalize);
    for (let start = atEnd ? Math.max(last, from) : from; start <= last; start++) {
      const fits = pattern.every((line, offset) => {
        const given = lines[start + offset] ?? '';
        count(2 + given.length / 16);
        return line === normalize(given);
      });
      if (fits) return start;
    }
  }
  return null;
}
