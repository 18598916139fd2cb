/** Reads a command line from its text alone, so that it also works on other agents' logs. */
import { replaceHeredocs } from './heredocs.ts';

export interface Segment {
  /** One simple command, without quotes, redirections or leading keywords. */
  words: string[];
  /** What follows it: `|`, `||`, `&&`, `&`, `;` (also for a newline), or nothing. */
  joiner: string;
  /** It is the condition of an `if`, `while` or `until`, which reads its exit code. */
  tested: boolean;
}

const TOKEN =
  /#[^\n]*|\d*(?:&>>?|[<>]+&?)-?|\|\||&&|\|&?|[;&\n()]|(?:"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]|[^\s"'\\|&;()<>])+/g;
const KEYWORDS = ['if', 'elif', 'while', 'until', 'then', 'else', 'do', '!', '{', '}', 'fi', 'done'];

/** Several readers ask about one line in a row, so the last answer is kept. */
let latest: { line: string; segments: readonly Segment[] } = { line: '', segments: [] };

/** A rough split of a command line. It is never used to decide what may run. */
export function segmentsOf(line: string): readonly Segment[] {
  if (latest.line !== line) latest = { line, segments: split(line) };
  return latest.segments;
}

function split(line: string): Segment[] {
  const segments: Segment[] = [];
  let open: Segment = { words: [], joiner: '', tested: false };
  let redirected = false;
  for (const [token] of replaceHeredocs(line, () => '<<EOF')
    .replaceAll('\\\n', ' ')
    .matchAll(TOKEN)) {
    if (token.startsWith('#')) continue;
    if (/^\d*&?[<>]/.test(token)) redirected = true;
    else if (/^[|&;\n()]/.test(token)) {
      if (open.words.length > 0) segments.push(open);
      const last = segments.at(-1);
      if (last?.joiner === '' && !/[()]/.test(token))
        last.joiner = token.replace('\n', ';').replace('|&', '|');
      open = { words: [], joiner: '', tested: false };
    } else if (redirected) redirected = false;
    else if (open.words.length === 0 && KEYWORDS.includes(token))
      open.tested ||= /if|while|until/.test(token);
    else open.words.push(token.replace(/"((?:[^"\\]|\\[^])*)"|'([^']*)'/g, '$1$2'));
  }
  return (open.words.length > 0 ? [...segments, open] : segments).flatMap(unwrapShell);
}

function unwrapShell(segment: Segment): Segment[] {
  const [program = '', ...args] = segment.words;
  const script = args.findIndex((arg) => /^-\w*c$/.test(arg)) + 1;
  if (!/(?:^|\/)(?:ba|z)?sh$/.test(program) || script === 0) return [segment];
  const options: Segment = { words: ['set', ...args.slice(0, script)], joiner: '&&', tested: false };
  const inner = split(args[script] ?? '');
  return [
    options,
    ...inner.map((part, at) => (at === inner.length - 1 ? { ...part, joiner: segment.joiner } : part)),
  ];
}

const LAUNCHER =
  /^(?:(?:\w+=\S*|env|time|sudo|exec|npx(?: -\S+)*|bunx|timeout(?: -\S+)* \S+|(?:uv|poetry|pipenv) run|(?:pnpm|npm|bundle) exec|(?:yarn|pnpm)(?= (?:vitest|jest))) )*(?:\S*\/(?=(?:vitest|jest|pytest|python[\d.]*)\b(?!\S)))?/;

/** A simple command as one string, without what only launches it: `npx`, `env`, `timeout 60`. */
export const bareCommand = ({ words }: Pick<Segment, 'words'>): string =>
  words.join(' ').replace(LAUNCHER, '');

const SCRIPT =
  /^(?:(?:(?:ba|z)?sh|node|tsx|python[\d.]*|ruby)(?: -[^\scem]\S*| -e(?= \S+\.sh))* (\S+)|(\S*\/\S+))/;

/** The file that a bare command runs, and the words that start it. */
export function scriptOf(command: string): { path: string; start: string } | null {
  const [start, interpreted, direct] = SCRIPT.exec(command) ?? [];
  return start === undefined ? null : { path: interpreted ?? direct ?? '', start };
}

export type StashMove = 'set_aside' | 'taken_up';

/**
 * Whether the line's last `git stash` sets the work aside or restores it. Switching branch also counts as
 * setting it aside.
 */
export function stashMoveOf(line: string): StashMove | null {
  const moves = segmentsOf(line).flatMap((segment): StashMove[] => {
    const git = /^git(?: -[Cc] \S+| -\S+)* ([^]*)/.exec(bareCommand(segment))?.[1] ?? '';
    if (/^(?:switch(?: -[^cC]\S*)* [^\s]+|checkout(?: -[qf])* [^\s.]+)$/.test(git)) return ['set_aside'];
    const stash = /^stash(?: (\S+)|$)/.exec(git);
    const action = stash?.[1] ?? '';
    if (!stash || ['list', 'show', 'drop', 'clear'].includes(action)) return [];
    return [action === 'pop' || action === 'apply' ? 'taken_up' : 'set_aside'];
  });
  return moves.at(-1) ?? null;
}
