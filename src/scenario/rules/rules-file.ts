import { matchRules, RULE_DECISIONS, type Rule } from '../../core/policy/rules.ts';
import { mistake } from '../mistake.ts';
import { suggest } from '../spelling.ts';
import {
  readInvocations,
  RulesError,
  type Invocation,
  type Literal,
  type RuleMistake,
} from './rules-syntax.ts';

export interface RulesProblem {
  /** Characters from the start of the text. */
  offset: number;
  mistake: RuleMistake;
}

const PARAMETERS = ['pattern', 'decision', 'match', 'not_match', 'justification'];
const UNSUPPORTED = new Map<string, RuleMistake>([
  ['host_executable', mistake('hostExecutableRule')],
  ['network_rule', mistake('networkRule')],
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
      problems.push({ offset: error.offset, mistake: error.mistake });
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
  if (pattern === undefined) throw new RulesError(invocation, mistake('noPattern'));
  const rule: Rule = {
    pattern: nonEmptyList(pattern, 'emptyPattern').map((word) =>
      typeof word.value === 'string' ? [word.value] : nonEmptyList(word, 'emptyAlternatives').map(stringOf),
    ),
    decision: decisionOf(given.get('decision')),
    justification: justificationOf(given.get('justification')),
  };
  tryExamples(rule, given.get('match'), true);
  tryExamples(rule, given.get('not_match'), false);
  return rule;
}

function bindArguments(invocation: Invocation): Map<string, Literal> {
  const { name: called } = invocation;
  if (called !== 'prefix_rule') {
    const unknown = mistake('unknownFunction', {
      name: called,
      suggestion: suggest(called, ['prefix_rule']),
    });
    throw new RulesError(invocation, UNSUPPORTED.get(called) ?? unknown);
  }

  const given = new Map<string, Literal>();
  for (const [position, argument] of invocation.args.entries()) {
    const name = argument.name ?? (position < 2 ? PARAMETERS[position] : undefined);
    if (name === undefined) throw new RulesError(argument, mistake('unnamedArgument', { names: PARAMETERS }));
    if (!PARAMETERS.includes(name))
      throw new RulesError(
        argument,
        mistake('unknownArgument', { name, suggestion: suggest(name, PARAMETERS) }),
      );
    if (given.has(name)) throw new RulesError(argument, mistake('repeatedArgument', { name }));
    given.set(name, argument.literal);
  }
  return given;
}

function decisionOf(literal: Literal | undefined): Rule['decision'] {
  if (literal === undefined) return 'allow';
  const written = stringOf(literal);
  const decision = RULE_DECISIONS.find((known) => known === written);
  if (decision !== undefined) return decision;
  throw new RulesError(literal, mistake('unknownDecision', { written }));
}

function justificationOf(literal: Literal | undefined): string | null {
  if (literal === undefined) return null;
  if (stringOf(literal).trim() !== '') return stringOf(literal);
  throw new RulesError(literal, mistake('blankJustification'));
}

function tryExamples(rule: Rule, examples: Literal | undefined, shouldMatch: boolean): void {
  for (const example of examples === undefined ? [] : listOf(examples)) {
    const words = typeof example.value === 'string' ? splitWords(example) : example.value.map(stringOf);
    if (words.length === 0) throw new RulesError(example, mistake('emptyExample'));
    const matches = matchRules([rule], words).length > 0;
    if (matches === shouldMatch) continue;
    const code = matches ? 'exampleMatches' : 'exampleDoesNotMatch';
    throw new RulesError(example, mistake(code, { command: words.join(' ') }));
  }
}

const QUOTED_PART = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)/gs;
const WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+/gs;

/** Splits an example as a shell would, without expanding anything. */
function splitWords(example: Literal): string[] {
  const line = stringOf(example);
  if (line.replace(WORD, '').trim() !== '') throw new RulesError(example, mistake('unclosedExample'));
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
  throw new RulesError(literal, mistake('listForString'));
}

function listOf(literal: Literal): readonly Literal[] {
  if (typeof literal.value !== 'string') return literal.value;
  throw new RulesError(literal, mistake('stringForList'));
}

function nonEmptyList(literal: Literal, ifEmpty: 'emptyPattern' | 'emptyAlternatives'): readonly Literal[] {
  if (listOf(literal).length > 0) return listOf(literal);
  throw new RulesError(literal, mistake(ifEmpty));
}
