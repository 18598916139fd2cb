import type { TestRun } from '../core/workspace-port.ts';
import type { HttpRequest, HttpResponse } from './hosts.ts';

export interface Output {
  exitCode: number;
  stdout: string;
  stderr: string;
  /** Both streams in the order written, for `2>&1`. Without it, stdout comes first. */
  combined?: string;
}

/** What a command gives: its output may be bytes that are not text. */
export type Result = Omit<Output, 'stdout'> & { stdout: string | Uint8Array };

/** All that a command such as `node` or `npm` sees of the world. */
export interface Process {
  /** Without the program's own name. */
  args: readonly string[];
  cwd: string;
  env: Readonly<Record<string, string>>;
  stdin: string;
  files: FileAccess;
  /** Virtual milliseconds since 1970. */
  now(): number;
  /** Moves virtual time on. False once the call is out of time: the program must then return. */
  sleep(milliseconds: number): boolean;
  /** Seeded, in [0, 1). */
  random(): number;
  /** Asks a scenario's host. Throws with `code` `ENETUNREACH` (the sandbox), `ENOTFOUND` or `ETIMEDOUT`. */
  fetch(request: HttpRequest, timeLimit?: number): HttpResponse;
  /** Runs a command line in a child shell, under the same sandbox. */
  shell(command: string, options?: ChildOptions): Promise<Output & { cutShort?: boolean }>;
  reportTests(run: TestRun): void;
  /** A file was run as a program. It may be a test that needs no runner. */
  reportScript(path: string, exitCode: number): void;
  /** What is left of the computing allowance that everything in the call shares, in the units of `COST`. */
  computeLeft(): number;
  spend(units: number): void;
  /** Ends the whole call as a timeout: the program used up its computing allowance. */
  outOfCompute(limit: 'work' | 'output'): void;
}

export interface ChildOptions {
  cwd?: string;
  env?: Readonly<Record<string, string>>;
  stdin?: string | Uint8Array;
  /** Virtual milliseconds, after which the child is cut short. */
  timeLimit?: number;
}

/**
 * The sandboxed filesystem, by absolute path, following links. A failure throws an error whose
 * `code` is `ENOENT`, `EEXIST`, `EISDIR`, `ENOTDIR`, `ENOTEMPTY`, `ELOOP`, `ENOSPC`, `EACCES` or `EROFS`.
 */
export interface FileAccess {
  /** Charges small steps of work on the files, and throws once the call may do no more. */
  count(steps: number): void;
  stat(path: string): { kind: 'file' | 'directory'; size: number; mode: number } | null;
  readBytes(path: string): Uint8Array;
  readText(path: string): string;
  /** False only for a file that the sandbox makes unreadable. */
  mayRead(path: string): boolean;
  /** Names, in code-point order. */
  list(path: string): string[];
  write(path: string, content: string | Uint8Array): void;
  append(path: string, content: string | Uint8Array): void;
  makeDirectory(path: string, options: { recursive: boolean }): void;
  remove(path: string, options: { recursive: boolean }): void;
  rename(from: string, to: string): void;
}
