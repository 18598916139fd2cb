/** Mistakes in command rules, whether an author wrote them in a scenario or a learner typed them in the player. */
import { quote, type Suggestion } from '../../quoting.ts';
import { anyOf, suggest } from './phrases.ts';

/** The rest of the line where reading stopped, or `null` at the end of the rules. */
export interface Found {
  found: string | null;
}

const expected = (what: string, found: string | null): string =>
  `Expected ${what}, but found ${found === null ? 'the end of the rules' : quote(found)}.`;

export const rules = {
  notARule: ({ written }: { written: string }): string =>
    `${quote(written)} is not a rule yet. A rule lists the first words of a command, and says what the harness does with a command that starts with them, as in \`prefix_rule(pattern=["git", "push"], decision="forbidden")\`.`,

  codeInRules: ({ found }: Found): string =>
    `${expected('`(`', found)} Only calls with literal arguments are supported, not variables or loops.`,
  stringExpected: ({ found }: Found): string =>
    `${expected('a string', found)} Write each word in straight quotes, and close them, as in \`"git"\`.`,
  commaExpected: ({ closer, found }: Found & { closer: string }): string =>
    `${expected(`a comma or a closing \`${closer}\``, found)} Add it here, or replace a full-width one.`,

  hostExecutableRule:
    '`host_executable` is not supported in the simulation. Remove it: here an absolute path always falls back to the rules for its base name.',
  networkRule:
    '`network_rule` is not supported in the simulation. List the allowed domains under `settings.network` instead.',
  unknownFunction: ({ name, suggestion }: { name: string; suggestion: Suggestion }): string =>
    `Unknown function ${quote(name)}. ${suggest(suggestion)}`,
  unnamedArgument: ({ names }: { names: readonly string[] }): string =>
    `Name this argument: ${anyOf(names)}.`,
  unknownArgument: ({ name, suggestion }: { name: string; suggestion: Suggestion }): string =>
    `Unknown argument ${quote(name)}. ${suggest(suggestion)}`,
  repeatedArgument: ({ name }: { name: string }): string => `${quote(name)} is given twice. Keep one.`,

  noPattern: 'This rule has no pattern. Add one, such as `pattern=["git", "push"]`.',
  emptyPattern: 'The pattern is empty. Give it at least one word.',
  emptyAlternatives: 'The list of alternatives is empty. Give it at least one word.',
  listForString: 'A string belongs here, not a list. Remove the brackets.',
  stringForList: 'A list belongs here, such as `["git", "push"]`. Add the brackets.',
  unknownDecision: ({ written }: { written: string }): string =>
    `Unknown decision ${quote(written)}. Use \`allow\`, \`prompt\` or \`forbidden\`.`,
  blankJustification: 'The justification is blank. Write a reason, or remove it.',

  emptyExample: 'This example is empty. Write a command, or remove it.',
  unclosedExample: 'A quote in this example is never closed. Close it.',
  exampleMatches: ({ command }: { command: string }): string =>
    `The example ${quote(command)} is under \`not_match\`, but the pattern matches it. Mend the pattern or the example.`,
  exampleDoesNotMatch: ({ command }: { command: string }): string =>
    `The example ${quote(command)} is under \`match\`, but the pattern does not match it. Mend the pattern or the example.`,

  /** Only a warning, which the player gives: such a rule loads. */
  spacesInWord:
    'This rule will never match, since it has several words between one pair of quotes. Give each word its own quotes.',
};
