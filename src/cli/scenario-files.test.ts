import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findScenarios } from './find-scenarios.ts';
import { loadScenarioPath } from './scenario-files.ts';
import { folderWith, scenario } from './testing/folders.ts';

const WITH_FOLDER = scenario('a', 'workspace: code');
const messageOf = (path: string) =>
  loadScenarioPath(path)
    .problems.map(({ message }) => message)
    .join('\n');

test('a folder is loaded with its workspace, hidden files included and .git left out', () => {
  const folder = folderWith({
    'scenario.yml': WITH_FOLDER,
    'code/源码/a.ts': 'a',
    'code/.gitignore': 'log',
    'code/.git/HEAD': 'x',
    'shared.txt': 's',
  });
  symlinkSync('../shared.txt', join(folder, 'code/link.txt'));
  expect(loadScenarioPath(folder).scenario?.plans[0].files).toEqual({
    '.gitignore': 'log',
    'link.txt': 's',
    '源码/a.ts': 'a',
  });
});

test.each([
  ['a file', 'code/leak', '../../lesson-notes/private.txt'],
  ['a folder', 'code/leak', '../../lesson-notes'],
  ['the workspace itself', 'code', '../lesson-notes'],
])('a link to %s outside the scenario is refused', (_what, link, target) => {
  const inside = link === 'code' ? {} : { 'lesson/code/a': '' };
  const folder = folderWith({
    'lesson/scenario.yaml': WITH_FOLDER,
    'lesson-notes/private.txt': 'mine',
    ...inside,
  });
  symlinkSync(target, join(folder, 'lesson', link));
  expect(loadScenarioPath(join(folder, 'lesson'))).toMatchObject({
    scenario: null,
    problems: [{ line: 5, message: expect.stringContaining("outside the scenario's folder") }],
  });
});

test('a link that goes round in a circle is refused', () => {
  const folder = folderWith({ 'scenario.yaml': WITH_FOLDER, 'code/a': '' });
  symlinkSync('.', join(folder, 'code/again'));
  expect(messageOf(folder)).toContain('a link to a folder that holds it');
});

test.each([
  [{}, 'holds no scenario.yaml'],
  [{ 'scenario.yaml': '', 'scenario.json': '' }, 'both scenario.json and scenario.yaml'],
  [{ 'scenario.yaml': WITH_FOLDER }, '`code` cannot be read. There is no such file or folder'],
  [{ 'scenario.yaml': WITH_FOLDER, code: '' }, 'is not a folder'],
  [{ 'scenario.yaml': WITH_FOLDER, 'code/logo.png': 'PNG\0' }, 'not a text file'],
  [{ 'scenario.yaml': WITH_FOLDER, 'code/a': 'a'.repeat(3e6), 'code/b': 'b'.repeat(3e6) }, 'limit of 5 MB'],
])('case %#: a folder that cannot be loaded says why', (files, words) => {
  expect(messageOf(folderWith(files))).toContain(words);
});

test("a course's scenarios are found, and its workspaces are not taken for more", () => {
  const folder = folderWith({
    'a.yaml': WITH_FOLDER,
    'code/config.yaml': '',
    'b/scenario.yaml': '',
    'b/workspace/data.json': '',
    'week-2/c.json': '',
    'package.json': '',
    'README.md': '',
    '.github/ci.yml': '',
  });
  expect(findScenarios(folder).map((path) => relative(folder, path))).toEqual([
    'a.yaml',
    'b',
    join('week-2', 'c.json'),
  ]);
});
