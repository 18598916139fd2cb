import { segmentsOf, stashMoveOf, type Segment } from '../../core/tools/command-line.ts';
import { testArguments } from '../../core/tools/test-commands.ts';

export type Mask = '|' | '||' | ';' | '&';

const text = (segment: Segment | undefined): string => segment?.words.join(' ') ?? '';
const readsExitCode = (segment: Segment | undefined): boolean =>
  /\$\?|PIPESTATUS|LASTEXITCODE/.test(text(segment));
const failsAgain = (segment: Segment): boolean => /^(?:false$|(?:exit|return)(?! 0$)\b)/.test(text(segment));

export function printsExitCode(line: string): boolean {
  return segmentsOf(line).some(readsExitCode);
}

/** In `git stash; npm test; git stash pop` the tests are expected to fail, and the work must come back even so. */
export function looksAtBaseline(line: string): boolean {
  const parts = segmentsOf(line).flatMap((segment) =>
    testArguments(segment) ? ['tests'] : (stashMoveOf(text(segment)) ?? []),
  );
  return parts.length === 3 && parts[0] === 'set_aside' && parts[1] === 'tests' && parts[2] !== 'tests';
}

/** The operator that would hide the failure of a test command in this line, if one would. */
export function maskOf(line: string): Mask | null {
  const segments = segmentsOf(line);
  for (const [at, segment] of segments.entries()) {
    const mask = testArguments(segment) && maskAfter(segments, at);
    if (mask) return mask;
  }
  return null;
}

/** Whether a check could exit 0 although what it runs has failed. */
export function hidesFailure(line: string): boolean {
  const segments = segmentsOf(line);
  const last = segments.length - 1;
  const endsWell = /^(?:true|:|exit 0|(?:echo|printf)\b.*)$/.test(text(segments[last]));
  return maskOf(line) !== null || (endsWell && (last === 0 || maskAfter(segments, last - 1) !== null));
}

function isSet(earlier: readonly Segment[], option: RegExp): boolean {
  const setting = earlier.map(text).findLast((command) => command.startsWith('set ') && option.test(command));
  return setting !== undefined && option.exec(setting)?.[1] === '-';
}

/** Follows a failure at `start` along the line, to where it is read, kept or lost. */
function maskAfter(segments: readonly Segment[], start: number): Mask | null {
  const earlier = segments.slice(0, start);
  const pipefail = isSet(earlier, / ([-+])\w*o pipefail/);
  let errexit = isSet(earlier, / ([-+])(?:[a-df-z]*e|o errexit)/);

  for (const [offset, { joiner }] of segments.slice(start).entries()) {
    const rest = segments.slice(start + offset + 1);
    if (joiner === '&') return rest.some((next) => /^wait \S/.test(text(next))) ? null : '&';
    if (rest.length === 0) return null;
    if (joiner === '|' && !pipefail && !rest.some((next) => text(next).includes('PIPESTATUS'))) return '|';
    if (joiner === '||') return readsExitCode(rest[0]) || rest.slice(0, 3).some(failsAgain) ? null : '||';
    // `set -e` does not stop at a failure on the left of `&&`.
    if (joiner === '&&') errexit = false;
    if (joiner === ';') return errexit || segments[start]?.tested || readsExitCode(rest[0]) ? null : ';';
  }
  return null;
}
