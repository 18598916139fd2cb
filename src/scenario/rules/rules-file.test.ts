import { expect, test } from 'vitest';
import recorded from '../../../fixtures/recorded/rules.json' with { type: 'json' };
import { matchRules, strictest } from '../../core/policy/rules.ts';
import { wordProblem } from '../word-problem.ts';
import { parseRules } from './rules-file.ts';

test.each(recorded.cases)('recorded case %#: $argv', ({ rules: text, argv, loads, result }) => {
  const { rules, problems } = parseRules(text);
  expect(problems.length === 0).toBe(loads);
  if (!loads) return;
  const matches = matchRules(rules, argv);
  expect({
    matchedRules: matches.map((prefixRuleMatch) => ({ prefixRuleMatch })),
    decision: strictest(matches)?.decision,
  }).toEqual(result);
});

test('comments, both quotes, escapes, trailing commas and quoted examples', () => {
  const text = String.raw`
    # Commits need a look.
    prefix_rule(
        ['git', "a # b", ["x\"y", r"\d"],],  # the pattern
        decision = 'prompt',
        justification = """Two
lines\u0021""",
        match = ["git 'a # b' 'x\"y' more"],
    )`;
  expect(parseRules(text)).toEqual({
    rules: [
      { pattern: [['git'], ['a # b'], ['x"y', '\\d']], decision: 'prompt', justification: 'Two\nlines!' },
    ],
    problems: [],
  });
});

test.each([
  ['host_executable(name="git", paths=["/usr/bin/git"])', 'host_', 'not supported'],
  ['network_rule(host="a.com")', 'network_', '`settings.network`'],
  ['prefix_rule(patern=["a"])', 'patern', 'Did you mean `pattern`?'],
  ['prefix_rule(pattern="git push")', '"git', 'A list belongs here'],
  ['prefix_rule(pattern=["a", []])', '[]', 'is empty'],
  ['prefix_rule(pattern=["a"] decision="allow")', 'decision', 'Expected a comma or a closing `)`'],
  ['git clean', 'git', 'as in `prefix_rule(pattern=['],
  ['GIT = ["git"]', '= ', 'not variables or loops'],
  ['prefix_rule(pattern=["a"], match=["a \'b"])', '"a \'', 'never closed'],
])('%s', (text, at, words) => {
  expect(
    parseRules(text).problems.map(({ offset, mistake }) => [offset, wordProblem(mistake, 'en')]),
  ).toEqual([[text.indexOf(at), expect.stringContaining(words)]]);
});
