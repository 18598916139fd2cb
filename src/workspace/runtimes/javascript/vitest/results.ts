import type { TestResult, TestRun } from '../../../../core/workspace-port.ts';
import { portPath } from '../../../files/paths.ts';
import type { ErrorReport, SnapshotCounts, TaskReport } from '../protocol.ts';

export interface FileResult {
  path: string;
  /** Its name is the path from the project's root. */
  report: TaskReport;
  unhandled: { origin: string; error: ErrorReport }[];
  snapshots?: SnapshotCounts;
  /** What the file's code wrote, without the runner's headings. */
  printed: string;
}

export interface Located {
  task: TaskReport;
  /** The names of its suites and its own, without the file's. */
  names: string[];
}

/** Every suite and test under a task, in order. */
export function descendants(parent: TaskReport, above: string[] = []): Located[] {
  return (parent.children ?? []).flatMap((task) => {
    const names = [...above, task.name];
    return [{ task, names }, ...descendants(task, names)];
  });
}

export function testsOf(file: TaskReport): Located[] {
  return descendants(file).filter(({ task }) => task.children === null);
}

/** The file itself included. Their errors come from loading, or from `beforeAll` and `afterAll`. */
export function suitesOf(file: TaskReport): Located[] {
  return [{ task: file, names: [] }, ...descendants(file).filter(({ task }) => task.children !== null)];
}

export function headline({ name, message }: ErrorReport): string {
  return `${name}: ${message}`;
}

/** The run as the harness sees it. */
export function toTestRun(results: FileResult[]): TestRun {
  const firstLine = (error: ErrorReport): string => headline(error).split('\n', 1).join('');
  const run: TestRun = { tests: [], errors: [] };
  for (const { path, report, unhandled } of results) {
    const file = portPath(path);
    for (const { task, names } of testsOf(report)) {
      const status: TestResult['status'] =
        task.state === 'pass' ? 'passed' : task.state === 'fail' ? 'failed' : 'skipped';
      const message = status === 'failed' ? task.errors.map(firstLine).join('\n') : '';
      run.tests.push({
        file,
        name: names.join(' > '),
        status,
        message,
        ...(task.expectedToFail && { inverted: true }),
      });
    }
    const errors = [
      ...suitesOf(report).flatMap(({ task }) => task.errors),
      ...unhandled.map(({ error }) => error),
    ];
    run.errors.push(...errors.map((error) => ({ file, message: firstLine(error) })));
  }
  const printed = results.map((result) => result.printed).join('');
  return printed === '' ? run : { ...run, printed };
}
