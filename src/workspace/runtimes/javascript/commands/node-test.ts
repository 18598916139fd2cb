/** The files that `node --test` runs, and the TAP that Node prints when its output is no terminal. */
import type { TestResult } from '../../../../core/workspace-port.ts';
import type { FileAccess } from '../../../program.ts';
import { isKind } from '../file-calls.ts';
import { resolvePath } from '../paths.ts';
import type { TaskReport } from '../protocol.ts';
import { UsageError } from '../../output-buffer.ts';

const SCRIPT = /\.[cm]?js$/;
const TEST_NAME = /^(test|test-.+|.+[-._]test)\.[cm]?js$/;

export function findTestFiles(files: FileAccess, cwd: string, given: string[]): string[] {
  const below = (folder: string, inTestFolder: boolean): string[] =>
    files.list(folder).flatMap((name) => {
      const path = resolvePath(folder, name);
      if (!isKind(files, path, 'directory'))
        return (inTestFolder ? SCRIPT : TEST_NAME).test(name) ? [path] : [];
      return name === 'node_modules' || name === '.git' ? [] : below(path, inTestFolder || name === 'test');
    });
  const found = (given.length > 0 ? given : ['.']).flatMap((name) => {
    const path = resolvePath(cwd, name);
    if (!files.stat(path)) throw new UsageError(`Could not find '${path}'`);
    return isKind(files, path, 'file') ? [path] : below(path, path.endsWith('/test'));
  });
  return [...new Set(found)].sort();
}

/** A file that declares no tests, or that crashes, counts as one test. */
export function fileAsTest(path: string, hasFailed: boolean): TaskReport {
  const errors = hasFailed ? [{ name: 'Error', message: 'test failed', stack: '' }] : [];
  return {
    id: 'test',
    name: path,
    state: hasFailed ? 'fail' : 'pass',
    expectedToFail: false,
    duration: 0,
    retries: 0,
    errors,
    children: [],
  };
}

/** A test that never ended is still pending. */
export function hasFailed({ state }: TaskReport): boolean {
  return state === 'fail' || state === 'pending';
}

/** A test and its subtests, as the harness sees them. A suite counts only if it failed by itself. */
export function resultsOf(task: TaskReport, file: string, above: string[] = []): TestResult[] {
  const names = [...above, task.name];
  const inner = (task.children ?? []).flatMap((child) => resultsOf(child, file, names));
  const status = hasFailed(task) ? 'failed' : task.state === 'pass' ? 'passed' : 'skipped';
  if (task.id === 'suite' && (status !== 'failed' || inner.some((test) => test.status === 'failed')))
    return inner;
  const message = status === 'failed' ? task.errors.map((error) => error.message).join('\n') : '';
  return [{ file, name: names.join(' > '), status, message }, ...inner];
}

const indented = (text: string, margin: string): string => text.replace(/^(?=.|\n)/gm, margin);

export function formatTest(test: TaskReport, number: number): string {
  const children = test.children ?? [];
  const inner = children.map((child, index) => formatTest(child, index + 1)).join('');
  const name = test.name.replace(/[#\\]/g, '\\$&');
  const mark = { skip: ' # SKIP', todo: ' # TODO' }[test.state as string] ?? '';
  const [error] =
    test.state === 'pending'
      ? [
          {
            message: 'Promise resolution is still pending but the event loop has already resolved',
            stack: '',
          },
        ]
      : test.errors;
  const frames = error?.stack.split('\n').flatMap((line) => /^ +at (.*)/.exec(line)?.slice(1) ?? []) ?? [];
  const field = (key: string, text: string): string =>
    text.includes('\n') ? `${key}: |-\n${indented(text.trimEnd(), '  ')}\n` : `${key}: '${text}'\n`;
  const details = [
    `---\nduration_ms: ${test.duration}\n`,
    test.id === 'suite' ? "type: 'suite'\n" : '',
    error ? field('error', error.message) : '',
    frames.length > 0 ? field('stack', `${frames.join('\n')}\n`) : '',
    '...\n',
  ];
  return [
    `# Subtest: ${name}\n`,
    inner && indented(`${inner}1..${children.length}\n`, '    '),
    `${error ? 'not ok' : 'ok'} ${number} - ${name}${mark}\n`,
    indented(details.join(''), '  '),
  ].join('');
}

export function formatTotals(top: TaskReport[], milliseconds: number): string {
  const flatten = (task: TaskReport): TaskReport[] => [task, ...(task.children ?? []).flatMap(flatten)];
  const all = top.flatMap(flatten);
  const tests = all.filter(({ id }) => id === 'test');
  const count = (wanted: TaskReport['state']): number => tests.filter(({ state }) => state === wanted).length;
  const totals = {
    tests: tests.length,
    suites: all.length - tests.length,
    pass: count('pass'),
    fail: count('fail'),
    cancelled: count('pending'),
    skipped: count('skip'),
    todo: count('todo'),
    duration_ms: milliseconds,
  };
  return `1..${top.length}\n${Object.entries(totals)
    .map(([name, total]) => `# ${name} ${total}\n`)
    .join('')}`;
}
