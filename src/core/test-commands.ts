/** Recognises test commands from their text alone, so that it also works on other agents' logs. */

export interface Segment {
  /** One simple command, without quotes, redirections or leading keywords. */
  words: string[];
  /** What follows it: `|`, `||`, `&&`, `&`, `;` (also for a newline), or nothing. */
  joiner: string;
  /** It is the condition of an `if`, `while` or `until`, which reads its exit code. */
  tested: boolean;
}

const HEREDOC = /(<<-?\s*(['"]?)(\w+)\2[^\n]*)\n[^]*?^\s*\3$/gm;
const TOKEN =
  /#[^\n]*|\d*(?:&>>?|[<>]+&?)-?|\|\||&&|\|&?|[;&\n()]|(?:"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]|[^\s"'\\|&;()<>])+/g;
const KEYWORDS = ['if', 'elif', 'while', 'until', 'then', 'else', 'do', '!', '{', '}', 'fi', 'done'];

/** A rough split of a command line. It is never used to decide what may run. */
export function segmentsOf(line: string): Segment[] {
  const segments: Segment[] = [];
  let open: Segment = { words: [], joiner: '', tested: false };
  let redirected = false;
  for (const [token] of line.replace(HEREDOC, '$1').replaceAll('\\\n', ' ').matchAll(TOKEN)) {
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
  const inner = segmentsOf(args[script] ?? '');
  return [
    options,
    ...inner.map((part, at) => (at === inner.length - 1 ? { ...part, joiner: segment.joiner } : part)),
  ];
}

const LAUNCHER =
  /^(?:(?:\w+=\S*|env|time|sudo|exec|npx(?: -\S+)*|bunx|timeout(?: -\S+)* \S+|(?:uv|poetry|pipenv) run|(?:pnpm|npm|bundle) exec|(?:yarn|pnpm)(?= (?:vitest|jest))) )*(?:\S*\/(?=(?:vitest|jest|pytest|python[\d.]*)\b(?!\S)))?/;
const RUNNERS = [
  /(?:npm|pnpm|yarn|bun)(?: (?:--prefix|--filter|--cwd|--workspace|workspace|-[wCF]) \S+| -\S+)* (?:run(?:-script)? (?:-\S+ )*)?(?:t|(?:\S+:)?tests?(?:[:-]\S+)?)/,
  /vitest(?! list)|jest|mocha|pytest|tox|ctest|rspec|node --test|cargo nextest/,
  /python[\d.]*(?: -\w+)* (?:-m (?:pytest|unittest)|manage\.py test)/,
  /(?:go|cargo|deno|dotnet|playwright|(?:\.\/)?(?:mvn|gradle)w?)(?: [-+]\S+| clean)* test/,
  /make(?: \S+)*? (?:check|\S*tests?(?:[-_]\S+)?)/,
];
const RUNNER = new RegExp(`^(?:${RUNNERS.map(({ source }) => source).join('|')})(?: |$)`);
const SCRIPT =
  /^(?:(?:(?:ba|z)?sh|node|tsx|python[\d.]*|ruby)(?: -[^\scem]\S*| -e(?= \S+\.sh))* (\S+)|(\S*\/\S+))/;
const NAMED_LIKE_A_TEST = /(?:^|[^a-z]|run)(?:tests?|spec)(?![a-z])/i;
/** Questions to a runner, syntax checks, and the shell's own `test`. */
const RUNS_NOTHING =
  /(?: (?:--version|--help|--collect-only|--listTests|--no-run)|^(?:\w*sh -n|node --check|(?:\/usr)?\/bin\/test))(?: |$)/;

/** The runner's own arguments, or `null` if the command runs no tests. */
export function testArguments({ words }: Pick<Segment, 'words'>): string[] | null {
  const command = words.join(' ').replace(LAUNCHER, '');
  const script = SCRIPT.exec(command);
  const name = (script?.[1] ?? script?.[2])?.split('/').at(-1) ?? '';
  const start = RUNNER.exec(command) ?? (NAMED_LIKE_A_TEST.test(name) ? script : null);
  if (!start || RUNS_NOTHING.test(command)) return null;
  return command.slice(start[0].length).split(' ').filter(Boolean);
}

export function runsTests(line: string): boolean {
  return segmentsOf(line).some((segment) => testArguments(segment) !== null);
}
