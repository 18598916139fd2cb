import type { ExecResult } from 'just-bash/browser';
import { internals, type CommandNode, type StatementNode } from './internals.ts';
import { followedBy } from './streams.ts';

const { ControlFlowError, ExitError, ErrexitError, ReturnError, LimitError } = internals;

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

type Run = () => Promise<ExecResult>;

/** For each statement of a loop's condition, the status that ends the loop. */
const endingStatus = new WeakMap<StatementNode, number>();

/**
 * When an `exit` or a timeout unwinds from a loop's condition, just-bash drops all that the loop
 * has printed. So the loop is ended in the ordinary way, and the unwinding goes on after it.
 */
export class LoopExits {
  private pending: Error | null = null;

  async around(node: CommandNode, run: Run): Promise<ExecResult> {
    if (node.type !== 'While' && node.type !== 'Until') return run();
    for (const statement of node.condition) endingStatus.set(statement, node.type === 'While' ? 1 : 0);
    const result = await run();
    const { pending } = this;
    this.pending = null;
    if (pending) throw afterOutput(result, pending);
    return result;
  }

  async guard(statement: StatementNode, run: Run): Promise<ExecResult> {
    const exitCode = endingStatus.get(statement);
    if (exitCode === undefined) return run();
    try {
      return this.pending ? { exitCode, stdout: '', stderr: '' } : await run();
    } catch (error) {
      if (!(error instanceof ExitError || error instanceof LimitError)) throw error;
      const { stdout, stderr } = error;
      this.pending = Object.assign(error, {
        stdout: '',
        stderr: '',
        internalOutputAccounting: { stdout: 0, stderr: 0 },
      });
      return { exitCode, stdout, stderr };
    }
  }
}
