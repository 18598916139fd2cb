/** What a command line spells out that it does to files, in order. What a script does inside is not known. */
import type { CallResult } from '../../core/tools/calls.ts';
import { segmentsOf, type Segment } from '../../core/tools/command-line.ts';
import { replaceHeredocs } from '../../core/tools/heredocs.ts';
import { testArguments } from '../../core/tools/test-commands.ts';
import type { Edit, Effect } from './edit.ts';
import { gitEffect, withoutGitOptions } from './in-git.ts';

const MAY_WRITE = /\b(?:sed|perl|tee|rm|mv|cp|touch|git|patch)\b|>/;
const REDIRECT = /"[^"]*"|'[^']*'|(?<![\d&=-])(>>?)\s*("[^"]+"|'[^']+'|[^\s"'&|;<>()]+)/g;
/** Splitting a line drops its redirections and here-documents. So each is first replaced by such a word. */
const PLACEHOLDER = /^\uE000(\d+)$/;
/** Where no test runner is named, one of these may run tests all the same. */
const RUNS_CODE = /^(?:node|python[\d.]*|(?:ba|z)?sh|npm|npx|pnpm|yarn|bun|deno|make|ruby|\S*\/\S+)$/;

interface Command extends Segment {
  redirections: Edit[];
  /** Its here-document. */
  input: string | null;
}

export function effectsOfCommand(line: string, { status, stdout }: CallResult): Effect[] {
  if (!MAY_WRITE.test(line)) return [];
  const commands = commandsIn(line);
  const runner = commands.findLastIndex((command) => testArguments(command) !== null);
  const tester = runner >= 0 ? runner : commands.findLastIndex(({ words }) => RUNS_CODE.test(words[0] ?? ''));
  // `npm test | tee report.txt` writes while the tests run, and not after them.
  const testsAt = tester < 0 ? -1 : commands.findIndex(({ joiner }, at) => at >= tester && joiner !== '|');
  // When such a line fails, its tests are the likely cause, and `&&` has kept the rest from running.
  const stoppedAtTests =
    status === 'error' &&
    runner >= 0 &&
    testsAt >= 0 &&
    commands.slice(testsAt, -1).every(({ joiner }) => joiner === '&&' || joiner === '|');

  return commands.slice(0, stoppedAtTests ? testsAt + 1 : undefined).flatMap((command, at): Effect[] => {
    // Git changes nothing when it fails, unless it has left a conflict.
    const gitFailed = status === 'error' && at === commands.length - 1 && !stdout.includes('CONFLICT');
    const effects =
      command.words[0] === 'git'
        ? [
            ...(reportsOnly(command) ? [] : command.redirections),
            ...(gitFailed ? [] : effectsOfGit(command.words.slice(1), stdout)),
          ]
        : editsOf(command, commands[at - 1]);
    return at === testsAt ? [...effects, { kind: 'tests' }] : effects;
  });
}

