/** What commands and the interpreter may ask of the shell that runs them. `shell.ts` implements it. */
import type { ExecResult, IFileSystem } from 'just-bash/browser';
import type { Machine } from '../machine.ts';
import type { Output } from '../program.ts';
import type { Terminal } from '../terminal.ts';
import type { StockInterpreter } from './internals.ts';
import type { Streams } from './streams.ts';

export interface Script {
  source: string;
  cwd: string;
  env: Readonly<Record<string, string>>;
  stdin?: Uint8Array;
  /** Set when the source came from a file. */
  path?: string;
  /** `$0`, `$1` and so on. */
  parameters?: readonly string[];
  /** Arguments for `set`, such as `-e`. */
  flags?: string[];
  /** Set when a person typed the source, into a shell that goes on afterwards. */
  terminal?: Terminal;
}

export interface ShellContext {
  readonly machine: Machine;
  readonly libraryFiles: IFileSystem;
  streams: Streams;
  /** The interpreter that last started a command. */
  running: StockInterpreter | null;
  /** Each line in which a command said that something is not simulated. */
  readonly unsupportedNotices: Set<string>;
  /** The functions of `export -f`, by the name of the variable that hands each one on. */
  readonly exportedFunctions: Map<string, { name: string; definition: unknown }>;
  /** `shopt -s inherit_errexit`, which just-bash accepts and ignores. */
  inheritsErrexit: boolean;
  /** Runs a script in a fresh shell, which knows nothing but `env`. */
  run(script: Script): Promise<Output>;
  /** Runs a child process. It stops processes that start each other without end. */
  nested(run: () => Promise<ExecResult>): Promise<ExecResult>;
  nextPid(): number;
}
