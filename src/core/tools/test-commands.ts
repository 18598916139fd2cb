/** Recognises test commands from their text alone, so that it also works on other agents' logs. */
import { bareCommand, scriptOf, segmentsOf, type Segment } from './command-line.ts';

const RUNNERS = [
  /(?:npm|pnpm|yarn|bun)(?: (?:--prefix|--filter|--cwd|--workspace|workspace|-[wCF]) \S+| -\S+)* (?:run(?:-script)? (?:-\S+ )*)?(?:t|(?:\S+:)?tests?(?:[:-]\S+)?)/,
  /vitest(?! list)|jest|mocha|pytest|tox|ctest|rspec|node --test|cargo nextest/,
  /python[\d.]*(?: -\w+)* (?:-m (?:pytest|unittest)|manage\.py test)/,
  /(?:go|cargo|deno|dotnet|playwright|(?:\.\/)?(?:mvn|gradle)w?)(?: [-+]\S+| clean)* test/,
  /make(?: \S+)*? (?:check|\S*tests?(?:[-_]\S+)?)/,
];
const RUNNER = new RegExp(`^(?:${RUNNERS.map(({ source }) => source).join('|')})(?: |$)`);
const NAMED_LIKE_A_TEST = /(?:^|[^a-z]|run)(?:tests?|spec)(?![a-z])/i;
/** Questions to a runner, syntax checks, and the shell's own `test`. */
const RUNS_NOTHING =
  /(?: (?:--version|--help|--collect-only|--listTests|--no-run)|^(?:\w*sh -n|node --check|(?:\/usr)?\/bin\/test))(?: |$)/;

/** The runner's own arguments, or `null` if the command runs no tests. */
export function testArguments(segment: Pick<Segment, 'words'>): string[] | null {
  const command = bareCommand(segment);
  const script = scriptOf(command);
  const name = script?.path.split('/').at(-1) ?? '';
  const start = RUNNER.exec(command)?.[0] ?? (NAMED_LIKE_A_TEST.test(name) ? script?.start : undefined);
  if (start === undefined || RUNS_NOTHING.test(command)) return null;
  return command.slice(start.length).split(' ').filter(Boolean);
}

export function runsTests(line: string): boolean {
  return segmentsOf(line).some((segment) => testArguments(segment) !== null);
}
