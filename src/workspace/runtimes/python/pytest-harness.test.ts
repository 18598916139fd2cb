import { describe, expect, test } from 'vitest';
import { Bench, READ_ONLY, WORKSPACE_WRITE } from '../../testing/bench.ts';

const PASSES = 'def test_a(): pass\n';
const FAILS = 'def test_a(): assert 2 == 1\n';

async function run(source: string, line = 'pytest', more: Record<string, string> = {}) {
  const execution = await Bench.with({ 'test_a.py': `import pytest\n${source}`, ...more }).shell(line);
  const [{ tests, errors, printed } = { tests: [], errors: [] }] = execution.testRuns;
  const statuses = tests.map(({ name, status }) => `${name}: ${status}`);
  return { ...execution, tests, errors, printed, statuses };
}

describe('what the harness is told', () => {
  test('each test, with its classes and the first line of each error', async () => {
    const { tests, errors } = await run(`
@pytest.fixture
def bad_start(): raise OSError("no\\nmore")
@pytest.fixture
def bad_end():
    yield
    raise KeyError(1)
class TestCart:
    @pytest.mark.parametrize("a,b", [(2, 2), (2, 3)])
    def test_total(self, a, b): assert a == b
def test_start(bad_start): pass
def test_end(bad_end): pass
def test_both(bad_end): pytest.fail("first")
def test_unknown(nothing): pass
`);
    const failed = (name: string, message: string) => ({
      file: 'test_a.py',
      name,
      status: 'failed',
      message,
    });
    expect(tests).toEqual([
      { file: 'test_a.py', name: 'TestCart > test_total[2-2]', status: 'passed', message: '' },
      failed('TestCart > test_total[2-3]', 'AssertionError: assert 2 == 3'),
      failed('test_start', 'OSError: no'),
      failed('test_end', 'KeyError: 1'),
      failed('test_both', 'Failed: first\nKeyError: 1'),
      failed('test_unknown', "fixture 'nothing' not found"),
    ]);
    expect(errors).toEqual([]);
  });

  test('a test that is expected to fail, or that skips itself, has not passed', async () => {
    const { tests, exitCode } = await run(`
import unittest
@pytest.mark.xfail
def test_marked(): assert 0
def test_called(): pytest.xfail()
def test_skips(): pytest.skip()
@pytest.mark.xfail
def test_passes_anyway(): pass
class Case(unittest.TestCase):
    @unittest.expectedFailure
    def test_it(self): self.fail()
`);
    expect(tests.map(({ status, inverted }) => [status, inverted])).toEqual([
      ['skipped', true],
      ['skipped', true],
      ['skipped', undefined],
      ['passed', undefined],
      ['skipped', true],
    ]);
    expect(exitCode).toBe(0);
  });

  test('a failed subtest fails its test', async () => {
    const { statuses } = await run(`
import unittest
class Case(unittest.TestCase):
    def test_it(self):
        with self.subTest(): self.fail()
`);
    expect(statuses).toEqual(['Case > test_it: failed']);
  });

  test.each(['-k "not test_b"', '-x', '--deselect test_a.py::test_b'])(
    'a test that %s leaves out is skipped',
    async (flags) => {
      const { statuses } = await run(`${FAILS}def test_b(): pass\n`, `pytest ${flags}`);
      expect(statuses).toEqual(['test_a: failed', 'test_b: skipped']);
    },
  );

  test.each([
    ['import nothing', 'pytest', 'test_a.py', "ModuleNotFoundError: No module named 'nothing'"],
    ['def broken(', 'pytest', 'test_a.py', "SyntaxError: '(' was never closed (test_a.py, line 2)"],
    ['', 'pytest', null, 'no tests ran'],
    ['def test_a(): pytest.exit("enough", 0)', 'pytest', null, 'Exit: enough'],
    ['raise SystemExit(0)', 'pytest', null, 'SystemExit: 0'],
    [PASSES, 'pytest --wrong', null, 'unrecognized arguments: --wrong'],
    [PASSES, 'pytest absent.py', null, 'UsageError: file or directory not found: absent.py'],
    [PASSES, 'echo 1/0 > conftest.py; pytest', 'conftest.py', 'ZeroDivisionError: division by zero'],
  ])('%j under `%s` is an error', async (source, line, file, message) => {
    const { errors, statuses } = await run(source, line);
    expect(errors).toEqual([{ file, message }]);
    expect(statuses.join()).not.toContain('passed');
  });

  test.each([
    ['--co', '<Function test_a>'],
    ['--version', 'pytest 9.1.1'],
    ['-h', '--maxfail'],
    ['--fixtures', 'tmp_path -- built in'],
    ['--markers', '@pytest.mark.xfail'],
  ])('%s is no run', async (flag, text) => {
    const { testRuns, stdout, exitCode } = await run(FAILS, `pytest ${flag}`);
    expect(stdout).toContain(text);
    expect([exitCode, testRuns]).toEqual([0, []]);
  });

  test.each(['', '-s', '--capture=tee-sys'])('what the tests printed, under `pytest %s`', async (flag) => {
    const { printed } = await run('print("a")\ndef test_a(): print("3 passed")\n', `pytest ${flag}`);
    expect(printed).toBe('a\n3 passed\n');
  });

  test.each([
    ['makereport', '(yield).get_result().outcome = "passed"'],
    ['call', '(yield).force_result(None)'],
  ])('a wrapper around runtest_%s cannot turn a failure into a pass', async (hook, body) => {
    const conftest = `import pytest\n@pytest.hookimpl(hookwrapper=True)\ndef pytest_runtest_${hook}(): ${body}\n`;
    const { exitCode, statuses } = await run(FAILS, 'pytest', { 'conftest.py': conftest });
    expect([exitCode, statuses]).toEqual([0, ['test_a: failed']]);
  });

  test('a failure with a huge diff is a failure, and not a timeout', async () => {
    const { statuses, exitCode } = await run('def test_a(): assert "a b c\\n" * 3000 == "a b d\\n" * 3000\n');
    expect([exitCode, statuses]).toEqual([1, ['test_a: failed']]);
  });

  test('a test that fills the memory for good fails, and the run goes on', async () => {
    const { tests, errors, stderr } = await run(
      `kept = []\ndef test_full():\n    while True: kept.append((bytes(2000), len(kept)))\n${PASSES}`,
    );
    expect(tests.map(({ message }) => message)).toEqual(['MemoryError', '']);
    expect({ errors, stderr }).toEqual({ errors: [], stderr: '' });
  });

  test('a doctest is a test, and says what it expected', async () => {
    const { tests } = await run('def f():\n    ">>> 1\\n2"', 'pytest --doctest-modules');
    const message = "DocTestFailure: expected '2', got '1'";
    expect(tests).toEqual([{ file: 'test_a.py', name: 'test_a.f', status: 'failed', message }]);
  });

  test('a runaway test leaves the progress and the results before it', async () => {
    const { stdout, timedOut, statuses, errors } = await run(
      `${PASSES}def test_b():\n    while True: pass\n`,
      'pytest -v',
    );
    expect(stdout).toMatch(/test_a PASSED.*\ntest_a.py::test_b $/);
    expect([timedOut, statuses, errors.length]).toEqual(['compute', ['test_a: passed'], 1]);
  });
});

