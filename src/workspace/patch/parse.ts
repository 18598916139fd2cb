export type Operation =
  | { kind: 'add'; path: string; content: string }
  | { kind: 'delete'; path: string }
  | { kind: 'update'; path: string; moveTo: string | null; chunks: Chunk[] };

export interface Chunk {
  /** The text after `@@`: a line to find before looking for the chunk. */
  anchor: string | null;
  lines: { sign: ' ' | '-' | '+'; text: string }[];
  atEndOfFile: boolean;
}

/** The patch is malformed, or does not fit the files. */
export class PatchError extends Error {}

const HEADER = /^\*\*\* (Add|Delete|Update) File: (.+)$/;
const MOVE = /^\*\*\* Move to: (.+)$/;

/** Reads an `apply_patch` envelope. */
export function parsePatch(patch: string): Operation[] {
  const lines = withoutHeredoc(patch.trim().split(/\r?\n/));
  if (lines[0]?.trim() !== '*** Begin Patch') {
    throw new PatchError("invalid patch: The first line of the patch must be '*** Begin Patch'");
  }
  if (lines.at(-1)?.trim() !== '*** End Patch') {
    throw new PatchError("invalid patch: The last line of the patch must be '*** End Patch'");
  }

  const operations: Operation[] = [];
  let headerLine = 0;
  for (const [index, line] of lines.slice(1, -1).entries()) {
    const current = operations.at(-1);
    // Inside a chunk, a leading space marks context, even before something that looks like a header.
    const inChunk = current?.kind === 'update' && current.chunks.length > 0;
    const header = HEADER.exec(inChunk ? line.trimEnd() : line.trim());
    if (header) {
      checkComplete(current, headerLine);
      operations.push(startOperation(header[1] ?? '', header[2]?.trim() ?? ''));
      headerLine = index + 2;
    } else if (current?.kind === 'update') {
      continueUpdate(current, line, index + 2);
    } else if (current?.kind === 'add' && line.startsWith('+')) {
      current.content += `${line.slice(1)}\n`;
    } else if (line.trim() !== '') {
      const valid = "'*** Add File: {path}', '*** Delete File: {path}', '*** Update File: {path}'";
      throw invalid(index + 2, `'${line.trim()}' is not a valid hunk header. Valid hunk headers: ${valid}`);
    }
  }
  checkComplete(operations.at(-1), headerLine);
  if (operations.length === 0) throw new PatchError('invalid patch: No files were modified.');
  return operations;
}

function withoutHeredoc(lines: string[]): string[] {
  const delimiter = /^<<\s*(['"]?)(\w+)\1$/.exec(lines[0] ?? '')?.[2];
  return delimiter !== undefined && lines.at(-1)?.trim() === delimiter ? lines.slice(1, -1) : lines;
}

function startOperation(verb: string, path: string): Operation {
  if (verb === 'Add') return { kind: 'add', path, content: '' };
  if (verb === 'Delete') return { kind: 'delete', path };
  return { kind: 'update', path, moveTo: null, chunks: [] };
}

function continueUpdate(update: Operation & { kind: 'update' }, line: string, number: number): void {
  const chunk = update.chunks.at(-1);
  const isOpen = chunk !== undefined && !chunk.atEndOfFile;
  const move = MOVE.exec(line.trim());
  const sign = line[0] ?? ' ';
  if (move && !chunk && update.moveTo === null) {
    update.moveTo = move[1]?.trim() ?? '';
  } else if (line.trimEnd() === '@@' || line.startsWith('@@ ')) {
    if (chunk?.lines.length === 0) throw unexpected(line, number);
    update.chunks.push({
      anchor: line.slice(3).trim() === '' ? null : line.slice(3),
      lines: [],
      atEndOfFile: false,
    });
  } else if (line.trimEnd() === '*** End of File' && chunk?.lines.length) {
    chunk.atEndOfFile = true;
  } else if (line === '' && !isOpen) {
    return;
  } else if (sign !== ' ' && sign !== '-' && sign !== '+') {
    throw unexpected(line, number);
  } else if (isOpen) {
    chunk.lines.push({ sign, text: line.slice(1) });
  } else if (chunk) {
    throw invalid(number, `Expected update hunk to start with a @@ context marker, got: '${line}'`);
  } else {
    update.chunks.push({ anchor: null, lines: [{ sign, text: line.slice(1) }], atEndOfFile: false });
  }
}

function checkComplete(operation: Operation | undefined, number: number): void {
  if (operation?.kind !== 'update') return;
  const last = operation.chunks.at(-1);
  if (!last) throw invalid(number, `Update file hunk for path '${operation.path}' is empty`);
  if (last.lines.length === 0) throw invalid(number, 'Update hunk does not contain any lines');
}

function unexpected(line: string, number: number): PatchError {
  const advice = "Every line should start with ' ' (context line), '+' (added line), or '-' (removed line)";
  return invalid(number, `Unexpected line found in update hunk: '${line}'. ${advice}`);
}

function invalid(number: number, problem: string): PatchError {
  return new PatchError(`invalid hunk at line ${number}, ${problem}`);
}
