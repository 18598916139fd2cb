import { fileNameOf } from '../paths.ts';

export const RULE_DECISIONS = ['allow', 'prompt', 'forbidden'] as const;
export type RuleDecision = (typeof RULE_DECISIONS)[number];

export interface Rule {
  /** For each leading word of a command, the words that match there. */
  pattern: readonly (readonly string[])[];
  decision: RuleDecision;
  justification: string | null;
}

export interface RuleMatch {
  matchedPrefix: string[];
  decision: RuleDecision;
  justification?: string;
}

/** The rules whose pattern starts the command. A path such as `/usr/bin/git` falls back to `git`. */
export function matchRules(rules: readonly Rule[], words: readonly string[]): RuleMatch[] {
  const exact = matchPrefix(rules, words);
  const [program = '', ...args] = words;
  if (exact.length > 0 || !program.startsWith('/')) return exact;
  return matchPrefix(rules, [fileNameOf(program), ...args]);
}

function matchPrefix(rules: readonly Rule[], words: readonly string[]): RuleMatch[] {
  return rules
    .filter(({ pattern }) => pattern.every((choices, at) => choices.some((word) => word === words[at])))
    .map(({ pattern, decision, justification }) => ({
      matchedPrefix: words.slice(0, pattern.length),
      decision,
      ...(justification === null ? {} : { justification }),
    }));
}

/** The strictest match wins, however short its pattern. */
export function strictest(matches: readonly RuleMatch[]): RuleMatch | null {
  const rank = (match: RuleMatch): number => RULE_DECISIONS.indexOf(match.decision);
  return matches.reduce<RuleMatch | null>(
    (winner, match) => (winner === null || rank(match) > rank(winner) ? match : winner),
    null,
  );
}
