/** Finds the first mistake in typed rules, and guesses at the rule that was meant. */
import { RULE_DECISIONS, type RuleDecision } from '../../../core/policy/rules.ts';
import { mistake } from '../../../scenario/mistake.ts';
import { parseRules } from '../../../scenario/rules/rules-file.ts';
import type { RuleMistake } from '../../../scenario/rules/rules-syntax.ts';
import { ruleText } from '../../../scenario/what-if.ts';

export interface RuleHelp {
  /** `spacesInWord` is no error: the rule is read, but no command will ever match it. */
  mistake: RuleMistake;
  line: number;

  /**
   * Suggested rules: one if the intended decision is clear, or else one for each decision. `text` is the
   * whole field with `rule` in place of the faulty line.
   */
  offers: { decision: RuleDecision; rule: string; text: string }[];
}

const DECISION_WORDS: Record<RuleDecision, RegExp> = {
  forbidden: /^(?:forbid(?:den)?|deny|denied|block(?:ed)?|ban|refuse|reject|never|禁止|拒绝)$/i,
  prompt: /^(?:prompt|ask|confirm|询问|审批)$/i,
  allow: /^(?:allow(?:ed)?|permit|允许|放行)$/i,
};

/** Words of a sentence about a command. They may reverse its decision, as in "not allowed". */
const PROSE = /^(?:no|not|t|dont|cannot|before|is|should|must)$|\p{Script=Han}/iu;

const decisionIn = (word = ''): RuleDecision | undefined =>
  RULE_DECISIONS.find((decision) => DECISION_WORDS[decision].test(word));

export function helpWithRules(text: string): RuleHelp | null {
  const first = firstMistake(text);
  if (!first) return null;
  const lines = text.split('\n');
  const written = lines[first.line - 1] ?? '';
  const offers = guesses(written).flatMap((rule) => {
    const mended = lines.with(first.line - 1, rule).join('\n');
    const decision = parseRules(rule).rules[0]?.decision;
    // A line from the middle of a longer rule cannot be replaced by a whole one.
    const helps = (firstMistake(mended)?.line ?? Infinity) > first.line;
    return decision && helps ? [{ decision, rule, text: mended }] : [];
  });
  return { ...first, offers };
}

function firstMistake(text: string): Pick<RuleHelp, 'mistake' | 'line'> | null {
  const lineAt = (offset: number): number => text.slice(0, offset).split('\n').length;
  const { rules, problems } = parseRules(text);
  const [problem] = problems;
  if (problem) {
    // A missing comma or bracket is noticed only at whatever comes next.
    const isMissing = problem.mistake.code === 'commaExpected' || problem.offset >= text.length;
    const offset = isMissing ? text.slice(0, problem.offset).trimEnd().length : problem.offset;
    return { mistake: problem.mistake, line: lineAt(offset) };
  }
  const joined = rules.flatMap(({ pattern }) => pattern[0] ?? []).find((word) => /\s/.test(word));
  return joined === undefined
    ? null
    : { mistake: mistake('spacesInWord'), line: lineAt(Math.max(0, text.indexOf(joined))) };
}

function guesses(written: string): string[] {
  // A Chinese keyboard gives full-width punctuation and curly quotes.
  const line = written
    .normalize('NFKC')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replaceAll('【', '[')
    .replaceAll('】', ']')
    .replaceAll('、', ',')
    .trim();
  if (line !== '' && !firstMistake(line)) return [line];
  // A guess must not drop a part of the rule, or make one pattern of several commands.
  if (/justification|match|\[[^\]]*\[|[&|;<>]/.test(line)) return [];

  const isCall = /^\w+\s*\(|^prefix_rule|^\[|pattern\s*=/.test(line);
  if (isCall && /^(?:host_executable|network_rule)/.test(line)) return [];
  const [named = '', stated] = /\bdeci\w*\s*[=:]\s*["']?([^\s"',)]*)/.exec(line) ?? [];
  const bare = line.replace(named, '').replace(/(?:^|\s)#.*/, '');
  const words = (isCall ? bare.replace(/^\w+\s*\(|^prefix_rule|(?<![\w-])pat\w*\s*[=:]/g, '') : bare)
    .split(isCall ? /[\s,()[\]"']+/ : /[\s"'`]+|:(?=\s|$)|(?<=\p{Script=Han}):?(?=[a-z])/u)
    .filter((word) => !['', '$', '*', '=', '-', '->'].includes(word));
  const decision =
    stated === undefined
      ? ((decisionIn(words[0]) && decisionIn(words.shift())) ??
        (decisionIn(words.at(-1)) && decisionIn(words.pop())))
      : decisionIn(stated);
  if (words.some((word) => PROSE.test(word) || decisionIn(word))) return [];
  if (!/^[\w./-]+$/.test(words[0] ?? '')) return [];
  const pattern = words.map((word) => [word]);
  return (decision ? [decision] : RULE_DECISIONS.toReversed()).map((each) =>
    ruleText({ pattern, decision: each, justification: null }),
  );
}