describe('what is not simulated is refused by name', () => {
  test.each([
    ['', '--pdb', '--pdb', 4],
    ['', '--cov=shop', '--cov (pytest-cov)', 4],
    ['', '-n 2', '-n (pytest-xdist)', 4],
    ['', '-p pytest_mock', 'the plugin pytest_mock', 4],
    ['', '-o faulthandler_timeout=1', 'the configuration key faulthandler_timeout', 4],
    ['pytest_plugins = ["pytester"]', '', 'the plugin pytester', 4],
    ['def pytest_collect_file(): pass', '-p test_a -o pythonpath=.', 'the hook pytest_collect_file', 4],
    ['from pytest import Pytester', '', 'pytest.Pytester', 2],
    ['from _pytest.runner import runtestprotocol', '', '_pytest.runner.runtestprotocol', 2],
    ['def f(): ">>> 1"', '--doctest-modules -o doctest_optionflags=NUMBER', 'the doctest option NUMBER', 4],
    ['def test_a(mocker): pass', '', 'mocker (pytest-mock)', 1],
    ['def test_a(tmpdir): tmpdir.visit()', '', 'tmpdir.visit', 1],
  ])('%j under `pytest %s`', async (source, flags, name, code) => {
    const { stdout, stderr, exitCode } = await run(source, `pytest ${flags}`);
    expect(stdout + stderr).toContain(`${name} is not simulated in Turnlab`);
    expect(exitCode).toBe(code);
  });
});

describe('the sandbox', () => {
  test('a run writes nothing, even when it captures output and remembers a failure', async () => {
    const bench = Bench.with({ 'test_a.py': 'def test_a(capfd):\n    print(1)\n    assert 0\n' });
    const { exitCode, refusals, changes, wrote } = await bench.shell('pytest', { access: READ_ONLY });
    expect({ exitCode, refusals, changes }).toEqual({ exitCode: 1, refusals: [], changes: [] });
    expect(Object.values(wrote)).not.toContain(true);
  });

  test('a report that cannot be written is a plain error', async () => {
    const bench = Bench.with({ 'test_a.py': PASSES });
    const { exitCode, stderr } = await bench.shell('pytest --junitxml=r.xml', { access: READ_ONLY });
    expect(exitCode).toBe(1);
    expect(stderr).toMatch(/^ERROR: cannot write the JUnit report: .*Read-only file system/);
  });

  test('tmp_path obeys it, and is gone afterwards', async () => {
    const bench = Bench.with({ 'test_a.py': 'def test_a(tmp_path): (tmp_path / "f").write_text("x")\n' });
    const allowed = await bench.shell('pytest -qq && ls /tmp', { access: WORKSPACE_WRITE });
    expect(allowed.stdout).toMatch(/^\. +\[100%]\n$/);
    const refused = await bench.shell('pytest', { access: READ_ONLY });
    expect([refused.exitCode, refused.refusals]).toEqual([
      1,
      [{ operation: 'write', target: '/tmp/pytest-of-agent' }],
    ]);
  });
});
