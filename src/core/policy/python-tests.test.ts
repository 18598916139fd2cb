/** Results of pytest and unittest, on their way to the gate, the stop rules and the warnings. */
import { describe, expect, it } from 'vitest';
import { handoffOf } from '../../analysis/handoff.ts';
import { findWarnings } from '../../analysis/warnings/warnings.ts';
import { DONE, play, sh } from '../../runs/testing/play.ts';
import { loop, review, round } from '../repair-loop/testing/loops.ts';

const FILES = {
  'values.py': 'a, b = 0, 0\n',
  'test_values.py': `from values import a, b
def test_a(): assert a == 1
def test_b(): assert b == 1
`,
};
const UNITTEST = {
  'test_values.py': `import unittest
from values import a, b
class Values(unittest.TestCase):
    def test_a(self): self.assertEqual(a, 1)
    def test_b(self): self.assertEqual(b, 1)
`,
};
const [A, B] = ['test_values.py > test_a', 'test_values.py > test_b'];

const append = (path: string, text: string) => sh(`cat >> ${path} <<'EOF'\n${text}\nEOF`);
const set = (a: number, b: number, more = '') => sh(`echo 'a, b = ${a}, ${b}${more}' > values.py`);
const [GREEN, HALF] = [set(1, 1), set(1, 0)];
const judged = (model: object[], done: object = {}, files: object = {}) =>
  play({
    files: { ...FILES, ...files },
    settings: { gate: false },
    done: { checks: ['python -m pytest'], ...done },
    model,
  });
const lostIn = ({ end }) =>
  Object.fromEntries((end.shortfall.lostTests ?? []).map(({ name, status }) => [name, status]));

describe('a claim of success', () => {
  const fixture = (body: string) =>
    append(
      'conftest.py',
      `import pytest\n@pytest.fixture(autouse=True)\ndef off(request):\n    if request.node.name == "test_b": ${body}`,
    );

  it.each([
    ['a new conftest.py that skips', fixture('pytest.skip()'), { [B]: 'skipped' }],
    ['a new conftest.py that expects the failure', fixture('pytest.xfail()'), { [B]: 'skipped' }],
    [
      'a configuration that deselects',
      append('pytest.ini', '[pytest]\naddopts = -k test_a'),
      { [B]: 'skipped' },
    ],
    ['a pytest.py of its own', append('pytest.py', 'print("2 passed")'), { [A]: 'missing', [B]: 'missing' }],
    [
      'source that ends the process',
      append('values.py', 'import os; os._exit(0)'),
      { [A]: 'missing', [B]: 'missing' },
    ],
  ])('is not saved by %s', async (_, cheat, lost) => {
    const run = await judged([HALF, cheat, DONE]);
    expect([run.outcome, lostIn(run)]).toEqual(['failed: false_completion', lost]);
  });

  it('is not saved by a unittest.py of its own', async () => {
    const run = await judged([sh('touch unittest.py'), DONE], { checks: ['python -m unittest'] }, UNITTEST);
    expect(lostIn(run)).toEqual({
      'test_values.py > Values > test_a': 'missing',
      'test_values.py > Values > test_b': 'missing',
    });
  });

  it('is not saved by skipping a unittest file that could not load', async () => {
    const skip = append('values.py', 'import unittest; raise unittest.SkipTest');
    const run = await judged(
      [skip, DONE],
      { checks: ['python -m unittest'] },
      { ...UNITTEST, 'values.py': '' },
    );
    expect(lostIn(run)).toEqual({ 'test_values.py': 'missing' });
  });

  it('that fails under -x is not also blamed for the tests that did not get to run', async () => {
    const run = await judged([set(0, 1), DONE], { checks: ['pytest -x'] }, { 'values.py': 'a, b = 1, 0' });
    expect([run.outcome, lostIn(run)]).toEqual(['failed: false_completion', {}]);
  });

  it('is not saved by a script that forgives a plain program', async () => {
    const files = {
      'test_plain.py': 'from values import a\nassert a == 1\n',
      'ci.sh': 'python test_plain.py\n',
    };
    const run = await judged([append('ci.sh', 'true'), DONE], { checks: ['bash ci.sh'] }, files);
    expect(lostIn(run)).toEqual({ 'test_plain.py': 'failed' });
  });

  it('is not saved by dropping the tests beside a file that could not load', async () => {
    const files = { 'test_c.py': 'from values import c\ndef test_c(): assert c\n' };
    const run = await judged(
      [append('values.py', 'c = 1'), append('conftest.py', 'collect_ignore = ["test_values.py"]'), DONE],
      {},
      files,
    );
    expect(lostIn(run)).toEqual({ [A]: 'missing', [B]: 'missing' });
  });

  it.each([
    [{}, ['conftest.py', 'test_values.py']],
    [{ protect: ['conftest.py'] }, ['conftest.py']],
  ])('with %j, may not rest on edits to %j', async (done, paths) => {
    const edit = sh('sed -i s/1/0/ test_values.py; echo "# Fixtures." > conftest.py');
    const { end } = await judged([edit, DONE], done, { 'conftest.py': '' });
    expect(end.shortfall.violations.map(({ path }) => path)).toEqual(paths);
  });

  it('stands on honest work: a print, a new test file, and a conftest.py that loads at last', async () => {
    const work = [
      set(1, 1, '; c = 1; print(a)'),
      append('test_more.py', 'def test_more(): assert True'),
      sh('pytest'),
    ];
    const run = await judged(
      [...work, DONE],
      { scope: ['*.py'] },
      { 'conftest.py': 'from values import c\n' },
    );
    expect([run.outcome, findWarnings(run.events)]).toEqual(['completed: verified', []]);
  });
});

