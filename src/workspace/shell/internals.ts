/** Types for the parts of just-bash that `build/just-bash-patch.ts` exposes. */
import * as justBash from 'just-bash/browser';
import type { Bash, ExecResult } from 'just-bash/browser';

export type ScriptNode = ReturnType<Bash['transform']>['ast'];
export type StatementNode = ScriptNode['statements'][number];
export type PipelineNode = StatementNode['pipelines'][number];
export type CommandNode = PipelineNode['commands'][number];
export type SimpleCommandNode = Extract<CommandNode, { type: 'SimpleCommand' }>;
export type SubshellNode = Extract<CommandNode, { type: 'Subshell' }>;
export type RedirectionNode = CommandNode['redirections'][number];
export type WordNode = SimpleCommandNode['args'][number];

export interface ShellState {
  env: Map<string, string>;
  arrays?: Map<string, { kind: 'indexed' | 'associative'; elements: Map<string, string> }>;
  exportedVars: Set<string>;
  cwd: string;
  functions: Map<string, unknown>;
  options: { errexit: boolean; xtrace: boolean };
  shoptOptions: { lastpipe: boolean; expand_aliases: boolean };
  /** Holds 1 or 2 once `exec` has redirected them. */
  fileDescriptors?: Map<number, string>;
  groupStdin?: string;
  /** While set, `set -e` lets a failure pass. */
  inCondition: boolean;
  errexitSafe?: boolean;
  lastExitCode: number;
  /** Of the last `$(…)` in the current command. */
  lastSubstitutionExitCode?: number | null;
  virtualPid: number;
  lastBackgroundPid: number;
  currentLine: number;
  currentSource?: string;
  sourceStack?: string[];
  callDepth: number;
}

export interface StockInterpreter {
  ctx: { state: ShellState; complain?: (target: string, error: unknown) => string };
  buildExportedEnv(): Record<string, string>;
  executeScript(node: ScriptNode): Promise<ExecResult>;
  executeStatement(node: StatementNode): Promise<ExecResult>;
  executePipeline(node: PipelineNode): Promise<ExecResult>;
  executeCommand(node: CommandNode, stdin: string, ownsStdin?: boolean): Promise<ExecResult>;
  executeSubshell(node: SubshellNode, stdin?: string, ownsStdin?: boolean): Promise<ExecResult>;
  executeUserScript(path: string, args: string[], stdin?: string): Promise<ExecResult>;
  runCommand(
    name: string,
    args: string[],
    quoted: boolean[],
    stdin: string,
    ...rest: unknown[]
  ): Promise<ExecResult>;
}

/** `exit`, `return`, `break` and the like unwind as errors that carry the output so far. */
export interface Unwinding extends Error {
  stdout: string;
  stderr: string;
}

type Exiting = new (exitCode: number, stdout?: string, stderr?: string) => Unwinding & { exitCode: number };

export interface LinearRegex {
  test(text: string): boolean;
  matchAll(text: string): Iterable<RegExpMatchArray>;
}

export interface Internals {
  /** RE2, which never backtracks. */
  linearRegex: (pattern: string, flags: string) => LinearRegex;
  Interpreter: new (options: unknown, state: ShellState) => StockInterpreter;
  parse: (source: string) => ScriptNode;
  /** Gives the state a subshell's copy of everything, and returns the way back. */
  isolate: (state: ShellState) => () => void;
  ControlFlowError: new () => Unwinding;
  ExitError: Exiting;
  ErrexitError: Exiting;
  ReturnError: Exiting;
  NounsetError: new () => Unwinding & { varName: string };
  LimitError: new (message: string, kind: string) => Unwinding & { limitType: string };
}

export const internals = (justBash as unknown as { internals: Internals }).internals;

/** The number of variables and array elements. Many commands copy them all. */
export function sizeOfState({ env, arrays }: ShellState): number {
  return [...(arrays?.values() ?? [])].reduce((sum, array) => sum + array.elements.size, env.size);
}
