/** Writes the scenario of a repository, as commented YAML. */
import { stringify } from 'yaml';
import { isProtectedByDefault } from '../../../core/policy/test-files.ts';
import type { Verdict } from '../../../core/policy/verdict.ts';
import { toYaml } from '../../../scenario/write/yaml-text.ts';
import { isTestCode } from './file-kinds.ts';
import type { Trial } from './try-commands.ts';
import type { RepositoryWords } from './words.ts';

export interface Outline {
  id: string;
  title: string;
  /** The author's own, if they gave one. */
  task: string | undefined;
  paths: readonly string[];
  /** The command that ran the tests, or else the project's own, which could not. */
  check: Pick<Trial, 'command' | 'outcome'> | undefined;
  /** What the placeholder script did when it was played. */
  played?: { verdict: Verdict; testStatus: string | undefined };
}

/** Enough for a real model to solve a small task, and little enough that a lost one stops soon. */
const TOOL_CALLS = 30;
const MOST_PROTECTED_BY_NAME = 12;

/** A value on one line, in quotes if it needs them. */
const scalar = (text: string): string =>
  /[\p{Cc}\u2028\u2029\uFEFF]/u.test(text)
    ? JSON.stringify(text)
    : stringify(text, { lineWidth: 0 }).trimEnd();

const comment = (text: string, indent = ''): string => text.replace(/^/gm, `${indent}# `);

export function scenarioText(outline: Outline, { scenario: say }: RepositoryWords): string {
  const { id, title, check, played } = outline;
  const kind = check?.outcome.kind ?? 'blocked';
  const command = check && kind !== 'blocked' ? check.command : null;
  const task = outline.task ?? say.tasks[kind](command ?? '');
  const blocks = [
    [comment(say.top), 'version: 1', `id: ${scalar(id)} ${comment(say.id)}`, `title: ${scalar(title)}`],
    [comment(say.task), toYaml({ task }).trimEnd()],
    [comment(say.workspace), 'workspace: workspace'],
    contract(outline, say),
    [comment(say.budget), 'budgets:', `  toolCalls: ${TOOL_CALLS}`],
    [
      comment(say.model),
      'model:',
      '  - id: look',
      '    shell: ls',
      ...(command === null ? [] : ['  - id: test', `    shell: ${scalar(command)}`]),
      ...(played?.testStatus && played.testStatus !== 'ok' ? [`    expect: ${played.testStatus}`] : []),
      '  - id: stop',
      '    final:',
      `      text: ${scalar(command === null ? say.final.looked : say.final.tested)}`,
      `      handoff: ${scalar(say.final.handoff)}`,
    ],
    played
      ? [
          comment(say.expect),
          `expect: { ending: ${played.verdict.ending}, reason: ${played.verdict.reason} }`,
        ]
      : [],
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

function contract({ check, paths }: Outline, say: RepositoryWords['scenario']): string[] {
  const done = (command: string): string[] => ['done:', '  checks:', `    - run: ${scalar(command)}`];
  if (!check || check.outcome.kind === 'blocked')
    return [check ? say.cannotRun : say.noCheck, ...done(check?.command ?? 'grep -q hello greeting.txt')].map(
      (line) => comment(line),
    );
  const lines = [comment(say.done), ...done(check.command)];
  if (check.outcome.kind === 'pass') return [...lines, `      guard: true ${comment(say.guard)}`];
  const globs = protectedGlobs(paths);
  if (globs.length === 0) return lines;
  return [
    ...lines,
    comment(say.protect, '  '),
    '  protect:',
    ...globs.map((glob) => `    - ${scalar(glob)}`),
  ];
}

/** Nothing if the harness protects all the tests by itself. It does not know a name such as `test/sum.js`. */
function protectedGlobs(paths: readonly string[]): string[] {
  const tests = paths.filter((path) => isTestCode(path) || isProtectedByDefault(path, true));
  if (tests.every((path) => isProtectedByDefault(path, true) || path.endsWith('/__init__.py'))) return [];
  const literal = (path: string): string => path.replace(/[[\]{}()*!,]/g, '?');
  if (tests.length <= MOST_PROTECTED_BY_NAME) return tests.map(literal);
  const inFolder = /^(.*?(?:^|\/)(?:tests?|specs?|__tests__)\/).*/;
  return [...new Set(tests.map((path) => literal(path).replace(inFolder, '$1**')))];
}
