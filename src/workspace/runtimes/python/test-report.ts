import type { TestRun } from '../../../core/workspace-port.ts';
import { portPath } from '../../files/paths.ts';

/**
 * Gathers what pytest or unittest tells the host, test by test, so that a run that is cut short still counts.
 * Any code in the sandbox can call these, so no argument is taken on trust.
 */
export class TestReport {
  private readonly report: (run: TestRun) => void;
  private run: TestRun = { tests: [], errors: [] };
  /** A test may start a runner of its own. Only the outermost run is the command's. */
  private depth = 0;

  constructor(report: (run: TestRun) => void) {
    this.report = report;
  }

  begin(): void {
    if (++this.depth === 1) this.run = { tests: [], errors: [] };
  }

  result(file: unknown, name: unknown, status: unknown, message: unknown, inverted: unknown): void {
    if (this.depth !== 1) return;
    this.run.tests.push({
      file: portPath(textOf(file)),
      name: textOf(name),
      status: status === 'passed' || status === 'skipped' ? status : 'failed',
      message: textOf(message),
      ...(inverted === true && { inverted }),
    });
  }

  error(file: unknown, message: unknown): void {
    if (this.depth === 1)
      this.run.errors.push({ file: portPath(textOf(file)) || null, message: textOf(message) });
  }

  printed(text: unknown): void {
    if (this.depth === 1 && textOf(text) !== '') this.run.printed = (this.run.printed ?? '') + textOf(text);
  }

  end(): void {
    if (this.depth > 0 && --this.depth === 0) this.report(this.run);
  }

  /** The process is over. Leaving with `os._exit(0)` in the middle of a run must not look like a pass. */
  close(why: string): void {
    if (this.depth === 0) return;
    this.depth = 1;
    this.error(null, `The tests did not finish. ${why}`);
    this.end();
  }
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
