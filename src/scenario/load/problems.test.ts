import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadScenario } from './load.ts';
import { HEAD, LEAST, problemsOf, script } from './testing/loading.ts';
import { MISTAKEN_STEPS, MISTAKES } from './testing/mistakes.ts';

function expectOnly(problems: string[], place: string, words: string) {
  expect(problems).toEqual([expect.stringContaining(words)]);
  expect(problems[0]!.split(': ')[0]).toBe(`s.yaml:${place}`);
}

describe('a problem has its place, its cause and its remedy', () => {
  test.each(MISTAKES)('%j', (more, place, words) => {
    expectOnly(problemsOf(`${LEAST}${more}\n`), place, words);
  });

  test.each(MISTAKEN_STEPS)('%j', (steps, place, words) => {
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
    expectOnly(problemsOf(gbk), '9:8', 'not valid UTF-8');
    const problems = problemsOf(`${LEAST}workspace: code`, { readFolder: () => ({ 'a.md': gbk }) });
    expect(problems).toEqual([expect.stringMatching(/^code\/a\.md:9:8: .*Save it as UTF-8/)]);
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
