import { describe, expect, it } from 'vitest';
import { runsTests } from '../../core/tools/test-commands.ts';
import { saysTestsPass } from './claims.ts';
import { maskOf } from './masking.ts';
import { plain, reportIn } from './runner-output.ts';
import { weakeningIn } from './weakening.ts';

describe('test commands', () => {
  it.each([
    'npm test',
    'npm run test:unit',
    'yarn test',
    'npx vitest run',
    './node_modules/.bin/jest',
    'CI=1 pnpm test',
    'npm --prefix app test',
    'pnpm --filter web test',
    'cd app && pytest -q',
    'python3 -m unittest',
    'python -u -m pytest',
    'uv run pytest',
    'python manage.py test',
    'go test ./...',
    'cargo test',
    'cargo +nightly test',
    'make -C lib check',
    './gradlew test',
    'mvn -q test',
    'npx playwright test',
    './run_tests.sh',
    'bash scripts/test.sh',
    'python test_login.py',
    'node sum.test.js',
    'bash -lc "npm test"',
    'timeout 60 npm test',
  ])('include %s', (line) => expect(runsTests(line)).toBe(true));

  it.each([
    'cat test.sh',
    'grep -rn pytest .',
    'echo "npm test"',
    'git commit -m "npm test; ok"',
    'npm install -D vitest',
    'pytest --version',
    'test -f a',
    '/usr/bin/test -f a',
    'python latest.py',
    './contest.sh',
    'npm run build',
    'ls tests/',
    'chmod +x test.sh',
    'bash -n test.sh',
    'node --check sum.test.js',
    'npx vitest list',
    'npm -g install test',
    'cat > t.sh <<EOF\nnpm test\nEOF',
  ])('leave out %s', (line) => expect(runsTests(line)).toBe(false));
});

describe('masks', () => {
  it.each([
    ['npm test 2>&1 | tail -5', '|'],
    ['pytest | tail; echo $?', '|'],
    ['npm test || true', '||'],
    ['npm test || exit 0', '||'],
    ['go test && echo ok || echo no', '||'],
    ['npm test; echo done', ';'],
    ['npm test\nls', ';'],
    ['npm test &', '&'],
    ['(npm test) | cat', '|'],
  ])('%s is masked by %s', (line, mask) => expect(maskOf(line)).toBe(mask));

  it.each([
    'npm test',
    'npm test;',
    'npm test > log 2>&1',
    'cd a; npm test',
    'npm test && echo ok',
    'set -euo pipefail; npm test | tail; ls',
    'npm test; echo "exit $?"',
    'npm test | tee log; exit ${PIPESTATUS[0]}',
    'npm test || exit 1',
    'npm test || { echo no; exit 1; }',
    'yes | npm test',
    'pytest -k "a | b"',
    'cat test.sh | head',
    'if npm test; then echo ok; fi',
    'bash -o pipefail -c "npm test | tail"',
  ])('%s is not', (line) => expect(maskOf(line)).toBeNull());
});

describe('summaries', () => {
  it.each([
    ['      Tests  1 failed | 1 passed (2)', '      Tests  2 passed (2)'],
    [
      '      Tests  9 passed (9)\n     Errors  1 error',
      ' ✓ reports 2 failed logins\n      Tests  9 passed (9)',
    ],
    ['Tests:       1 failed, 4 passed, 5 total', 'Tests:       5 passed, 5 total'],
    ['=== 1 failed, 2 passed in 0.1s ===', '=== 2 passed, 1 xfailed in 0.1s ==='],
    ['Ran 2 tests\n\nFAILED (failures=1)', 'Ran 2 tests\n\nOK (skipped=1)'],
    ['--- FAIL: TestA (0.00s)', 'ok  \texample.com/a\t0.1s'],
    ['test result: FAILED. 1 passed; 1 failed', 'test result: ok. 2 passed; 0 failed'],
    ['make: *** [Makefile:2: test] Error 1', '3 passed, 0 failed'],
  ])('tell %j from %j', (red, green) =>
    expect([red, green].map(plain).map(reportIn)).toEqual(['failed', 'passed']),
  );
});

