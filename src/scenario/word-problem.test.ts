import { expect, test } from 'vitest';
import { problems as english } from '../language/en/problems.ts';
import { translated } from '../language/registry.ts';
import { diagnose } from '../learning/checking/diagnose.ts';
import { LOCAL_RUNNER } from '../learning/checking/local-runner.ts';
import { loadScenario } from './load/load.ts';
import { HEAD, LEAST, script } from './load/testing/loading.ts';
import { MISTAKEN_STEPS, MISTAKES } from './load/testing/mistakes.ts';
import { mistake, wordMistake } from './mistake.ts';
import type { Problem } from './problem.ts';
import { formatProblem, wordProblem } from './word-problem.ts';

async function problemsIn(bytes: string | Uint8Array): Promise<Problem[]> {
  const source = { name: 's.yaml', bytes };
  const { scenario, problems } = loadScenario(source);
  for await (const { diagnostics } of scenario ? diagnose(scenario, source, LOCAL_RUNNER) : [])
    problems.push(...diagnostics);
  return problems;
}

/** The code and its parameters alone, sent as JSON, must give the English message and a wholly Chinese one. */
function expectBothLanguages(problems: Problem[]): void {
  for (const { code, params, message } of problems) {
    const sent = JSON.parse(JSON.stringify({ code, params }));
    expect(wordProblem(sent, 'en')).toBe(message);
    expect(wordProblem(sent, 'zh')).toMatch(/\p{Script=Han}/u);
    expect(wordProblem(sent, 'zh').replace(/`[^`]*`/g, '')).not.toMatch(/[a-z]{2,} [a-z]{2,}|undefined/);
  }
}

test.each([
  ...MISTAKES.map(([more]) => `${LEAST}${more}\n`),
  ...['git clean', 'prefix_rule(pattern="git")', 'prefix_rule(pattern=[git])', 'prefix_rule(["a"]'].map(
    (rule) => `${LEAST}settings: { rules: ${JSON.stringify(rule)} }\n`,
  ),
  ...['title: "a\\qb"', 'title: @a', 'title: "a" b', 'title: a\n b: c', 'title'].map((more) => LEAST + more),
  ...MISTAKEN_STEPS.map(([steps]) => script(...steps)),
  HEAD,
  '',
  'version: 2',
  Buffer.from('title: \xd6\xd0', 'latin1'),
])('mistake %# keeps a file from loading, and reads in both languages', async (file) => {
  const problems = await problemsIn(file);
  expect(problems).not.toEqual([]);
  expectBothLanguages(problems);
});

test('so do those that are found by running it', async () => {
  const steps = script('{ patch: x, expect: ok }', 'final: { en: Done., zh: 好。 }', 'shell: ls');
  const problems = await problemsIn(
    `${steps}done: { checks: [ls] }\nexpect: { ending: failed }\nquiz: [{ id: q, ask: A?, find: [{ status: denied }] }]`,
  );
  expect(problems).toHaveLength(8);
  expectBothLanguages(problems);
});

test('so do the warnings of a shared id and of what is not simulated', async () => {
  const commands = ['make', 'sh ci.sh', 'git diff --word-diff', './gradlew'];
  const steps = script(...commands.map((command) => `shell: ${command}`), 'final: Done.');
  const problems = await problemsIn(`${steps.replace(/^id: .*/m, 'id: my-scenario')}files: { ci.sh: mvn }`);
  expect(problems).toHaveLength(5);
  expectBothLanguages(problems);
});

test('a problem that a variant causes holds the inner one as data', async () => {
  const steps = script('{ id: a, shell: ls, next: b }', '{ id: b, final: Done. }');
  const [problem] = await problemsIn(`${steps}variants: [{ id: short, steps: { b: null } }]`);
  expect(problem).toMatchObject({
    code: 'variantBreaks',
    params: {
      variant: 'short',
      line: 5,
      cause: { code: 'unknownName', params: { part: 'step', name: 'b' } },
    },
  });
  expect(formatProblem(problem, 'zh')).toBe(
    's.yaml:7:12: 变体 `short` 使第 5 行出错：找不到步骤 `b`。请使用 `a`。',
  );
});

test('formatProblem gives English by default, and the message of a problem without a code', async () => {
  const problems = await problemsIn(`${LEAST}titel: x`);
  const line = 's.yaml:9:1: Unknown key `titel`. Did you mean `title`?';
  expect([...problems, ...problems].map(formatProblem)).toEqual([line, line]);
  expect(formatProblem(problems[0], 'tlh')).toBe(line);
  expect(formatProblem({ file: 'a', line: 1, column: 2, message: 'Mine.' }, 'zh')).toBe('a:1:2: Mine.');
});

test('a language that has only some of the sentences falls back to English for the rest', () => {
  const french = translated(english, {
    './fr/problems.ts': { sentences: { emptyFile: 'Le fichier est vide.' } },
  })('fr');
  expect(wordMistake(mistake('emptyFile'), french)).toBe('Le fichier est vide.');
  expect(wordMistake(mistake('zipDamaged'), french)).toBe(english.sentences.zipDamaged);
});
