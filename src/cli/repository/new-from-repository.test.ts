import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { survey } from '../../learning/authoring/repository/survey.ts';
import { withScript, WRONG_SUM } from '../../learning/authoring/repository/testing/projects.ts';
import { findScenarios } from '../find-scenarios.ts';
import { create, type NewFlags } from '../new.ts';
import { loadScenarioPath } from '../scenario-files.ts';
import { folderWith, scenario, writeFiles } from '../testing/folders.ts';
import { loadCliWords } from '../words.ts';
import { originAt } from './disk-folder.ts';

const PROJECT = { ...withScript('vitest run'), ...WRONG_SUM } as Record<string, string>;

async function turnlabNew(path: string, flags: NewFlags, language = 'en') {
  let printed = '';
  for (const stream of [process.stdout, process.stderr])
    vi.spyOn(stream, 'write').mockImplementation((text) => Boolean((printed += String(text))));
  const status = await create(path, flags, await loadCliWords(language));
  vi.restoreAllMocks();
  return { status, printed };
}

const filesIn = (path: string) => Object.keys(loadScenarioPath(path).scenario.plans[0].files).toSorted();

test('a lesson is made inside its own repository, twice, and nothing is overwritten', async () => {
  const token = `ghp_${'Fake1'.repeat(8)}`;
  const from = folderWith({
    ...PROJECT,
    'keys.js': token,
    'docs/scenario.yaml': 'name: A load test',
    'lessons/earlier.yaml': scenario('earlier'),
    'site/scenarios/index.json': '[]',
    'site/licenses.txt': '',
    '\x1b[2J.png': '',
  });
  symlinkSync(join(folderWith({ 'private.txt': 'Mine.' }), 'private.txt'), join(from, 'outside'));
  symlinkSync('keys.js', join(from, 'alias.js'));
  const [first, second] = [join(from, '我的 课'), join(from, 'second.yaml')];

  const { status, printed } = await turnlabNew(first, { from: `${from}/docs/../`, task: 'Fix the sum.' });
  expect(status).toBe(0);
  for (const line of [
    'Likely secrets: keys.js (line 1)',
    'Links: alias.js, outside',
    '\\x1b[2J.png',
    '1 test failed',
  ])
    expect(printed).toContain(line);
  expect(printed).toContain(`--runs 5 --out '${first}/scenario.yaml'`);
  expect(printed).not.toContain(token);
  expect(findScenarios(first)).toEqual([first]);
  expect(filesIn(first)).toEqual(['add.js', 'add.test.js', 'docs/scenario.yaml', 'package.json']);

  expect((await turnlabNew(second, { from }, 'zh')).printed).toContain(
    'Turnlab 场景：lessons/earlier.yaml、site/、我的 课/',
  );
  expect(filesIn(second)).toEqual(filesIn(first));
  expect(await turnlabNew(first, { from })).toMatchObject({
    status: 2,
    printed: expect.stringContaining('another name'),
  });
  expect(readFileSync(join(first, 'scenario.yaml'), 'utf8')).toContain('task: Fix the sum.');
});

test('a scenario is still copied, a broken one still gets its errors, and --task fits neither', async () => {
  const folder = folderWith({ 'good/a.yaml': scenario('a'), 'bad/a.yaml': 'version: 1\nid: a\nmodel: []' });
  const [copy, other] = [join(folder, 'copy'), join(folder, 'other')];
  expect((await turnlabNew(copy, { from: join(folder, 'good') })).status).toBe(0);
  expect(readFileSync(join(copy, 'scenario.yaml'), 'utf8')).toBe(scenario('copy'));
  expect((await turnlabNew(other, { from: join(folder, 'bad') })).printed).toContain('`task` is missing');
  expect((await turnlabNew(other, { from: 'first-turn', task: 'Go.' })).status).toBe(2);
  expect(existsSync(other)).toBe(false);
});

test('a project that is too large is refused with its largest part, and nothing is written', async () => {
  const data = Array.from({ length: 6 }, (_, at) => [`data/${at}.csv`, 'a'.repeat(1_000_000)]);
  const from = folderWith({ ...PROJECT, ...Object.fromEntries(data) });
  const { status, printed } = await turnlabNew(join(from, 'lesson'), { from });
  expect([status, existsSync(join(from, 'lesson'))]).toEqual([2, false]);
  expect(printed).toContain('data/: 6 files, 5.7 MB');
});

test.each(['2', '4'])('the files are those that git lists, with version %s of its index', async (version) => {
  const names =
    'a.log A.LOG keep.log top.txt sub/top.txt sub/b.log sub/c.tmp sub/local.txt sub/deep/中文.md out/a out/back ' +
    'lib/tracked.js lib/new.js lib/later.js mine.txt sub/mine.txt #hash docs/a/b/draft.md';
  const top = folderWith({
    ...Object.fromEntries(names.split(' ').map((name) => [name, ''])),
    '.gitignore':
      '\uFEFF*.log\r\n!keep.log\r\n/top.txt\r\nout/\r\n!out/back\r\nlib/\r\n*.tmp  \r\n\\#hash\r\ndocs/**/draft.md\r\n',
    'sub/.gitignore': '!b.log\n/local.txt\n中文.*',
  });
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };
  const git = (cwd: string, ...args: string[]) =>
    execFileSync('git', ['-c', 'core.ignorecase=false', ...args], {
      cwd,
      env,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  git(top, 'init');
  writeFiles(top, { '.git/info/exclude': 'mine.txt' });
  git(top, 'add', '--force', 'keep.log', 'lib/tracked.js');
  git(top, 'add', '--force', '--intent-to-add', 'lib/later.js');
  git(top, 'update-index', '--index-version', version);

  const pathsIn = async (folder: string) =>
    (await survey(await originAt(folder))).files.map(({ path }) => path).toSorted();
  for (const folder of [top, join(top, 'sub'), join(top, 'lib')]) {
    const listed = git(folder, 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    expect(await pathsIn(folder)).toEqual(listed.split('\0').filter(Boolean).toSorted());
  }
  // Git would list nothing here, but the folder was asked for by name.
  expect(await pathsIn(join(top, 'out'))).toEqual(['a', 'back']);
});

test('one source file, or an address, gets the remedy and is not quoted', async () => {
  const folder = folderWith({ 'ask.py': 'key = "my own words"' });
  const told = async (from: string) => turnlabNew(join(folder, 'lesson'), { from });
  expect(await told(join(folder, 'ask.py'))).toEqual({
    status: 2,
    printed: expect.stringMatching(/^\S+ This is neither .* zip of it\.\n$/),
  });
  expect((await told('https://example.com/me/shop')).printed).toContain('Clone the repository');
});
