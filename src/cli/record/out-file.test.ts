import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loaded } from '../../learning/testing/checked.ts';
import { loadScenarioPath } from '../scenario-files.ts';
import { folderWith } from '../testing/folders.ts';
import { GREETING, recorded } from './testing/recorded.ts';
import { says, standIn } from './testing/stand-in.ts';

const GIVES_UP = says(`I give up, ${'at length, '.repeat(9)}\nhandoff: Over to you.`);
const idsIn = (text: string) => loaded(text).plans.flatMap(({ variant }) => variant ?? []);
const IN_FOLDER = {
  'lesson/scenario.yaml': GREETING.replace(/files: .*/, 'workspace: workspace'),
  'lesson/workspace/greeting.txt': 'helo\n',
};

test.each([
  ['no variants, and no last line break', `${GREETING}# The end`],
  ['an empty heading', `${GREETING}variants: # None yet.\n# More.\nquiz: []\n`],
  ['an empty list', `${GREETING}variants: [] # None yet.\n`],
  [
    'variants with keys after them',
    `${GREETING}variants:\n- id: a # Mine.\n  task: |\n    Go.\n\n# Questions.\nquiz: []\n`,
  ],
  ['a list on one line', `${GREETING}variants: [{ id: a }, { id: b },] # Two.\n`],
  ['an end marker', `---\n${GREETING}...\n`],
  ['CRLF', GREETING.replaceAll('\n', '\r\n')],
  ['JSON', JSON.stringify({ version: 1, id: 'j', task: 'Go.', model: [{ final: 'Done.' }] }, null, 2)],
])('a file with %s keeps all that it had', async (_, before) => {
  const { url } = await standIn(GIVES_UP);
  const { status, text } = await recorded(before, { url, runs: 2, out: 's.yaml' });
  expect([status, idsIn(text)]).toEqual([0, [...idsIn(before), 'recorded-1', 'recorded-2']]);
  let rest = text;
  for (const word of before.replace('variants: []', '').match(/[^\s,[\]]+|\r/g)) {
    expect(rest).toContain(word);
    rest = rest.slice(rest.indexOf(word) + word.length);
  }
  if (before.startsWith('{')) expect(JSON.parse(text).variants).toHaveLength(2);
});

test('a later recording goes on from the highest number', async () => {
  const { url } = await standIn(GIVES_UP);
  const { text } = await recorded(`${GREETING}variants: [id: recorded-7]`, { url });
  expect(idsIn(text)).toEqual(['recorded-7', 'recorded-8']);
});

test.each([
  ['lesson', 'lesson/scenario.yaml', true],
  ['lesson/copy.yaml', 'lesson/copy.yaml', true],
  ['elsewhere/new/copy.yaml', 'elsewhere/new/copy.yaml', false],
])('--out %s still has the workspace', async (out, file, byFolder) => {
  const { url } = await standIn(GIVES_UP);
  const { folder } = await recorded(IN_FOLDER, { url, out }, { path: 'lesson' });
  const { scenario } = loadScenarioPath(join(folder, file));
  expect(scenario.plans[1].files).toEqual({ 'greeting.txt': 'helo\n' });
  expect(readFileSync(join(folder, file), 'utf8').includes('workspace:')).toBe(byFolder);
});

test.each([
  [{ out: 'notes.yaml' }, /already exists.*--force/],
  [{ out: 'lesson/workspace/x.yaml' }, /inside the scenario's workspace/],
  [{ out: 'lesson.html' }, /ends in \.yaml/],
  [{ out: 'notes.yaml/x.yaml' }, /notes\.yaml/],
  [{ out: 'new/' }, /ends in \.yaml/],
  [{ runs: 101 }, /room for 100 more/],
  [{ model: ' ' }, /model is empty/],
])('%o is refused before anything is sent', async (flags, line) => {
  const { url, requests } = await standIn(GIVES_UP);
  const files = { ...IN_FOLDER, 'notes.yaml': 'mine' };
  const { status, stderr, folder } = await recorded(files, { url, ...flags }, { path: 'lesson' });
  expect([status, requests, readFileSync(join(folder, 'notes.yaml'), 'utf8')]).toEqual([2, [], 'mine']);
  expect(stderr).toMatch(line);
});

test('--force replaces another file', async () => {
  const { url } = await standIn(GIVES_UP);
  const { text } = await recorded({ 's.yaml': GREETING, 'out.yaml': 'mine' }, { url, force: true });
  expect(idsIn(text)).toEqual(['recorded-1']);
});

test('variants that come through a merge key are not overwritten', async () => {
  const { url, requests } = await standIn(GIVES_UP);
  const { status, stderr } = await recorded(`${GREETING}<<: { variants: [id: a] }`, { url });
  expect([status, requests, stderr]).toEqual([2, [], expect.stringMatching(/as a plain list/)]);
});

test('an edit made during a run is kept, and so is the run if the edit is half done', async () => {
  const folder = folderWith({ 's.yaml': GREETING });
  const editing = (addition: string) => (response) => {
    writeFileSync(join(folder, 's.yaml'), addition + readFileSync(join(folder, 's.yaml'), 'utf8'));
    response.end(JSON.stringify(GIVES_UP));
  };
  const { url } = await standIn(editing('# A note.\n'), editing('title: "Half\n'), GIVES_UP);
  const { status, stderr, text } = await recorded({ folder }, { url, runs: 3, out: 's.yaml' });
  expect([status, readdirSync(folder)]).toEqual([0, ['rescued-1-s.yaml', 's.yaml']]);
  expect(text).toMatch(/^title: "Half\n# A note/);
  expect(stderr).toMatch(/^warning: .*now go into .*rescued-1-s\.yaml\.\n$/);
  expect(idsIn(readFileSync(join(folder, 'rescued-1-s.yaml'), 'utf8'))).toHaveLength(3);
});

test.each([
  ['an editor saves an older text', 's.yaml', `${GREETING}title: Mine\n`, 'rescued-1-s.yaml', 2],
  ['someone else makes the file', 'out.yaml', 'my notes', 'rescued-1-out.yaml', 2],
  ['another recorder makes the file', 'out.yaml', `${GREETING}variants: [id: recorded-1]`, 'out.yaml', 3],
])('no run is lost when %s', async (_, out, theirs, holder, variants) => {
  const folder = folderWith({ 's.yaml': GREETING });
  const writing = (response) => {
    writeFileSync(join(folder, out), theirs);
    response.end(JSON.stringify(GIVES_UP));
  };
  const { url } = await (out === 's.yaml' ? standIn(GIVES_UP, writing) : standIn(writing, GIVES_UP));
  const { text } = await recorded({ folder }, { url, runs: 2, out });
  expect(idsIn(readFileSync(join(folder, holder), 'utf8'))).toHaveLength(variants);
  if (holder !== out) expect(text).toBe(theirs);
});
