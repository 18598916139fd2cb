import type { GitHooks } from 'just-git';
import type { Output } from '../program.ts';
import type { CommandCall, Result } from '../shell/commands/command.ts';
import { parseOptions, type Options } from '../shell/commands/options.ts';
import type { GitFolder } from './git-folder.ts';
import type { Store } from './store.ts';

/** Git's settings. The keys are in lower case. */
export type Config = Map<string, string>;

/** One use of a git subcommand, inside a repository. */
export interface Invocation {
  call: CommandCall;
  /** After the subcommand's name. */
  args: string[];
  /** After `-C`. */
  cwd: string;
  /** The top of the working tree. */
  root: string;
  folder: GitFolder;
  config: Config;
  store: Store;
  /** Runs just-git. */
  library: (args: string[], extras?: LibraryExtras) => Promise<Output>;
}

export interface LibraryExtras {
  hooks?: GitHooks;
  env?: Record<string, string>;
  cwd?: string;
}

export type Subcommand = (invocation: Invocation) => Promise<Result> | Result;

/** Ends a subcommand as git does, with `fatal:` and exit code 128. */
export class Fatal extends Error {}

export const BAD_USAGE = 129;

export function gitOptions(args: readonly string[], spec: string): Options {
  return parseOptions(args, spec, { failureCode: BAD_USAGE });
}

export function succeeded(stdout = '', stderr = ''): Output {
  return { exitCode: 0, stdout, stderr };
}

export function failed(stderr = '', exitCode = 1): Output {
  return { exitCode, stdout: '', stderr };
}

export function fatal(message: string): Output {
  return failed(`fatal: ${message}\n`, 128);
}

export function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line !== '');
}

export function asLines(lines: string[], terminator = '\n'): string {
  return lines.map((line) => line + terminator).join('');
}

/** A file in `.git`, or nothing if it is not there. */
export function readGitFile({ call, folder }: Invocation, name: string): string {
  const path = folder.pathOf(name);
  return call.files.find(path)?.kind === 'file' ? call.files.readText(path) : '';
}

/** `1 file`, `2 files`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function short(hash: string): string {
  return hash.slice(0, 7);
}
