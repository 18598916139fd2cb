import { code } from '../rich.ts';

/** What is wrong with a command rule that the learner has typed. Each fault is given the line as written. */
export const ruleHelp = {
  atLine: (line: number, message: string): string => `Line ${line}: ${message}`,
  faults: {
    notARule: (line: string): string =>
      `${code(line)} is not a rule yet. A rule lists the first words of a command, and says what the harness does with a command that starts with them.`,
    name: (_line: string): string => `Every rule here must start with ${code('prefix_rule(')}.`,
    quotes: (_line: string): string =>
      `Put each word between straight quotes, as in ${code('"git"')}. Curly quotes do not work.`,
    punctuation: (_line: string): string =>
      'A comma or a closing bracket is missing. Put a comma between the items, and close every bracket.',
    pattern: (_line: string): string =>
      `A rule needs a pattern with at least one word, as in ${code('pattern=["git", "push"]')}.`,
    brackets: (_line: string): string =>
      `A list of words goes in square brackets, as in ${code('["git", "push"]')}. A decision or a justification has none.`,
    argument: (_line: string): string =>
      `A rule can have only these parts, each named and given once: ${code('pattern')}, ${code('decision')}, ${code('justification')}, ${code('match')} and ${code('not_match')}.`,
    decision: (_line: string): string =>
      `The decision must be ${code('"allow"')}, ${code('"prompt"')} (ask first) or ${code('"forbidden"')}.`,
    justification: (_line: string): string => 'The justification is blank. Write a reason, or remove it.',
    example: (_line: string): string =>
      `An example does not fit. Each one must be a whole command. Those under ${code('match')} must start with the pattern, and those under ${code('not_match')} must not.`,
    spaces: (_line: string): string =>
      'This rule will never match, since it has several words between one pair of quotes. Give each word its own quotes.',
  },
  example: 'Here is a rule that works:',
  didYouMean: 'Did you mean this?',
  thisForbids: 'This rule would forbid it:',
  use: 'Use this rule',
  write: { forbidden: 'Forbid it', prompt: 'Ask first', allow: 'Allow it' },
};
