import { expect, test } from 'vitest';
import { helpWithRules } from './rule-help.ts';

const rule = (decision: string) => `prefix_rule(pattern=["git", "clean"], decision="${decision}")`;

test('a bare command is offered with each decision, and the other lines stay', () => {
  expect(helpWithRules(`${rule('allow')}\ngit clean\n# end`)).toMatchObject({
    mistake: { code: 'notARule' },
    line: 2,
    offers: ['forbidden', 'prompt', 'allow'].map((each) => ({
      text: `${rule('allow')}\n${rule(each)}\n# end`,
    })),
  });
});

test.each([
  ['forbid git clean', 'notARule'],
  ['git clean: deny', 'notARule'],
  ['禁止git clean', 'notARule'],
  ['禁止：git clean', 'notARule'],
  ['prefix_rule（pattern=[“git”, “clean”], decision=“forbidden”）', 'notARule'],
  ['prefix_rule(pattern=[git, clean], decision=forbidden)', 'stringExpected'],
  ['prefix_rule(pattern="git clean", decision="forbidden")', 'stringForList'],
  ['prefix_rule(pattern=["git", "clean"], decision="deny")', 'unknownDecision'],
  ['prefix_rule(patern=["git", "clean"], decision="forbidden")', 'unknownArgument'],
  ['rule(["git", "clean"], "forbidden")', 'unknownFunction'],
  ['prefix_rule(pattern=["git", "clean"], decision="forbidden"\n\n', 'commaExpected'],
  ['prefix_rule(pattern=["git clean"], decision="forbidden")', 'spacesInWord'],
])('%s is understood', (text, code) => {
  expect(helpWithRules(text)).toMatchObject({
    mistake: { code },
    line: 1,
    offers: [{ rule: rule('forbidden') }],
  });
});

test.each([
  'git clean && ls',
  '不要删文件',
  'prefix_rule(pattern=["curl"], decision="not allowed")',
  'git clean is not allowed',
  'never allow git clean',
  "don't allow git clean",
  'no git clean allowed',
  'ask before git clean',
  'git clean 不允许',
  'prefix_rule(pattern=["git", ["a", "b"]], decision="no")',
  'prefix_rule(pattern=["git"], decision="no", justification="Why")',
  'prefix_rule(\n  pattern=["git"],\n  decision="no",\n)',
])('no guess is made that would change the meaning of %j', (text) => {
  expect(helpWithRules(text).offers).toEqual([]);
});

test('good rules need no help', () => {
  expect(['', '# none', rule('prompt')].map(helpWithRules)).toEqual([null, null, null]);
});
