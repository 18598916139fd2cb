import { toText } from '../../files/bytes.ts';
import { reasonOf } from '../../files/errors.ts';
import type { FileSystem } from '../../files/file-system.ts';
import { OutOfCompute } from '../../limits.ts';
import { COST, type Machine } from '../../machine.ts';
import type { Output, Result } from '../../program.ts';
import type { ShellContext } from '../shell-context.ts';

export type Command = (call: CommandCall) => Result | Promise<Result>;

export type { Result };

/** One use of a command. */
export interface CommandCall {
  name: string;
  args: string[];
  cwd: string;
  /** The exported variables. */
  env: Readonly<Record<string, string>>;
  machine: Machine;
  files: FileSystem;
  shell: ShellContext;
  /** Reading it uses it up. */
  stdin: () => Uint8Array;
  /** The absolute path that an argument names. */
  path: (argument: string) => string;
  /** Runs just-bash's command of the same name. */
  library: (args: string[]) => Promise<Result>;
}

/** Ends a command with a message, which gets the command's name in front. */
export class Failure extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode = 1) {
    super(message);
    this.exitCode = exitCode;
  }
}

export function printed(stdout: string | Uint8Array, exitCode = 0): Result {
  return { exitCode, stdout, stderr: '' };
}

/** The content of an operand, where `-` is standard input. */
export function readOperand(call: CommandCall, operand: string): Uint8Array {
  if (operand === '-') return call.stdin();
  const content = call.files.readBytes(call.path(operand));
  call.machine.spend(content.length * COST.byte);
  return content;
}

export function stdinText(call: CommandCall): string {
  return toText(call.stdin());
}

/** Collects the output of a command that goes on after a failure, as `rm a b c` does. */
export class Report implements Output {
  exitCode = 0;
  stdout = '';
  stderr = '';
  combined = '';
  private readonly name: string;
  private readonly failureCode: number;

  constructor(name: string, failureCode = 1) {
    this.name = name;
    this.failureCode = failureCode;
  }

  print(text: string): void {
    this.stdout += text;
    this.combined += text;
  }

  warn(message: string): void {
    this.include({ exitCode: 0, stdout: '', stderr: `${this.name}: ${message}\n` });
  }

  fail(message: string): void {
    this.warn(message);
    this.exitCode = this.failureCode;
  }

  /** Adds what another command printed. */
  include({ stdout, stderr }: Output): void {
    this.print(stdout);
    this.stderr += stderr;
    this.combined += stderr;
  }

  /** If `action` throws, reports `NAME: WHAT: REASON` and returns false. */
  attempt(what: string, action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      if (error instanceof OutOfCompute) throw error;
      this.fail(`${what}: ${reasonOf(error)}`);
      return false;
    }
  }
}
