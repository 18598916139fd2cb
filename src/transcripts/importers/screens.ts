/** An agent that types into a terminal gets one screen for all the commands of a step. */
import { runsTests } from '../../core/tools/test-commands.ts';

/** A longer command may be wrapped on the screen. */
const ECHOED = 60;

/** Each command's share of the screen. `null` stands for a call that is no command. */
export function splitScreenByCommand(screen: string, commands: readonly (string | null)[]): string[] {
  const shares = commands.map(() => '');
  const isTest = (command: string | null): boolean => runsTests(command ?? '');
  // From the end, since the top of a screen may still show an earlier run of the same command.
  let rest = screen;
  let first = -1;
  for (const [at, command] of [...commands.entries()].toReversed()) {
    const start = command === null ? -1 : lastEcho(rest, command);
    if (start < 0 && isTest(command)) {
      first = -1;
      break;
    }
    if (start < 0) continue;
    shares[at] = rest.slice(start);
    rest = rest.slice(0, start);
    first = at;
  }
  if (first >= 0) return isTest(commands[0] ?? null) ? shares : shares.with(0, rest + (shares[0] ?? ''));

  // A screen that cannot be split is given to the test command, since warnings depend on it.
  const tests = commands.findLastIndex(isTest);
  const owner = tests >= 0 ? tests : Math.max(0, commands.findLastIndex(Boolean));
  return commands.map((_, at) => (at === owner ? screen : ''));
}

/** The start of the last line on which the command follows a prompt, or −1. */
function lastEcho(screen: string, command: string): number {
  const [line = ''] = command.slice(0, ECHOED).split('\n', 1);
  const at = Math.max(screen.lastIndexOf(`# ${line}`), screen.lastIndexOf(`$ ${line}`));
  return at < 0 ? -1 : screen.lastIndexOf('\n', at) + 1;
}
