import { matchRules, RULE_DECISIONS, type Rule } from '../../core/policy/rules.ts';
import { listWords, quote, suggest } from '../problem.ts';
import {
  readInvocations,
  RulesError,
  type Invocation,
  type Literal,
  type RuleFault,
} from './rules-syntax.ts';

export interface RulesProblem {
  /** Characters from the start of the text. */
  offset: number;
  fault: RuleFault;
  message: string;
}

const PARAMETERS = ['pattern', 'decision', 'match', 'not_match', 'justification'];
const UNSUPPORTED = new Map([
  ['host_executable', 'Remove it: here an absolute path always falls back to the rules for its base name.'],
  ['network_rule', 'List the allowed domains under `settings.network` instead.'],
]);

/** Reads the text of a `.rules` file, and tries each rule on its own examples. */
export function parseRules(text: string): { rules: Rule[]; problems: RulesProblem[] } {
  const rules: Rule[] = [];
  const problems: RulesProblem[] = [];
  const attempt = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      problems.push({ offset: error.offset, fault: error.fault, message: error.message });
    }
  };
  attempt(() => {
    for (const invocation of readInvocations(text)) attempt(() => rules.push(toRule(invocation)));
  });
  return { rules, problems };
}

function toRule(invocation: Invocation): Rule {
  const given = bindArguments(invocation);
  const pattern = given.get('pattern');
  if (pattern === undefined)
    throw new RulesError(
      invocation,
      'pattern',
      'This rule has no pattern. Add one, such as `pattern=["git", "push"]`.',
    );
  const rule: Rule = {
    pattern: filledList(pattern, 'pattern').map((word) =>
      typeof word.value === 'string' ? [word.value] : filledList(word, 'list of alternatives').map(stringOf),
    ),
    decision: decisionOf(given.get('decision')),
    justification: justificationOf(given.get('justification')),
  };
  tryExamples(rule, given.get('match'), true);
  tryExamples(rule, given.get('not_match'), false);
  return rule;
}

function bindArguments(invocation: Invocation): Map<string, Literal> {
  const instead = UNSUPPORTED.get(invocation.name);
  if (instead !== undefined)
    throw new RulesError(
      invocation,
      'name',
      `${quote(invocation.name)} is not supported in the simulation. ${instead}`,
    );
  if (invocation.name !== 'prefix_rule')
    throw new RulesError(
      invocation,
      'name',
      `Unknown function ${quote(invocation.name)}. ${suggest(invocation.name, ['prefix_rule'])}`,
    );

  const given = new Map<string, Literal>();
  for (const [position, argument] of invocation.args.entries()) {
    const name = argument.name ?? (position < 2 ? PARAMETERS[position] : undefined);
    if (name === undefined)
      throw new RulesError(argument, 'argument', `Name this argument: ${listWords(PARAMETERS)}.`);
    if (!PARAMETERS.includes(name))
      throw new RulesError(
        argument,
        'argument',
        `Unknown argument ${quote(name)}. ${suggest(name, PARAMETERS)}`,
      );
    if (given.has(name))
      throw new RulesError(argument, 'argument', `${quote(name)} is given twice. Keep one.`);
    given.set(name, argument.literal);
  }
  return given;
}

function decisionOf(literal: Literal | undefined): Rule['decision'] {
  if (literal === undefined) return 'allow';
  const written = stringOf(literal);
  const decision = RULE_DECISIONS.find((known) => known === written);
  if (decision !== undefined) return decision;
  throw new RulesError(
    literal,
    'decision',
    `Unknown decision ${quote(written)}. Use ${listWords(RULE_DECISIONS)}.`,
  );
}

function justificationOf(literal: Literal | undefined): string | null {
  if (literal === undefined) return null;
  if (stringOf(literal).trim() !== '') return stringOf(literal);
  throw new RulesError(literal, 'justification', 'The justification is blank. Write a reason, or remove it.');
}

function tryExamples(rule: Rule, examples: Literal | undefined, shouldMatch: boolean): void {
  for (const example of examples === undefined ? [] : listOf(examples)) {
    const words = typeof example.value === 'string' ? splitWords(example) : example.value.map(stringOf);
    if (words.length === 0)
      throw new RulesError(example, 'example', 'This example is empty. Write a command, or remove it.');
    const matches = matchRules([rule], words).length > 0;
    if (matches === shouldMatch) continue;
    const fault = matches
      ? 'is under `not_match`, but the pattern matches it'
      : 'is under `match`, but the pattern does not match it';
    throw new RulesError(
      example,
      'example',
      `The example ${quote(words.join(' '))} ${fault}. Mend the pattern or the example.`,
    );
  }
}

const QUOTED_PART = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;
const WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+/gs;

/** Splits an example as a shell would, without expanding anything. */
function splitWords(example: Literal): string[] {
  const line = stringOf(example);
  if (line.replace(WORD, '').trim() !== '')
    throw new RulesError(example, 'example', 'A quote in this example is never closed. Close it.');
  return (line.match(WORD) ?? []).map((word) =>
    word.replace(
      QUOTED_PART,
      (_all, single?: string, double?: string, escaped?: string) =>
        single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? escaped ?? '',
    ),
  );
}

function stringOf(literal: Literal): string {
  if (typeof literal.value === 'string') return literal.value;
  throw new RulesError(literal, 'brackets', 'A string belongs here, not a list. Remove the brackets.');
}

function listOf(literal: Literal): readonly Literal[] {
  if (typeof literal.value !== 'string') return literal.value;
  throw new RulesError(
    literal,
    'brackets',
    'A list belongs here, such as `["git", "push"]`. Add the brackets.',
  );
}

function filledList(literal: Literal, what: string): readonly Literal[] {
  if (listOf(literal).length > 0) return listOf(literal);
  throw new RulesError(literal, 'pattern', `The ${what} is empty. Give it at least one word.`);
}
