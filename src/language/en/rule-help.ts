import { rules } from './problems/rules.ts';

/** The help under a field in which the learner types command rules. */
export const ruleHelp = {
  atLine: (line: number, message: string): string => `Line ${line}: ${message}`,
  mistakes: rules,
  howTo:
    'Write one rule a line, or none. This one forbids commands that start with “git push”. The decision may also be "prompt", to ask first, or "allow".',
  example: 'Here is a rule that works:',
  didYouMean: 'Did you mean this?',
  thisForbids: 'This rule would forbid it:',
  use: 'Use this rule',
  write: { forbidden: 'Forbid it', prompt: 'Ask first', allow: 'Allow it' },
};
