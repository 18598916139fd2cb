/** An instructor's workspace, after the real Python and its tools have run in it. */
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { gatherFolder } from '../scenario/load/files/folder.ts';
import { readZip } from '../scenario/load/files/zip.ts';
import { findScenarios } from './find-scenarios.ts';
import { loadScenarioPath } from './scenario-files.ts';
import { folderWith, scenario } from './testing/folders.ts';

const CLEAN = {
  'scenario.yaml': scenario('a', 'workspace: code'),
  'code/cart.py': 'total = 0',
  'code/env/settings.py': 'DEBUG = True',
  // An author's own stand-ins, for a lesson about cleaning up.
  'code/old/__pycache__/cart.pyc': 'stale',
  'code/htmlcov/index.html': 'stale',
};
const LITTER = [
  '__pycache__/cart.cpython-313.pyc',
  '.pytest_cache/v/cache/nodeids',
  '.mypy_cache/3.13/cart.data.json',
  '.mypy_cache/CACHEDIR.TAG',
  '.pytest_cache/CACHEDIR.TAG',
  '__pycache__/test_cart.cpython-313-pytest-9.1.1.pyc',
  '.venv/pyvenv.cfg',
  '.venv/bin/activate',
  'tools/py313/pyvenv.cfg',
  'tools/py313/Scripts/python.exe',
];
const USED = { ...CLEAN, ...Object.fromEntries(LITTER.map((path) => [`code/${path}`, '\0'])) };

test('a folder loads as a clean one does, though its environment links to the system’s Python', () => {
  const used = folderWith(USED);
  symlinkSync(process.execPath, join(used, 'code/.venv/bin/python'));
  expect(loadScenarioPath(used)).toEqual({ ...loadScenarioPath(folderWith(CLEAN)), problems: [] });
});

test('so do a zip, and a folder picked in the studio', async () => {
  const bytes = Object.entries(USED).map(([path, text]) => [path, strToU8(text)]);
  expect([...readZip('a.zip', zipSync(Object.fromEntries(bytes))).keys()]).toEqual(Object.keys(CLEAN));
  const listed = bytes.map(([path, content]) => ({ path, size: content.length, read: () => content }));
  expect((await gatherFolder(listed[0], listed)).files).toEqual(CLEAN);
});

test('an environment beside the scenarios is not searched for more', () => {
  const course = folderWith({ 'a.yaml': scenario('a'), 'venv/pyvenv.cfg': '', 'venv/lib/data.json': '{}' });
  expect(findScenarios(course)).toEqual([join(course, 'a.yaml')]);
});
