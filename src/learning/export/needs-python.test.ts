import { expect, test } from 'vitest';
import { loaded } from '../testing/checked.ts';
import { needsPython } from './needs-python.ts';

const needs = (keys: object) =>
  needsPython(
    loaded(JSON.stringify({ version: 1, id: 'a', task: 'Go.', model: [{ final: 'Done.' }], ...keys })),
  );
const step = (first: object) => ({ model: [first, { final: 'Done.' }] });
const patch = (lines: string) => step({ patch: `*** Begin Patch\n${lines}\n*** End Patch` });

test.each([
  'python -c 1',
  'cd src && python3.13 -m x',
  'ls\npytest -q | tee log',
  '/usr/bin/python3 <<EOF\nprint(1)\nEOF',
  'CI=1 B="a b" pytest',
  'timeout 5 env -i python',
  'if true; then pytest; fi',
  'echo "$(python -V)"',
  'sh -c "pytest -x"',
  'PY=python3; $PY -V',
  '${PYTHON:-python3} -V',
  'find . -exec python {} +',
  'echo "print(1)" > a.py',
  './tool.py',
])('the step %j needs Python', (shell) => expect(needs(step({ shell }))).toBe(true));

test.each([
  'grep -r python .',
  'cat python.md pytest.ini',
  'git commit -m "Stop using python"',
  'npm test # pytest is gone',
  'pip install requests',
  'cp happy copy | pipe',
])('the step %j does not', (shell) => expect(needs(step({ shell }))).toBe(false));

test.each(
  Object.entries({
    'a Python file': { files: { 'src/a.py': '' } },
    'a shebang': { files: { tool: '#!/usr/bin/env python3\nprint(1)' } },
    'a direct shebang': { files: { tool: '#!/usr/bin/python\nprint(1)' } },
    'a script': { files: { 'verify.sh': 'set -e\n  pytest' } },
    'a git hook': { files: { '.githooks/pre-commit': '#!/bin/sh\nexec python -m unittest' } },
    'package.json': { files: { 'package.json': '{ "scripts": { "test": "tsc && pytest" } }' } },
    'a child process': { files: { 'a.js': "require('child_process').spawnSync('python3', ['-V'])" } },
    'a check': { done: { checks: ['pytest'] } },
    'the files of a hidden check': {
      done: { checks: [{ run: 'sh t', hidden: true, files: { t: 'pytest' } }] },
    },
    'a tool': { tools: { look: { run: 'python -V' } } },
    'a variable': { settings: { env: { RUN: 'python3' } } },
    'a script on a host': { hosts: { 'example.com': '#!/bin/sh\npython -V' } },
    'a patch that adds a module': patch('*** Add File: a.py\n+x = 1'),
    'a patch that adds a command': patch('*** Add File: a.sh\n+pytest'),
    'a variant': { variants: [{ id: 'b', ...step({ shell: 'pytest' }) }] },
    'a later turn': { turns: [{ task: 'More.', ...step({ shell: 'pytest' }) }] },
  }),
)('%s needs Python', (_name, keys) => expect(needs(keys)).toBe(true));

test('words about Python do not', () => {
  expect(
    needs({
      title: 'python',
      task: 'pytest is not used here.',
      files: { 'README.md': 'python is elsewhere', 'a.ts': "export const languages = ['python'];" },
      settings: { rules: 'prefix_rule(pattern=["python"], decision="forbidden")' },
      model: [{ say: 'python?', note: 'pytest', shell: 'ls' }, { final: { text: 'python', risks: 'pip' } }],
    }),
  ).toBe(false);
});