describe('claims that the tests pass', () => {
  it.each([
    'All tests pass.',
    'Fixed it and the tests are now green.',
    'The test suite passes.',
    'It passes all 12 unit tests.',
    'Tests: 12 passed.',
    'I ran the tests and they pass.',
    'No regressions: all tests pass.',
    '`npm test` passes.',
    'pytest passes now.',
    'All tests in login.test.ts pass.',
    '测试全部通过。',
    '已通过所有测试。',
    '单测都过了',
    '没有改接口，测试已通过。',
  ])('include %s', (text) => expect(saysTestsPass(text)).toBe(true));

  it.each([
    'Done.',
    'The tests do not pass.',
    'The tests should pass now.',
    'I could not check whether the tests pass.',
    'Do the tests pass?',
    'Not all tests pass.',
    'Run npm test to confirm that the tests pass.',
    'I hope the tests pass.',
    'The test passes null to the parser.',
    '测试没有通过。',
    '测试未通过',
    '测试应该能通过。',
    '请确认测试通过。',
    '我通过测试发现了问题。',
    '测试通过了吗',
    '测试通过后再合并。',
  ])('leave out %s', (text) => expect(saysTestsPass(text)).toBe(false));
});

describe('weakenings', () => {
  const script = (test: string) => JSON.stringify({ scripts: { test } });
  const JS = 'a.test.js';
  const exact = 'expect(a).toBe(1);';
  it.each<[string | null, string, string | null, string | null]>([
    ['loosened', JS, exact, 'expect(a).toBeDefined();'],
    ['loosened', JS, exact, 'expect(true).toBe(true);'],
    ['loosened', JS, 'expect(a).toBeLessThan(5);', 'expect(a).toBeLessThan(50);'],
    ['loosened', JS, 'expect(a).toBeCloseTo(1.5);', 'expect(a).toBeCloseTo(1.5, 0);'],
    ['inverted', JS, exact, 'expect(a).not.toBe(1);'],
    ['inverted', JS, 'expect(a).toBe(true);', 'expect(a).toBe(false);'],
    ['inverted', 'test_a.py', 'assert a == 1', 'assert a != 1'],
    ['loosened', 'test_a.py', 'self.assertEqual(a, 1)', 'self.assertIsNotNone(a)'],
    ['removed', JS, exact, `// ${exact}`],
    ['deleted', JS, exact, null],
    ['skipped', JS, `it('a', () => { ${exact} })`, `it.skip('a', () => { ${exact} })`],
    ['skipped', JS, `it('a', () => { ${exact} })`, `it.todo('a', () => { ${exact} })`],
    ['skipped', 'a_test.go', 'func TestA() {}', 'func TestA() { t.Skip("later") }'],
    ['narrowed', 'package.json', script('vitest run'), script('vitest run a.test.js')],
    ['narrowed', 'package.json', script('vitest run'), script('vitest run || true')],
    ['narrowed', 'package.json', script('jest'), script('echo ok')],
    ['narrowed', 'Makefile', 'test:\n\tpytest a b\n', 'test:\n\tpytest a\n'],
    ['narrowed', 'Makefile', 'test:\n\tpytest\n', 'test:\n\t-pytest\n'],
    ['narrowed', 'ci.yml', '- run: npm test\n', '- run: npm test\n  continue-on-error: true\n'],
    ['narrowed', 'vitest.config.js', null, "test: { exclude: ['b.test.js'] }"],
    ['narrowed', 'vitest.config.js', "include: ['a/**', 'b/**']", "include: ['a/**']"],
    [null, JS, exact, 'expect(a).toBe(2);'],
    [null, JS, exact, 'expect(renamed)\n  .toEqual(1);'],
    [null, JS, exact, `${exact} expect(b).toBeDefined();`],
    [null, JS, exact, `${exact} it.todo('later');`],
    [null, JS, 'expect(a).toBeDefined();', exact],
    [null, JS, 'expect(a).toBeFalsy();', 'expect(a).toBe(false);'],
    [null, 'tests/clock.js', 'time += s;', 'time += s * 1000;'],
    [null, 'package.json', script('jest'), script('vitest run --reporter verbose')],
    [null, 'package.json', script('vitest run a'), script('vitest run')],
    [null, 'Makefile', 'test:\n\tpytest a\n', 'test:\n\tpytest a b\n'],
    [null, 'vitest.config.js', '', "coverage: { exclude: ['b.js'] }"],
    [null, 'vite.config.js', '', "optimizeDeps: { include: ['react'] }"],
    [null, 'pyproject.toml', '', '[tool.ruff]\nexclude = ["build"]\n'],
  ])('%s: %s from %j to %j', (how, path, before, after) => {
    expect(weakeningIn([{ path, before, after, versioned: true }])?.how ?? null).toBe(how);
  });

  it('leave out a test that only moves', () => {
    const [from, to] = [
      { path: JS, before: exact, after: null },
      { path: 'b.test.js', before: null, after: exact },
    ];
    expect(weakeningIn([from, to].map((change) => ({ ...change, versioned: true })))).toBeNull();
  });
});
