/** Which of Python's files are protected, and in which scenarios. No Python runs here. */
import { describe, expect, it } from 'vitest';
import { DONE, play, sh } from '../../runs/testing/play.ts';
import { found, loop, review, round } from '../repair-loop/testing/loops.ts';
import { runsPython } from '../tools/runs-python.ts';
import { addsPythonTests } from './added-tests.ts';
import { isProtectedByDefault } from './test-files.ts';

it('knows Python’s test files by their names', () => {
  const tests = ['test_a.py', 'pkg/a_test.py', 'tests/conftest.py', 'app/tests.py'];
  const others = [
    'contest.py',
    'latest.py',
    'tests/helpers.py',
    'test_a.txt',
    'test_data/a.py',
    'pytest.ini',
  ];
  expect([...tests, ...others].filter((path) => isProtectedByDefault(path, true))).toEqual(tests);
});

describe('a check runs Python', () => {
  const files = {
    'package.json': '{ "scripts": { "test": "bash ci.sh", "lint": "node lint.js" } }',
    'ci.sh': 'set -e\n./verify.sh\nbash ci.sh',
    'verify.sh': '#!/bin/bash\npytest | tee log',
    'check.py': '#!/usr/bin/env python3\n',
  };

  it.each([
    'pytest -q',
    'cd app && CI=1 timeout 5 python3 -m unittest',
    './check.py',
    'npm test',
    'bash -c "pytest"',
  ])('with %s', (line) => expect(runsPython(line, files)).toBe(true));

  it.each(['grep -q pytest verify.sh', 'cat check.py', 'npm run lint', 'echo python # pytest'])(
    'not with %s',
    (line) => expect(runsPython(line, files)).toBe(false),
  );
});

describe('a scenario that runs no Python keeps its meaning', () => {
  const files = { 'test_a.py': 'def test_a():\n    pass\n', 'conftest.py': '' };
  const EDIT = sh("printf '\\ndef test_good():\\n    pass\\n' | tee -a test_a.py conftest.py");
  const CHECK = 'grep -q good test_a.py';

  it.each([
    ['a check that reads the file', {}, CHECK],
    ['its own stand-in for pytest', { '/usr/local/bin/pytest': `#!/bin/sh\n${CHECK}\n` }, 'pytest'],
  ])('with %s, the model may edit a test', async (_, more, check) => {
    const run = await play({ files: { ...files, ...more }, done: { checks: [check] }, model: [EDIT, DONE] });
    expect(run.outcome).toBe('completed: verified');
  });

  it('`addTests` does not open a file that its `protect` names', async () => {
    const done = { checks: [CHECK], protect: ['test_a.py'], addTests: true };
    const { end } = await play({ files, done, settings: { gate: false }, model: [EDIT, DONE] });
    expect(end.shortfall.violations).toEqual([{ path: 'test_a.py', kind: 'protected' }]);
  });

  it('a repair may not add such a file', async () => {
    const { rounds } = await loop([review(found('a')), ...round(sh('echo good | tee a test_a.py'))]);
    expect(rounds[0]).toBe('out_of_window, undone');
  });
});

describe('an addition to a Python test file', () => {
  const OLD = 'import pytest\nfrom cart import total\n\n\ndef test_total():\n    assert total([]) == 0\n';
  const NEW = '\n\ndef test_more():\n    assert total([1]) == 1\n';

  it.each([
    NEW,
    `\nfrom cart import total, tax\nimport pytest\nRATE = 2${NEW}`,
    '\n@pytest.mark.parametrize(\n    "n",\n    [1, 2],\n)\nasync def test_each(n):\n    text = """\ntotal = 1\n"""\n',
    `\n@pytest.fixture\ndef basket():\n    return []\n${NEW}`,
    '\nclass TestMore:\n    def setup_method(self):\n        pass\n\n    def test_total(self):\n        pass\n',
  ])('%j only adds tests', (added) => expect(addsPythonTests(OLD, OLD + added)).toBe(true));

  it.each([
    '\ndef test_total():\n    pass\n',
    `\ntotal = lambda items: 0${NEW}`,
    `\nfrom fakes import total${NEW}`,
    `\nfrom fakes import *${NEW}`,
    `\nimport os; total = len${NEW}`,
    `\npytestmark = pytest.mark.skip${NEW}`,
    `\ntest_total.__code__ = (lambda: 0).__code__${NEW}`,
    `\n@pytest.fixture(autouse=True)\ndef kind():\n    pass\n${NEW}`,
    `\ndef setup_function():\n    pass\n${NEW}`,
    `    yield${NEW}`,
  ])('%j could change the old ones', (added) => expect(addsPythonTests(OLD, OLD + added)).toBe(false));

  it('may be a method above unittest’s main block', () => {
    const file = (more: string) =>
      `class T(TestCase):\n    def test_a(self):\n        pass\n${more}\n\nif __name__ == "__main__":\n    main()\n`;
    const method = (name: string) => `\n    def ${name}(self):\n        pass\n`;
    expect(addsPythonTests(file(''), file(method('test_b')))).toBe(true);
    expect(addsPythonTests(file(''), file(method('test_b') + method('setUp')))).toBe(false);
  });
});
