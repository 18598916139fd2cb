import type { Output } from '../program.ts';
import { Failure } from '../shell/commands/command.ts';
import { takeFlag, withPathsMarked } from './arguments.ts';
import { asLines, linesOf, type Invocation } from './invocation.ts';

/** `git diff`, with the options that turn it into a check. */
export async function diff(invocation: Invocation): Promise<Output> {
  const [quiet, withoutQuiet] = takeFlag(await withPathsMarked(invocation), '', '--quiet');
  const [wantsCode, withoutCode] = takeFlag(withoutQuiet, '', '--exit-code');
  const [checks, args] = takeFlag(withoutCode, '', '--check');
  const output = await changes(invocation, args);
  if (output.exitCode !== 0) return output;
  const differs = (quiet || wantsCode) && output.stdout !== '' ? 1 : 0;
  const stdout = checks ? whitespaceProblems(output.stdout) : output.stdout;
  return { ...output, stdout: quiet ? '' : stdout, exitCode: differs + (checks && stdout !== '' ? 2 : 0) };
}

/** Adds `-p`, `-z` and `--diff-filter`, which just-git lacks. */
async function changes({ library }: Invocation, given: string[]): Promise<Output> {
  const [patch, withoutPatch] = takeFlag(given, '', '-p', '-u', '--patch');
  const filter = given.findLast((arg) => arg.startsWith('--diff-filter='));
  const [nulls, args] = takeFlag(
    withoutPatch.filter((arg) => arg !== filter),
    '',
    '-z',
  );
  const [namesOnly, rest] = takeFlag(args, '', '--name-only');
  if (filter === undefined && !nulls) {
    const output = await library(['diff', ...args]);
    const [summarised, plain] = takeFlag(args, '', '--stat', '--shortstat', '--numstat');
    if (!patch || !summarised || output.stdout === '') return output;
    return { ...output, stdout: `${output.stdout}\n${(await library(['diff', ...plain])).stdout}` };
  }
  if (!namesOnly && !args.includes('--name-status'))
    throw new Failure('-z and --diff-filter need --name-only or --name-status here', 129);
  const letters = filter?.split('=')[1] ?? '';
  // A capital letter selects a kind of change, and a small one leaves it out.
  const isWanted = (kind: string): boolean =>
    !letters.includes(kind.toLowerCase()) && (letters.includes(kind) || !/[A-Z]/.test(letters));
  const output = await library(['diff', ...(namesOnly ? ['--name-status'] : []), ...rest]);
  const lines = linesOf(output.stdout)
    .filter((line) => isWanted(line.charAt(0)))
    .map((line) => (namesOnly ? line.slice(line.lastIndexOf('\t') + 1) : line));
  return { ...output, stdout: nulls ? asLines(lines).replace(/[\t\n]/g, '\0') : asLines(lines) };
}

function whitespaceProblems(patch: string): string {
  return patch
    .split(/^diff --git /m)
    .flatMap((section) => {
      const file = /^\+\+\+ b\/(.*)$/m.exec(section)?.[1] ?? '';
      const [, ...hunks] = section.split(/^@@ -\S+ \+/m);
      return hunks.map((hunk) => problemsInHunk(file, hunk));
    })
    .join('');
}

/** `hunk` begins at the number of its first new line. */
function problemsInHunk(file: string, hunk: string): string {
  const lines = hunk
    .split('\n')
    .slice(1)
    .filter((line) => /^[ +]/.test(line));
  const first = Number.parseInt(hunk, 10);
  const problems = lines.map((line, index) => {
    if (!line.startsWith('+')) return '';
    if (/^\+([<=>])\1{6}( |$)/.test(line)) return `${file}:${first + index}: leftover conflict marker\n`;
    const found = [
      /[ \t\r]$/.test(line) && 'trailing whitespace',
      /^\+\s* \t/.test(line) && 'space before tab in indent',
    ].filter(Boolean);
    return found.length > 0 ? `${file}:${first + index}: ${found.join(', ')}.\n${line}\n` : '';
  });
  // A hunk with no context after it reaches the end of the file.
  const firstBlank = lines.findLastIndex((line) => !/^\+\s*$/.test(line)) + 1;
  if (firstBlank < lines.length) problems.push(`${file}:${first + firstBlank}: new blank line at EOF.\n`);
  return problems.join('');
}
