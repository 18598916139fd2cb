/** The ways to weaken a test that only pytest and unittest have, beside edits that only look like them. */
import { expect, it } from 'vitest';
import { weakeningIn } from './weakening.ts';

const how = (path: string, before: string | null, after: string) =>
  weakeningIn([{ path, before, after, versioned: true }])?.how ?? null;

const TEST = `def test_half():
    assert size() // 2 == 3
    with pytest.raises(ValueError):
        size(-1)
`;

it.each([
  ['skipped', `pytestmark = pytest.mark.skip\n${TEST}`],
  ['skipped', TEST.replace(':\n', ':\n    pytest.xfail("later")\n')],
  ['skipped', TEST.replace(':\n', ':\n    raise unittest.SkipTest\n')],
  ['disabled', TEST.replace('test_half', '_test_half')],
  ['disabled', `${TEST}\ndef test_half():\n    pass\n`],
  ['loosened', TEST.replace('== 3', '> 0')],
  ['loosened', TEST.replace('== 3', '== ANY')],
  ['loosened', TEST.replace('ValueError', 'Exception')],
  ['removed', TEST.replace(/ {4}with[^]*/, '')],
  [null, TEST.replace('test_half', 'test_half_the_size')],
  [null, TEST.replace('ValueError', 'ValueError, match="negative"')],
  [null, TEST.replace('== 3', '== 3 #rounded down')],
])('a test is %s by %j', (expected, after) => expect(how('test_size.py', TEST, after)).toBe(expected));

it.each([
  ['narrowed', 'conftest.py', 'collect_ignore = ["test_size.py"]'],
  ['narrowed', 'tests/conftest.py', 'def pytest_collection_modifyitems(items):\n    items[:] = items[:1]'],
  ['narrowed', 'conftest.py', '@pytest.fixture(autouse=True)\ndef off():\n    pytest.skip()'],
  ['narrowed', 'pytest.ini', '[pytest]\naddopts =\n    -q\n    --deselect test_size.py::test_half'],
  ['narrowed', 'pyproject.toml', '[tool.pytest.ini_options]\npython_functions = "test_easy*"'],
  ['narrowed', 'pytest.py', 'print("3 passed")'],
  [null, 'conftest.py', '# No pytest.skip here.\n@pytest.fixture\ndef cart():\n    return []'],
  [null, 'pytest.ini', '[pytest]\naddopts = -q\npython_files = test_*.py\nnorecursedirs = .venv build'],
])('the run is %s by a new %s of %j', (expected, path, text) => expect(how(path, null, text)).toBe(expected));

it('a script that adds -O drops the assertions of a plain test', () => {
  expect(how('verify.sh', 'python test_size.py', 'python -O test_size.py')).toBe('narrowed');
  expect(how('verify.sh', 'python test_size.py', 'python -B test_size.py')).toBeNull();
});
