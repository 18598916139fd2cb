/** What Vitest prints on standard error: each failure with its diff, its place and the code there. */
import type { Modules } from '../modules/modules.ts';
import { userFrames, type Frame } from '../modules/stack.ts';
import { relative } from '../paths.ts';
import type { ErrorReport } from '../protocol.ts';
import { headline, suitesOf, testsOf, type FileResult, type Located } from './results.ts';

/** Vitest's widths when it has no terminal to measure. */
const RULE_WIDTH = 30;
const LINE_WIDTH = 80;
const LINES_AROUND = 2;

export function formatFailures(results: FileResult[], modules: Modules, root: string): string {
  const failures = (
    select: (file: FileResult['report']) => Located[],
  ): { title: string; texts: string[] }[] =>
    results.flatMap(({ report }) =>
      select(report)
        .filter(({ task }) => task.state === 'fail' && task.errors.length > 0)
        .map(({ task, names }) => ({
          title: names.length > 0 ? [report.name, ...names].join(' > ') : `${report.name} [ ${report.name} ]`,
          texts: task.errors.map((error) => formatError(error, modules, root)),
        })),
    );
  const sections = { 'Failed Suites': failures(suitesOf), 'Failed Tests': failures(testsOf) };
  const total = Object.values(sections).flatMap((section) => section.flatMap(({ texts }) => texts)).length;

  let output = '';
  let number = 0;
  for (const [heading, section] of Object.entries(sections)) {
    if (section.length === 0) continue;
    output += `\n${centred(` ${heading} ${section.length} `)}\n\n`;
    // Tests that fail in the very same way share one block.
    const titlesByText = new Map<string, string[]>();
    for (const { title, texts } of section) {
      for (const text of texts)
        titlesByText.set(text, [...(titlesByText.get(text) ?? []), ` FAIL  ${title}\n`]);
    }
    for (const [text, titles] of titlesByText) {
      output += `${titles.join('')}${text}\n${`[${++number}/${total}]⎯`.padStart(RULE_WIDTH, '⎯')}\n\n`;
    }
  }
  return output + formatUnhandled(results, modules, root);
}

function formatUnhandled(results: FileResult[], modules: Modules, root: string): string {
  const blocks = results.flatMap(({ report, unhandled }) =>
    unhandled.map(
      ({ origin, error }) =>
        `\n${centred(` ${origin} `)}\n${formatError(error, modules, root)}\n` +
        `This error originated in "${report.name}" test file. It doesn't mean the error was thrown inside ` +
        'the file itself, but while it was running.\n',
    ),
  );
  if (blocks.length === 0) return '';
  return (
    `${centred(' Unhandled Errors ')}\n\n` +
    `Vitest caught ${blocks.length} unhandled error${blocks.length > 1 ? 's' : ''} during the test run.\n` +
    'This might cause false positive tests. Resolve unhandled errors to make sure your tests are not affected.\n' +
    `${blocks.join('')}${centred('')}\n\n`
  );
}

export function formatError(error: ErrorReport, modules: Modules, root: string, isCause = false): string {
  const frames = userFrames(error.stack, modules);
  const framed = isCause ? undefined : frames.find(({ path }) => !path.includes('/node_modules/'));
  const places = frames.map((frame) => {
    const place = ` ❯ ${frame.name && `${frame.name} `}${relative(root, frame.path)}:${frame.line}:${frame.column}\n`;
    return frame === framed ? place + codeFrame(modules.texts(frame.path)?.source ?? '', frame) : place;
  });
  const diff = error.diff ? `\n${error.diff}\n\n` : '';
  const cause = error.cause ? `\nCaused by: ${formatError(error.cause, modules, root, true)}` : '';
  return `${headline(error)}\n${diff}${places.join('')}${cause}`;
}

function codeFrame(source: string, { line, column }: Frame): string {
  const first = Math.max(1, line - LINES_AROUND);
  const room = LINE_WIDTH - 9;
  const lines = source.split(/\r?\n/).slice(first - 1, line + LINES_AROUND);
  return lines
    .map((written, index) => {
      const text = written.replaceAll('\t', ' ');
      const shown = text.length > room ? `${text.slice(0, room - 1)}…` : text;
      const caret = first + index === line ? `${'|'.padStart(8)}${'^'.padStart(column + 1)}\n` : '';
      return `${`${String(first + index).padStart(7)}| ${shown}`.trimEnd()}\n${caret}`;
    })
    .join('');
}

function centred(title: string): string {
  const left = '⎯'.repeat(Math.floor((RULE_WIDTH - title.length) / 2));
  return (left + title).padEnd(RULE_WIDTH, '⎯');
}
