import { expect, test } from 'vitest';
import { checked } from '../../learning/testing/checked.ts';
import { HEAD, LEAST, problemsOf, script } from '../../scenario/load/testing/loading.ts';
import { MISTAKEN_STEPS, MISTAKES } from '../../scenario/load/testing/mistakes.ts';
import { inChinese } from './in-chinese.ts';

const stillEnglish = (messages: string[]) =>
  messages.map(inChinese).filter((message) => /[a-z]{2,} [a-z]{2,}/.test(message.replace(/`[^`]*`/g, '')));

test('the mistakes that keep a file from loading read in Chinese', () => {
  const files = [
    ...MISTAKES.map(([more]) => `${LEAST}${more}\n`),
    ...['git clean', 'prefix_rule(pattern="git")', 'prefix_rule(pattern=[git])', 'prefix_rule(["a"]'].map(
      (rule) => `${LEAST}settings: { rules: ${JSON.stringify(rule)} }\n`,
    ),
    ...MISTAKEN_STEPS.map(([steps]) => script(...steps)),
    HEAD,
    '',
    'version: 2',
    Buffer.from('title: \xd6\xd0', 'latin1'),
  ];
  expect(
    stillEnglish(files.flatMap((file) => problemsOf(file)).map((line) => line.replace(/^\S+ /, ''))),
  ).toEqual([]);
});

test('so do those that are found by running it', async () => {
  const steps = script('{ patch: x, expect: ok }', 'final: { en: Done., zh: 好。 }', 'shell: ls');
  const { found } = await checked(
    `${steps}done: { checks: [ls] }\nexpect: { ending: failed }\nquiz: [{ id: q, ask: A?, find: [{ status: denied }] }]`,
  );
  expect(found).toHaveLength(8);
  expect(stillEnglish(found.map((line) => line.replace(/^\d+ \w+: /, '')))).toEqual([]);
});

test('so do the warnings of a shared id and of what is not simulated', async () => {
  const steps = script(
    'shell: make',
    'shell: sh ci.sh',
    'shell: git diff --word-diff',
    'shell: ./gradlew',
    'final: Done.',
  );
  const { found } = await checked(`${steps.replace(/^id: .*/m, 'id: my-scenario')}files: { ci.sh: mvn }`);
  expect(found).toHaveLength(5);
  expect(stillEnglish(found.map((line) => line.replace(/^\d+ \w+: /, '')))).toEqual([]);
});

test('an author’s words, and a sentence without a translation, stay as they are', () => {
  expect(inChinese('Unknown key `Keep one. $& {1}`. Something new. Did you mean `a`?')).toBe(
    '未知的键 `Keep one. $& {1}`。Something new. 是不是想写 `a`？',
  );
});
