import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadScenario } from './load.ts';
import { HEAD, LEAST, problemsOf, script } from './testing/loading.ts';

function expectOnly(problems: string[], place: string, words: string) {
  expect(problems).toEqual([expect.stringContaining(words)]);
  expect(problems[0]!.split(': ')[0]).toBe(`s.yaml:${place}`);
}

describe('a problem has its place, its cause and its remedy', () => {
  test.each([
    ['budgest: {}', '9:1', 'Unknown key `budgest`. Did you mean `budgets`?'],
    ['budgets: { tool_calls: 3 }', '9:12', 'Did you mean `toolCalls`?'],
    ['budgets: { time: 90 }', '9:18', 'Write `90s` for seconds or `90m` for minutes'],
    ['budgets: { time: 3 weeks }', '9:18', 'a time with its unit'],
    ['budgets: { tokens: "1,000" }', '9:20', 'plain digits'],
    ['budgets: { cost: .inf }', '9:18', 'a number of dollars'],
    ['budgets:\n  toolCalls:', '10:3', 'has no value'],
    ['settings: { sandbox: strict }', '9:22', '`read-only`, `workspace-write` or `danger-full-access`'],
    ['settings: { network: [https://a.com] }', '9:23', 'with no `https://`'],
    ['settings:\n\tgate: false', '10:1', 'indented with a tab'],
    ['settings:\n\u3000gate: false', '10:1', 'full-width space'],
    ['settings:\n  gate：false', '10:7', 'full-width colon'],
    ['settings:\n  gate:\u00A0false', '10:7', 'no-break or full-width space follows'],
    ['// Notes\ntitle: x', '9:1', 'A comment starts with `#`'],
    ['settings:\n  gate:false', '10:7', 'A space is missing'],
    ['title：你好\nsummary: x', '9:6', 'full-width colon'],
    ['task: Again', '9:1', 'Duplicate key `task`: it is also on line 3'],
    ['title: { en: Well, done }', '9:20', 'a comma ends a value'],
    ['title: Fix issue #12', '9:18', 'start of a comment'],
    ['title: "Open\nsummary: x', '9:8', 'never closed'],
    ['done:\n  checks: [npm test\n  scope: [a]', '10:11', 'never closed'],
    ['done: { scope: [*.ts] }', '9:17', 'read as an alias'],
    ['done: { scope: [a，b] }', '9:17', 'full-width comma'],
    ['done:\n  report: risks, tests', '10:11', 'must be a list'],
    ['done: { checks: [{ id: a, run: x }, { id: a, run: y }] }', '9:43', 'Duplicate id `a`'],
    ['files: { ../a: x }', '9:10', 'climbs out of the workspace'],
    ['files: { a: x, ./a: y }', '9:21', 'already given'],
    ['files: { a: x, a/b: y }', '9:21', '`a` is a file'],
    ['files: { __proto__: x }', '9:10', 'reserves the name'],
    ['constructor: x', '9:1', 'Unknown key `constructor`'],
    ['user: { actions: [{ during: lok, interrupt: true }] }', '9:29', 'no step `lok`. Did you mean `look`?'],
    ['user: { actions: [{ during: look }] }', '9:19', 'needs one of `say`'],
    ['user: { actions: [{ during: look, disconnect: web }] }', '9:47', 'no tool `web`'],
    ['turns: [{ task: x, model: [{ shell: a, next: look }] }]', '9:46', 'no step `look`'],
    ['workspace: ../other', '9:12', "outside the scenario's folder"],
    ['workspace: /etc', '9:12', "outside the scenario's folder"],
    ['workspace: code', '9:12', 'did not come with this file'],
    ['---\nid: other', '9:1', 'A second document'],
    [
      'settings:\n  rules: |\n    # Ours\n    prefix_rule(\n      pattern=["a"], decision="deny")',
      '13:31',
      '`allow`, `prompt` or `forbidden`',
    ],
    [
      'settings:\n  rules: >\n    prefix_rule(pattern=["a"])\n    prefix_rule(pattern=[])',
      '12:25',
      'pattern is empty',
    ],
    ['settings:\n  rules: "prefix_rule(pattern=[\\"a\\"])\\nfoo()"', '10:41', 'Unknown function `foo`'],
  ])('%j', (more, place, words) => {
    expectOnly(problemsOf(`${LEAST}${more}\n`), place, words);
  });

  test.each([
    [['shell: echo a: b'], '5:12', 'holds a colon and a space'],
    [['shell: ! grep a'], '5:14', 'YAML tag'],
    [['shell: [ -f a ]'], '5:5', "put the whole value in 'single quotes'"],
    [['shell: “ls”'], '5:12', 'curly quotes'],
    [['{ shell: "echo {a:b}", takes: 5 }'], '5:35', 'bare number'],
    [['id: a'], '5:5', 'needs one of `shell`, `patch`, `call`, `calls` or `final`'],
    [['{ shell: a, final: b }'], '5:5', 'has `shell` and `final`'],
    [['calls: []'], '5:5', '`calls` is empty'],
    [['{ patch: a, escalate: b }'], '5:27', 'belongs beside a `shell`'],
    [['final: { text: a, limit: b }'], '5:30', 'Did you mean `limits`?'],
    [['final: { handoff: b }'], '5:5', '`final.text` is missing'],
    [['{ shell: a, expect: fine }'], '5:25', 'must be `ok`, `error`'],
    [['{ id: a, shell: a, branch: { error: constructor } }'], '5:41', 'no step `constructor`'],
    [['{ id: a, shell: a }', '{ id: a, shell: b }'], '6:11', 'the step on line 5 has it too'],
    [
      [
        '{ id: a, shell: a, when: [{ sees: x, goto: b }] }',
        '{ id: b, shell: b, when: [{ misses: x, goto: a }] }',
      ],
      '6:50',
      '`a → b → a`',
    ],
  ])('%j', (steps, place, words) => {
    expectOnly(problemsOf(script(...steps)), place, words);
  });

  test('a newer version is all that is said', () => {
    expectOnly(problemsOf('version: 2\nfuture: true'), '1:10', 'newer than this Turnlab reads');
  });

  test('an empty file, and a missing key', () => {
    expectOnly(problemsOf('# nothing\n'), '1:1', 'The file is empty');
    expectOnly(problemsOf(HEAD), '1:1', '`model` is missing');
  });

  test('GBK bytes, in the scenario and in its workspace', () => {
    const gbk = Buffer.concat([Buffer.from(`${LEAST}title: `), Buffer.of(0xb5, 0xc7, 0xc2, 0xbc)]);
    expectOnly(problemsOf(gbk), '9:8', 'GBK');
    const problems = problemsOf(`${LEAST}workspace: code`, { readFolder: () => ({ 'a.md': gbk }) });
    expect(problems).toEqual([expect.stringMatching(/^code\/a\.md:9:8: .*GBK/)]);
  });

  test('several are reported at once, in the order of the file', () => {
    expect(problemsOf(`foo: 1\n${LEAST}budgets: { time: 1 }`).map((line) => line.split(':')[1])).toEqual([
      '1',
      '10',
    ]);
  });
});

