import type { TestResult, TestRun } from '../../../core/workspace-port.ts';
import { portPath } from '../../files/paths.ts';

/** Gathers what pytest or unittest tells the host, test by test, so that a run that is cut short still counts. */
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

  result(file: string, name: string, status: TestResult['status'], message: string, inverted: boolean): void {
    if (this.depth !== 1) return;
    this.run.tests.push({ file: portPath(file), name, status, message, ...(inverted && { inverted }) });
  }

  error(file: string | null, message: string): void {
    if (this.depth === 1) this.run.errors.push({ file: file && portPath(file), message });
  }

  printed(text: string): void {
    if (this.depth === 1 && text !== '') this.run.printed = (this.run.printed ?? '') + text;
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
