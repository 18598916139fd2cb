/** How a command says that it is not simulated, where the real one would have worked. */
import type { Output } from '../../program.ts';
import { Failure } from './command.ts';

const NOTICE = /not supported here|not simulated/;
const MOST_PER_COMMAND = 3;

/** `what` names the feature, as in `the format %Z`. */
export function unsupported(what: string, exitCode = 1): Failure {
  return new Failure(`${what} is not supported here`, exitCode);
}

export function unsupportedNoticesIn(stderr: string): string[] {
  const lines = NOTICE.test(stderr) ? stderr.split('\n').filter((line) => NOTICE.test(line)) : [];
  return lines.slice(0, MOST_PER_COMMAND).map((line) => line.replace(/^bash: /, ''));
}

/** just-bash calls an option invalid when it merely lacks it. */
export function asUnsupported(stderr: string): string {
  return stderr.replace(
    /^(\w+): (?:invalid option -- '(.*)'|unrecognized option '-(.*)')$/m,
    "$1: option '-$2$3' is not supported here",
  );
}

/** Repeats each notice that something is not simulated, if `2>/dev/null` or a pipe hid it. */
export function withHiddenNotices(output: Output, notices: Iterable<string>): Output {
  const hidden = [...notices].filter(
    (line) => !output.stderr.includes(line) && !output.stdout.includes(line),
  );
  return { ...output, stderr: output.stderr + hidden.map((line) => `${line}\n`).join('') };
}
