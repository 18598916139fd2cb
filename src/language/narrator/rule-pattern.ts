import type { Rule } from '../../core/policy/rules.ts';
import { code } from '../rich.ts';
import type { Words } from '../words.ts';

const MOST_SPELLED_OUT = 6;

/** The commands that a rule matches. Alternatives are joined by a word, since `|` would read as a pipe. */
export function patternPhrase(pattern: Rule['pattern'], w: Words, tail = ''): string {
  const { or } = w.panels.rules;
  if (pattern.reduce((count, choices) => count * choices.length, 1) > MOST_SPELLED_OUT) {
    const words = pattern.map((choices) =>
      choices.length > 1 ? `(${or(choices.map(code))})` : choices.map(code).join(''),
    );
    return words.join(' ') + tail;
  }
  const commands = pattern.reduce<string[][]>(
    (starts, choices) => starts.flatMap((start) => choices.map((word) => [...start, word])),
    [[]],
  );
  return or(commands.map((words) => code(words.join(' ') + tail)));
}
