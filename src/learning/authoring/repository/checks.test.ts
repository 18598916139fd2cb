import { expect, test } from 'vitest';
import { fetchWords } from '../../../language/words.ts';
import { sourceOf } from '../../../scenario/load/files/folder.ts';
import { loadScenario } from '../../../scenario/load/load.ts';
import { diagnose } from '../../checking/diagnose.ts';
import { LOCAL_RUNNER } from '../../checking/local-runner.ts';
import { fromRepository } from './from-repository.ts';
import { checkAccount } from './report.ts';
import { proposalsFor } from './test-commands.ts';
import { originOf, PNG, vitestFile, withScript, WRONG_SUM, type ProjectFiles } from './testing/projects.ts';
import { repositoryWords } from './words.ts';

async function made(files: ProjectFiles, language = 'en', task?: string) {
  const imported = await fromRepository(originOf(files), {
    idFor: (name) => name,
    language,
    task,
    runner: LOCAL_RUNNER,
  });
  if (imported?.kind !== 'made') throw new Error('No scenario was made.');
  return imported;
}

const PYTEST = 'def test_a():\n    assert True\n';
const UNITTEST = 'import unittest\nclass A(unittest.TestCase):\n    def test_a(self): pass\n';

test.each<[ProjectFiles, string[]]>([
  [withScript('echo "Error: no test specified" && exit 1'), []],
  [{ ...withScript('exit 0'), ...WRONG_SUM }, ['npx vitest run']],
  [
    withScript('pnpm lint && pnpm unit', { lint: 'tsc', unit: 'cross-env TZ=UTC vitest --coverage' }),
    ['npm test', 'TZ=UTC npx vitest run'],
  ],
  [withScript('nyc mocha'), ['npm test', 'npx vitest run --globals']],
  [{ 'back end/package.json': withScript('ava')['package.json'] }, ["cd 'back end' && npm test"]],
  [
    {
      Makefile:
        'PY ?= .venv/bin/python\ntest: lint\n\t@$(PY) -m pytest -q \\\n\t --cov calc\n\nlint:\n\truff check .\n',
    },
    ['make test', 'python -m pytest -q'],
  ],
  [{ 'tests/test_a.py': PYTEST }, ['python -m pytest']],
  [{ 'tests.py': PYTEST }, ['python -m pytest tests.py']],
  [{ 'tests/test_a.py': UNITTEST }, ['python -m unittest discover -s tests', 'python -m pytest']],
  [{ 'tests.py': `${UNITTEST}unittest.main()` }, ['python tests.py']],
  [{ 'hw.py': 'def f():\n    """\n    >>> f()\n    """' }, ['python -m doctest hw.py']],
  [{ Makefile: 'test:\n\tpython3 grade.py\n' }, ['make test', 'python3 grade.py']],
  [
    { 'hw1/test_a.py': PYTEST, 'hw2/test_a.py': PYTEST },
    ['cd hw1 && python -m pytest', 'python -m pytest', 'cd hw2 && python -m pytest', 'python -m pytest'],
  ],
  [{ 'app/test_a.py': `from app.cart import total\n${PYTEST}` }, ['python -m pytest']],
  [{ 'go.mod': '' }, ['go test ./...']],
])('the commands that are proposed (%#)', (files, commands) => {
  const proposals = proposalsFor(new Map(Object.entries(files as Record<string, string>)));
  expect(proposals.flatMap(({ command, near }) => [command, ...near])).toEqual(commands);
});

/** In two parts, or Vitest would apply it to this file. */
const IN_JSDOM = ['// @vitest', 'environment jsdom'].join('-');

const vitestOn = (body: string, imports = '') => ({
  ...withScript('vitest run'),
  'a.test.js': vitestFile(body, imports),
});

