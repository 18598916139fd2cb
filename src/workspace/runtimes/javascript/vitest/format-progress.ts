/** What Vitest prints on standard output: a line or more for each file, then the summary. */
import type { SnapshotCounts, TaskReport } from '../protocol.ts';
import { testsOf, type FileResult, type Located } from './results.ts';

export const STYLES = ['verbose', 'dot', 'default'] as const;
export type Style = (typeof STYLES)[number];

const SLOW_MILLISECONDS = 300;
const SYMBOLS = { pass: '✓', fail: '×', skip: '↓', todo: '□', pending: '·' };
const DOTS = { pass: '·', fail: 'x', skip: '-', todo: '-', pending: '*' };

export function formatFile(file: TaskReport, style: Style): string {
  const tests = testsOf(file);
  if (style === 'dot') return tests.map(({ task }) => DOTS[task.state]).join('');
  if (style === 'verbose') return tests.map((test) => verboseLines(file, test)).join('');

  const count = (state: TaskReport['state']): number =>
    tests.filter(({ task }) => task.state === state).length;
  const counts = [
    `${tests.length} test${tests.length > 1 ? 's' : ''}`,
    ...labelled({ failed: count('fail'), skipped: count('skip'), todo: count('todo') }),
  ];
  const symbol = file.state === 'fail' ? '❯' : file.state === 'todo' ? '↓' : SYMBOLS[file.state];
  const heading = ` ${symbol} ${file.name} (${counts.join(' | ')})${tests.length > 0 ? timing(file) : ''}\n`;
  const shown = tests.filter(({ task }) => file.state === 'fail' || task.duration > SLOW_MILLISECONDS);
  const lines = shown.map(
    ({ task, names }) => ` ${'  '.repeat(names.length)}${SYMBOLS[task.state]} ${task.name}${timing(task)}\n`,
  );
  return heading + lines.join('');
}

function verboseLines(file: TaskReport, { task, names }: Located): string {
  const reasons = task.state === 'fail' ? task.errors.map(({ message }) => `   → ${message}\n`) : [];
  return ` ${SYMBOLS[task.state]} ${[file.name, ...names].join(' > ')}${timing(task)}\n${reasons.join('')}`;
}

function timing({ state, duration, retries }: TaskReport): string {
  if (state !== 'pass' && state !== 'fail') return '';
  return ` ${duration}ms${retries > 0 ? ` (retry x${retries})` : ''}`;
}

export function formatSummary(
  results: FileResult[],
  fileCount: number,
  { startedAt, endedAt }: { startedAt: number; endedAt: number },
): string {
  const files = results.map(({ report }) => report);
  const tests = files.flatMap(testsOf).map(({ task }) => task);
  const errors = results.flatMap(({ unhandled }) => unhandled).length;
  const snapshots = (kind: keyof SnapshotCounts): number =>
    sum(results.map((each) => each.snapshots?.[kind] ?? 0));
  const snapshotCounts = labelled({
    written: snapshots('added'),
    failed: snapshots('unmatched'),
    updated: snapshots('updated'),
    obsolete: snapshots('unchecked'),
  });
  const inTests = formatTime(sum(files.map(({ duration }) => duration)));
  const rows = {
    Snapshots: snapshotCounts.join(' | '),
    'Test Files': tally(files, fileCount),
    Tests: tally(tests, tests.length),
    Errors: errors > 0 ? `${errors} error${errors > 1 ? 's' : ''}` : '',
    'Start at': new Date(startedAt).toISOString().slice(11, 19),
    Duration: `${formatTime(endedAt - startedAt)} (tests ${inTests})`,
  };
  const lines = Object.entries(rows).map(([label, text]) => text && `${label.padStart(11)}  ${text}\n`);
  return `\n${lines.join('')}\n`;
}

function tally(tasks: TaskReport[], total: number): string {
  if (total === 0) return 'no tests';
  const count = (state: TaskReport['state']): number => tasks.filter((task) => task.state === state).length;
  const expectedFail = tasks.filter((task) => task.state === 'pass' && task.expectedToFail).length;
  const counts = labelled({
    failed: count('fail'),
    passed: count('pass') - expectedFail,
    'expected fail': expectedFail,
    skipped: count('skip'),
    todo: count('todo'),
  });
  return `${counts.join(' | ')} (${total})`;
}

function labelled(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([label, count]) => (count > 0 ? [`${count} ${label}`] : []));
}

function formatTime(milliseconds: number): string {
  return milliseconds > 1000 ? `${(milliseconds / 1000).toFixed(2)}s` : `${Math.round(milliseconds)}ms`;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
