/** Recognises test commands from their text alone, so that it also works on other agents' logs. */
import { bareCommand, scriptOf, segmentsOf, type Segment } from './command-line.ts';

const RUNNERS = [
  /(?:npm|pnpm|yarn|bun)(?: (?:--prefix|--filter|--cwd|--workspace|workspace|-[wCF]) \S+| -\S+)* (?:run(?:-script)? (?:-\S+ )*)?(?:t|(?:\S+:)?tests?(?:[:-]\S+)?)/,
  /vitest(?! list)|jest|mocha|pytest|tox|ctest|rspec|node --test|cargo nextest/,
  /python[\d.]*(?: -[WX] \S+| -\S+)* (?:-m ?(?:pytest|unittest)|manage\.py test)/,
  /(?:go|cargo|deno|dotnet|playwright|(?:\.\/)?(?:mvn|gradle)w?)(?: [-+]\S+| clean)* test/,
  /make(?: \S+)*? (?:check|\S*tests?(?:[-_]\S+)?)/,
];
const RUNNER = new RegExp(`^(?:${RUNNERS.map(({ source }) => source).join('|')})(?: |$)`);
const NAMED_LIKE_A_TEST = /(?:^|[^a-z]|run)(?:tests?|spec)(?![a-z])/i;
/** Questions to a runner, syntax checks, and the shell's own `test`. */
const RUNS_NOTHING =
  /(?: (?:--version|--help|--collect-only|--co|--fixtures|--markers|--listTests|--no-run)|^(?:\w*sh -n|node --check|(?:\/usr)?\/bin\/test))(?: |$)/;

/** The runner's own arguments, or `null` if the command runs no tests. */
export function testArguments(segment: Pick<Segment, 'words'>): string[] | null {
  const command = bareCommand(segment);
  const script = scriptOf(command);
  const name = script?.path.split('/').at(-1) ?? '';
  const start = RUNNER.exec(command)?.[0] ?? (NAMED_LIKE_A_TEST.test(name) ? script?.start : undefined);
  if (start === undefined || RUNS_NOTHING.test(command)) return null;
  return command.slice(start.length).split(' ').filter(Boolean);
}

/** `python -O` leaves out every `assert`, so a test that is a plain script can no longer fail. */
export function dropsAssertions(segment: Pick<Segment, 'words'>): boolean {
  const command = bareCommand(segment);
  const optimized =
    /^python[\d.]*(?: -\w+)* -[A-Za-z]*O/.test(command) ||
    segment.words.some((word) => /^PYTHONOPTIMIZE=[^0]/.test(word));
  return optimized && scriptOf(command)?.path.endsWith('.py') === true && testArguments(segment) !== null;
}

export function runsTests(line: string): boolean {
  return segmentsOf(line).some((segment) => testArguments(segment) !== null);
}