describe('past a limit, the limit is named', () => {
  const many = (length: number, line: (index: number) => string) =>
    Array.from({ length }, (_, index) => line(index));
  const laughs = many(9, (level) => `  a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]\n`).join(
    '',
  );
  test.each([
    ['5 MB', `${LEAST}title: ${'好'.repeat(2_000_000)}`],
    ['2,000 files', `${LEAST}files:\n${many(2001, (index) => `  f${index}: x\n`).join('')}`],
    ['2,000 steps', script(...many(2001, () => 'shell: ls'))],
    ['100 variants', `${LEAST}variants:\n${many(101, (index) => `  - id: v${index}\n`).join('')}`],
    ['50 levels', `${LEAST}quiz: ${'['.repeat(100_000)}`],
    ['50 levels', `${LEAST}quiz: &a [*a]`],
    ['50 folders', `${LEAST}files: { ${'a/'.repeat(60)}b: x }`],
    ['100,000 values', `${LEAST}quiz:\n  a0: &a0 x\n${laughs}`],
    ['100,000 characters', `${LEAST}settings: { rules: ${'a'.repeat(100_001)} }`],
  ])('%s', (limit, text) => {
    expect(problemsOf(text)).toEqual([expect.stringContaining(`limit of ${limit}`)]);
  });

  test('2,000 steps still load', () => {
    expect(loadScenario({ name: 's', bytes: script(...many(2000, () => 'shell: ls')) }).problems).toEqual([]);
  });
});

test('no damage to a file makes the loader throw, or leaves it without an answer', () => {
  const whole = `${LEAST}settings:\n  rules: prefix_rule(pattern=["a"])\nfiles: { a: b }\nvariants:\n  - id: v\n    steps: { look: { final: x } }\n`;
  const piece = fc.constantFrom(
    '',
    '\n',
    ' ',
    '- ',
    ': ',
    'null',
    '[',
    ']',
    '{',
    '}',
    '"',
    '*a',
    '&a ',
    '<<',
    '? ',
    '|',
    '\t',
    '%',
    '!',
  );
  const edits = fc.array(fc.tuple(fc.nat(whole.length), fc.nat(8), piece), { maxLength: 3 });
  fc.assert(
    fc.property(edits, (changes) => {
      const bytes = changes.reduce(
        (text, [at, length, put]) => text.slice(0, at) + put + text.slice(at + length),
        whole,
      );
      const { scenario, problems } = loadScenario({ name: 's', bytes });
      expect(scenario === null).toBe(problems.length > 0);
      for (const { line, column } of problems) expect(Math.min(line, column)).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
