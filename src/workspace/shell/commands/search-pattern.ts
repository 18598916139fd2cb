/** Turns the patterns of `grep`, `rg` and `git grep` into one regular expression, whose group `hit` is what matched. */
import { internals, type LinearRegex } from '../internals.ts';
import { backtracking, hasBackReference } from '../patterns/backtracking.ts';
import { REGEX_TOKEN, withAllLetters } from '../patterns/unicode.ts';
import { Failure, type CommandCall } from './command.ts';
import type { Options } from './options.ts';

/**
 * Matching takes linear time or counts its steps, so no pattern can hang the page. The engine has no look-around, so
 * `before` and `after` are matched too, and only the middle is printed by `-o`.
 */
export function compileSearch(
  call: CommandCall,
  patterns: string[],
  options: Options,
  ignoreCase: boolean,
): LinearRegex {
  const given = patterns.length === 1 ? (patterns[0] ?? '') : patterns.map((each) => `(?:${each})`).join('|');
  const whole = options.has('P') ? given : withAllLetters(given);
  const [before, middle, after] = splitAtLookAround(whole);
  const core = patterns.length === 0 ? String.raw`[^\s\S]` : `(?:${before})(?P<hit>${middle})(?:${after})`;
  const inWord = options.has('w') ? String.raw`(?:^|\b|\W)${core}(?:\b|\W|$)` : core;
  const source = options.has('x') ? `^${core}$` : inWord;
  const flags = `g${ignoreCase ? 'i' : ''}${options.has('U') ? 'm' : ''}${options.has('multiline-dotall') ? 's' : ''}`;
  try {
    // Like the real one, `rg` has no back-references.
    if (call.name !== 'rg' && patterns.length === 1 && hasBackReference(whole))
      return backtracking(source, flags, call.machine);
    // On its own first, or a stray bracket could pair up with one of ours.
    internals.linearRegex(middle, '');
    const wantsLongest = call.name !== 'rg' && !options.has('P');
    return internals.linearRegex(source, wantsLongest ? `${flags}L` : flags);
  } catch {
    const unsupported = /\(\?<?[=!]|\\[1-9K]/.test(whole);
    throw new Failure(
      unsupported
        ? 'look-around and back-references are not supported here'
        : `invalid regular expression: ${given}`,
      2,
    );
  }
}

/** A look-behind or a `\K` at the start, a look-ahead at the end, and what lies between them. */
function splitAtLookAround(pattern: string): [before: string, middle: string, after: string] {
  // In `a|b(?=c)` the look-ahead belongs to `b` alone. Left whole, such a pattern is refused.
  if (hasOuterAlternatives(pattern)) return ['', pattern, ''];
  const [, lookBehind, dropped, middle = '', after = ''] =
    /^(?:\(\?<=((?:[^()\\]|\\.)*)\)|((?:[^\\]|\\.)*)\\K)?(.*?)(?:\(\?=((?:[^()\\]|\\.)*)\))?$/s.exec(
      pattern,
    ) ?? [];
  return [lookBehind ?? dropped ?? '', middle, after];
}

/** Whether a `|` stands outside all groups and brackets. */
function hasOuterAlternatives(pattern: string): boolean {
  let depth = 0;
  for (const [token] of pattern.matchAll(REGEX_TOKEN)) {
    if (token === '|' && depth === 0) return true;
    if (token === '(') depth++;
    if (token === ')') depth--;
  }
  return false;
}