function commandsIn(line: string): Command[] {
  const replaced: (Edit | string)[] = [];
  const placeholder = (part: Edit | string): string => ` \uE000${replaced.push(part) - 1} `;
  const plain = replaceHeredocs(line, placeholder).replace(
    REDIRECT,
    (match, sign?: string, target?: string) => {
      const path = target?.replace(/^["']|["']$/g, '');
      if (path === undefined) return match;
      return placeholder(sign === '>' ? { path, kind: 'write', text: null } : { path, kind: 'touch' });
    },
  );
  return segmentsOf(plain).map((segment) => {
    const parts = segment.words.flatMap((word) => replaced[Number(PLACEHOLDER.exec(word)?.[1])] ?? []);
    return {
      ...segment,
      words: segment.words.filter((word) => !PLACEHOLDER.test(word)),
      redirections: parts.filter((part) => typeof part !== 'string'),
      input: parts.find((part) => typeof part === 'string') ?? null,
    };
  });
}

/** A diff that is saved, under whatever name, is no part of the project. */
const reportsOnly = ({ words }: Command): boolean =>
  /^(?:diff|format-patch|status|log)$/.test(withoutGitOptions(words.slice(1))[0] ?? '');

function effectsOfGit(given: readonly string[], output: string): Effect[] {
  const args = withoutGitOptions(given);
  if (args[0] === 'rm' || args[0] === 'mv') return args.includes('--cached') ? [] : editsBy(args);
  const effect = gitEffect(args, output);
  return effect ? [effect] : [];
}

/** `cat` and `tee` write a here-document as it stands, so there the new text is known. */
function editsOf({ words, redirections, input }: Command, previous: Command | undefined): Edit[] {
  const piped = previous?.joiner === '|' && previous.words.join(' ') === 'cat' ? previous.input : null;
  const text = words[0] === 'tee' || words.join(' ') === 'cat' ? (input ?? piped) : null;
  return [...redirections, ...editsBy(words)].map((edit) =>
    edit.kind === 'write' ? { ...edit, text } : edit,
  );
}

function editsBy([program, ...args]: readonly string[]): Edit[] {
  const operands = args.filter((arg) => arg !== '' && !arg.startsWith('-'));
  const created = (path: string): Edit => ({ path, kind: 'create', text: null });
  switch (program) {
    case 'sed':
    case 'perl': {
      if (!args.some((arg) => /^(?:-[a-zE0]{0,3}i(?:[a-z]?|\..*)|--in-place.*)$/.test(arg))) return [];
      const firstFile = Math.max(1, args.filter((arg) => arg === '-e').length);
      return operands
        .slice(firstFile)
        .flatMap((path) => operands.slice(0, firstFile).flatMap((script) => substitution(path, script)));
    }
    case 'tee':
      return operands.map((path) =>
        args.includes('-a') ? { path, kind: 'touch' } : { path, kind: 'write', text: null },
      );
    case 'rm':
      return operands.map((path) => ({ path, kind: 'delete' }));
    case 'touch':
      return operands.map(created);
    case 'cp':
    case 'mv':
      return operands.slice(1).slice(-1).map(created);
    case 'patch':
      return [{ path: '', kind: 'touch' }];
    default:
      return [];
  }
}

const SUBSTITUTE =
  /^(?:[\d,$]*|\/[^/]*\/(?:,\/[^/]*\/)?) *s([^\w\s\\])((?:\\.|(?!\1)[^\\])*)\1((?:\\.|(?!\1)[^\\])*)\1/;

function substitution(path: string, script: string): Edit[] {
  const [, , pattern, replacement] = SUBSTITUTE.exec(script.slice(0, 2000)) ?? [];
  const deleted = /^\/((?:\\.|[^\\/])+)\/d$/.exec(script.slice(0, 2000))?.[1];
  if (deleted !== undefined) return [{ path, kind: 'replace', before: completed(deleted), after: '' }];
  // With a back-reference, the new text depends on lines that the log does not show.
  if (pattern === undefined || replacement === undefined || /\\\d|\$\d/.test(replacement))
    return [{ path, kind: 'touch' }];
  const after = replacement.replace(/(?<!\\)&/g, () => pattern);
  return pattern === after
    ? []
    : [{ path, kind: 'replace', before: completed(pattern), after: completed(after) }];
}

/** A substitution names a piece of a line. With `…` for the rest, an assertion in it can be recognised. */
function completed(piece: string): string {
  const text = piece
    .replaceAll('.*', '…')
    .replace(/\\(.)/g, '$1')
    .replace(/^\^|\$$/g, '');
  const whole = /^\)?\.?(?:not\.)?to[A-Z]/.test(text) ? `expect(…).${text.replace(/^\)?\.?/, '')}` : text;
  return /\b(?:assert\w*|expect|to[A-Z]\w*)\(?$/.test(whole) ? whole.replace(/\(?$/, '(…)') : whole;
}
