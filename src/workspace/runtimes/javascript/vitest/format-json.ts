import type { Modules } from '../modules/modules.ts';
import { translateStack } from '../modules/stack.ts';
import type { TaskReport } from '../protocol.ts';
import { headline, suitesOf, testsOf, type FileResult } from './results.ts';

const STATUSES = { pass: 'passed', fail: 'failed', skip: 'skipped', todo: 'todo', pending: 'pending' };

/** The report of `--reporter=json`, whose shape comes from Jest. */
export function formatJson(
  results: FileResult[],
  modules: Modules,
  startTime: number,
  success: boolean,
): string {
  const suites = results.flatMap(({ report }) => suitesOf(report));
  const tests = results.flatMap(({ report }) => testsOf(report));
  const count = (tasks: typeof tests, ...states: TaskReport['state'][]): number =>
    tasks.filter(({ task }) => states.includes(task.state)).length;
  return JSON.stringify({
    numTotalTestSuites: suites.length,
    numPassedTestSuites: count(suites, 'pass', 'skip'),
    numFailedTestSuites: count(suites, 'fail'),
    numPendingTestSuites: count(suites, 'pending', 'todo'),
    numTotalTests: tests.length,
    numPassedTests: count(tests, 'pass'),
    numFailedTests: count(tests, 'fail'),
    numPendingTests: count(tests, 'skip', 'pending'),
    numTodoTests: count(tests, 'todo'),
    startTime,
    success,
    testResults: results.map(({ path, report }) => ({
      assertionResults: testsOf(report).map(({ task, names }) => ({
        ancestorTitles: names.slice(0, -1),
        fullName: names.join(' '),
        status: STATUSES[task.state],
        title: task.name,
        duration: task.duration,
        failureMessages: task.errors.map((error) => headline(error) + translateStack(error.stack, modules)),
      })),
      startTime,
      endTime: startTime + report.duration,
      status: report.state === 'fail' ? 'failed' : 'passed',
      message: report.errors[0]?.message ?? '',
      name: path,
    })),
  });
}