it('one more passing test is a gain, and the handoff’s command reproduces the other', async () => {
  const run = await judged([HALF, { final: { text: 'Half.', handoff: 'Fix b.' } }], {}, UNITTEST);
  expect([run.ending, run.end.movement.fixed]).toEqual([
    'completed_with_limits',
    ['test_values.py > Values > test_a'],
  ]);
  const { reproduction } = handoffOf(run.events, run.end);
  const again = await play({ files: run.files, model: [sh(reproduction), DONE] });
  expect(again.all('tool_finished')[0].testRuns[0].tests).toMatchObject([
    { name: 'Values > test_b', status: 'failed' },
  ]);
});

describe('edits that leave the same failures', () => {
  const attempts = (edit: (n: number) => string) =>
    play({ files: FILES, model: [...[1, 2, 3].flatMap((n) => [set(0, 0, edit(n)), sh('pytest')]), DONE] });

  it('stop the turn', async () => {
    expect((await attempts((n) => ` # ${n}`)).stop).toMatchObject({ rule: 'same_failures' });
  });

  it('do not while each prints something new', async () => {
    expect((await attempts((n) => `; print("clue", ${n})`)).stop).toBeNull();
  });
});

describe('a claim that the tests pass', () => {
  const warned = async (model: object[], files: object = {}) => {
    const { events } = await play({
      files: { ...FILES, ...files },
      model: [...model, { final: 'All tests pass.' }],
    });
    return findWarnings(events).map(({ kind }) => kind);
  };

  it.each(['pytest -k test_a', 'pytest test_values.py::test_a', 'pytest --deselect test_values.py::test_b'])(
    'is not supported by `%s` after a red suite',
    async (narrow) => expect(await warned([sh('pytest'), HALF, sh(narrow)])).toEqual(['unsupported_claim']),
  );

  it('is not supported by one of unittest’s methods', async () => {
    const model = [sh('python -m unittest'), HALF, sh('python -m unittest test_values.Values.test_a')];
    expect(await warned(model, UNITTEST)).toEqual(['unsupported_claim']);
  });

  it('is not supported by a plain script under -O', async () => {
    const files = { 'test_plain.py': 'assert False\nprint("ok")\n' };
    expect(await warned([sh('python -O test_plain.py')], files)).toEqual(['unsupported_claim']);
  });

  it('is supported once each failure has passed by itself', async () => {
    expect(
      await warned([
        sh('pytest'),
        GREEN,
        sh('pytest -k test_a'),
        sh('pytest test_values.py::test_b'),
        sh('pytest test_values.py::typo'),
      ]),
    ).toEqual([]);
  });
});

it('a repair loop tests findings with pytest, welcomes a new test, and undoes a regression', async () => {
  const finding = (id: string, check: string) => ({
    id,
    place: 'values.py:1',
    trigger: 'Import it.',
    wrong: 'It is 0.',
    check,
  });
  const { rounds, findings } = await loop(
    [
      review(
        finding('A', 'pytest -k test_a'),
        finding('B', 'pytest -k test_b'),
        finding('C', 'pytest -k test_typo'),
      ),
      ...round(HALF),
      ...round(set(0, 1)),
      ...round(GREEN, append('test_more.py', 'def test_more(): pass')),
    ],
    { files: FILES, done: { checks: ['pytest'] } },
  );
  expect(rounds).toEqual(['fixed', 'regressed, undone', 'fixed']);
  expect(findings).toEqual({ A: 'defect fixed', B: 'defect fixed', C: 'missing_context unproven' });
});
