import type { ExecResult } from 'just-bash/browser';
import { internals } from './internals.ts';
import { followedBy } from './streams.ts';

const { ControlFlowError, ExitError, ErrexitError, ReturnError } = internals;

/** The result of a process that ended by `exit` or `set -e`. Anything else goes on unwinding. */
export function resultOfExit(error: unknown): ExecResult {
  if (error instanceof ExitError || error instanceof ErrexitError || error instanceof ReturnError) {
    return { exitCode: error.exitCode, stdout: error.stdout, stderr: error.stderr };
  }
  throw error;
}

/** Keeps earlier output when a trap's command unwinds. */
export function afterOutput(earlier: ExecResult, error: unknown): unknown {
  if (!(error instanceof ControlFlowError)) return error;
  const { stdout, stderr } = followedBy(earlier, { exitCode: 0, stdout: error.stdout, stderr: error.stderr });
  return Object.assign(error, { stdout, stderr });
}
