import { styleText } from 'node:util';
import stringWidth from 'string-width';
import { singleQuoted } from '../core/quoting.ts';
import { errorCode } from './file-errors.ts';
import type { CliWords } from './words.ts';

export const EXIT = { done: 0, found: 1, badInput: 2, interrupted: 130 } as const;

export type Tone = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan';

/** A reader such as `head` may leave early. The work goes on, so the exit code stays true. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (errorCode(error) !== 'EPIPE') throw error;
    });
  }
}

export function print(line: string): void {
  if (process.stdout.writable) process.stdout.write(`${line}\n`);
}

export function complain(line: string): void {
  if (process.stderr.writable) process.stderr.write(`${harmless(line)}\n`);
}

/** Shows the characters with which a scenario could move the cursor, retitle the window or reorder a line. */
export function harmless(text: string): string {
  return text.replace(/(?!\t)[\p{Cc}\u2028-\u202E\u2066-\u2069]/gu, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16)}`;
  });
}

export function paint(tone: Tone, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(tone, text) : text;
}

/** Pads a cell to the widest of its column, plus a gap. A Chinese character takes the room of two. */
export function column(cells: readonly string[], gap = 2): (cell: string) => string {
  const width = Math.max(0, ...[...new Set(cells)].map((cell) => stringWidth(cell))) + gap;
  return (cell) => cell + ' '.repeat(Math.max(0, width - stringWidth(cell)));
}

/** A fault of Turnlab's own. It is reported against one scenario, and the others still run. */
export function reportCrash(path: string, error: unknown, w: CliWords): void {
  complain(`${path}: ${w.cli.crashed}`);
  const details = error instanceof Error ? (error.stack ?? error.message) : String(error);
  for (const line of details.split('\n')) complain(line);
}

/** A path for a command that the user will paste into their own shell. On Windows it holds backslashes. */
export const pasteablePath = (path: string): string =>
  harmless(/^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : singleQuoted(path));
