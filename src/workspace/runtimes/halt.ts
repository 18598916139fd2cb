export type HaltReason =
  | { kind: 'exit'; code: number }
  | { kind: 'time' | 'compute' | 'memory' | 'output' }
  /** The interpreter itself gave up, as when its parser recurses too deeply. */
  | { kind: 'crash'; message: string }
  /** The program waits for a child shell. See each runtime's `job.ts`. */
  | { kind: 'shell'; run(): Promise<unknown> };

export type Ending = Exclude<HaltReason, { kind: 'shell' }>;

/** What one command may print. */
export const MOST_OUTPUT = 2_000_000;

/** Thrown through the WebAssembly, so that no `catch` or `finally` of the program can stop it. */
export class Halt extends Error {
  readonly reason: HaltReason;

  constructor(reason: HaltReason) {
    super(reason.kind);
    this.reason = reason;
  }
}

/** What to tell the user about a program that did not end by itself. */
export function explain(ending: Ending): { message: string; exitCode: number } {
  switch (ending.kind) {
    case 'exit':
      return { message: `The process exited with code ${ending.code}`, exitCode: ending.code };
    case 'time':
      return { message: 'Stopped: the call ran out of time', exitCode: 124 };
    case 'compute':
      return { message: 'Stopped: the program used up its computing allowance', exitCode: 124 };
    case 'output':
      return { message: `Stopped: the program printed over ${MOST_OUTPUT} characters`, exitCode: 124 };
    case 'memory':
      return { message: 'FATAL ERROR: Allocation failed - JavaScript heap out of memory', exitCode: 134 };
    case 'crash':
      return { message: ending.message, exitCode: 1 };
  }
}
