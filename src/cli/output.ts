import { styleText } from 'node:util';
import { errorCode } from './file-errors.ts';

export const EXIT = { done: 0, found: 1, badInput: 2 } as const;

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

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}

/** A fault of Turnlab's own. It is reported against one scenario, and the others still run. */
export function reportCrash(path: string, error: unknown): void {
  complain(
    `${path}: Turnlab failed while playing this scenario. This is a bug in Turnlab: please report it with the file.`,
  );
  const details = error instanceof Error ? (error.stack ?? error.message) : String(error);
  for (const line of details.split('\n')) complain(line);
}

/** A path as it can be pasted into a command. */
export const shellWord = (path: string): string =>
  /^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
