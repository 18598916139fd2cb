import type { GitHooks } from 'just-git';
import type { Output } from '../program.ts';
import type { Call } from '../shell/commands/command.ts';

/** One use of a git subcommand, inside a repository. */
export interface Invocation {
  call: Call;
  /** After the subcommand's name. */
  args: string[];
  /** After `-C`. */
  cwd: string;
  /** The top of the working tree. */
  root: string;
  /** Runs just-git. */
  library: (args: string[], hooks?: GitHooks) => Promise<Output>;
}

export type Subcommand = (invocation: Invocation) => Promise<Output> | Output;

export function succeeded(stdout = ''): Output {
  return { exitCode: 0, stdout, stderr: '' };
}

export function fatal(message: string): Output {
  return { exitCode: 128, stdout: '', stderr: `fatal: ${message}\n` };
}

export function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line !== '');
}

export function asLines(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}