test.each<[string, ProjectFiles, string[]]>([
  ['a linter first', { ...withScript('eslint . && vitest run'), ...WRONG_SUM }, ['program eslint', 'fail']],
  ['a hidden missing runner', { ...withScript('ava 2>/dev/null || true'), 'a.js': '' }, ['program ava']],
  [
    'Jest’s own functions',
    { ...withScript('jest'), 'a.test.js': "it('a', () => { jest.fn(); });" },
    ['program jest', 'otherRunner jest is not defined'],
  ],
  [
    'a test that waits for done()',
    {
      ...withScript('jest'),
      'a.test.js': "it('a', done => { setTimeout(() => { expect(1).toBe(2); done(); }, 5); });",
    },
    ['program jest', 'otherRunner done()'],
  ],
  [
    'one file that needs a package',
    { ...WRONG_SUM, ...vitestOn('', "import 'lodash/get';") },
    ['package lodash', 'fail'],
  ],
  [
    'a picture that was left out',
    { ...vitestOn("fs.readFileSync('logo.png')", "import fs from 'node:fs';"), 'logo.png': PNG },
    ['leftOut logo.png'],
  ],
  ['a module above the folder', vitestOn('', "import '../shared.js';"), ['outside ../shared.js']],
  ['a module that is still to be written', vitestOn('', "import './todo.js';"), ['fail']],
  ['a test that quotes the shell', vitestOn("expect('').toBe('make: command not found')"), ['fail']],
  [
    'an imported picture',
    { ...vitestOn('void a', "import a from './a.svg';"), 'a.svg': '<svg/>' },
    ["feature import … from './a.svg'"],
  ],
  ['a simulated browser', vitestOn('document.title', IN_JSDOM), ['feature document is not defined']],
  ['no tests', { ...withScript('vitest run --passWithNoTests'), 'a.js': '' }, ['noTests']],
  ['a broken package.json', { 'package.json': '{', ...WRONG_SUM }, ['brokenFile package.json']],
  [
    'an installed Python project',
    {
      'pytest.ini': '[pytest]\naddopts = --cov=calc',
      'src/calc/__init__.py': '',
      'tests/test_a.py': `import calc\n${PYTEST}`,
      'tests/test_b.py': `import numpy\n${PYTEST}`,
    },
    [
      'feature ERROR: --cov (pytest-cov) is not simulated in Turnlab',
      'modulePath src',
      'pythonPackage numpy',
      'pass',
    ],
  ],
])('a failing test is told from what the workspace lacks: %s', async (_name, files, outcomes) => {
  const { trials } = (await made(files)).report;
  const told = trials.map(({ outcome }) =>
    outcome.kind === 'blocked' ? `${outcome.obstacle.kind} ${outcome.obstacle.subject}`.trim() : outcome.kind,
  );
  expect(told).toEqual(outcomes);
});

test.each<[string, string, ProjectFiles, string[]]>([
  ['fail', 'en', { ...withScript('vitest run'), ...WRONG_SUM }, ['npm test']],
  ['pass', 'zh', vitestOn(''), ['npm test']],
  ['blocked', 'zh', { 'Cargo.toml': '', 'src/lib.rs': '' }, []],
  ['none', 'en', { 'a.js': '' }, []],
])('%s, in %s: the scenario has no error and no warning', async (kind, language, files, checks) => {
  const task = 'Fix: issue #12\n"now"';
  const { folder, report } = await made(files, language, task);
  const { scenario } = loadScenario(sourceOf(folder));
  const found = [];
  for await (const { diagnostics } of diagnose(scenario, sourceOf(folder), LOCAL_RUNNER))
    found.push(...diagnostics);
  expect(found).toEqual([]);
  const [turn] = scenario.plans[0].turns;
  expect([turn.task, (turn.done.checks ?? []).map(({ run }) => run)]).toEqual([task, checks]);
  const words = { ...(await fetchWords(language)), repository: repositoryWords(language) };
  expect(checkAccount(report, words).kind).toBe(kind);
});

test('the report names a fixture whose line endings changed, and tests that it did not run', async () => {
  const reads = "require('assert').equal(require('fs').readFileSync('rows.csv').length, 3)";
  const manifest = JSON.stringify({ scripts: { test: 'node t.js' } });
  const { report } = await made({
    'api/package.json': manifest,
    'api/t.js': reads,
    'api/rows.csv': 'a\r\n',
    'web/package.json': manifest,
  });
  const words = { ...(await fetchWords('en')), repository: repositoryWords('en') };
  expect(checkAccount(report, words).advice).toEqual([
    expect.stringContaining('api/rows.csv'),
    expect.stringContaining('cd web && npm test'),
  ]);
});

test('tests that the harness would not protect by their names are listed', async () => {
  const { folder } = await made({ ...withScript('node test/sum.js'), 'test/sum.js': 'process.exit(1)' });
  expect(loadScenario(sourceOf(folder)).scenario.plans[0].turns[0].done.protect).toEqual(['test/sum.js']);
});
