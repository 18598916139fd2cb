import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { gatherFolder, mainsAmong, sourceOf } from './folder.ts';
import { loadScenario } from '../load.ts';
import { LEAST } from '../testing/loading.ts';
import { readZip } from './zip.ts';

const listed = (files: Record<string, string | Uint8Array>) =>
  Object.entries(files).map(([path, content]) => {
    const bytes = typeof content === 'string' ? strToU8(content) : content;
    return { path, size: bytes.length, read: () => bytes };
  });

test('a folder gives its scenario and that one’s workspace, and nothing else', async () => {
  const files = listed({
    '课/scenario.yml': `\uFEFF${LEAST}workspace: 代码\n`.replaceAll('\n', '\r\n'),
    '课/代码/加.js': 'a\r\n',
    '课/代码/.DS_Store': new Uint8Array([0]),
    '课/代码/ci.yaml': 'on: push',
    '课/slides.pdf': new Uint8Array([0, 255]),
  });
  expect(mainsAmong(files.map(({ path }) => path))).toEqual(['课/scenario.yml']);
  const { scenario } = loadScenario(sourceOf(await gatherFolder(files[0], files)));
  expect(scenario.plans[0].files).toEqual({ '加.js': 'a\n', 'ci.yaml': 'on: push' });
});

test('without a scenario.yaml, the files nearest the top are the scenarios', () => {
  expect(mainsAmong(['c/b.json', 'c/a.yaml', 'c/package.json', 'c/ws/x.yaml', '__MACOSX/._a.yaml'])).toEqual([
    'c/a.yaml',
    'c/b.json',
  ]);
});

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));

/** As a program that sets no UTF-8 flag writes the name. */
function zipNamed(name: number[]) {
  const placeholder = 'Q'.repeat(name.length);
  const raw = Buffer.from(zipOf({ [placeholder]: '' })).toString('latin1');
  return Buffer.from(raw.replaceAll(placeholder, String.fromCharCode(...name)), 'latin1');
}

test('a zip’s names are read as they were meant', () => {
  expect([...readZip('z', zipOf({ 'é/中.txt': '', 'win\\a.txt': '', '__MACOSX/x': '' })).keys()]).toEqual([
    'é/中.txt',
    'win/a.txt',
  ]);
  expect([...readZip('z', zipNamed([...strToU8('中文')])).keys()]).toEqual(['中文']);
});

test.each([
  ['expands past the limit of 5 MB', zipOf({ a: '0'.repeat(6e6) })],
  [
    'limit of 2,000 files',
    zipOf(Object.fromEntries(Array.from({ length: 2002 }, (_, at) => [`f${at}`, '']))),
  ],
  ['lies outside', zipOf({ '../a': '' })],
  ['lies outside', zipOf({ '/etc/a': '' })],
  ['not UTF-8', zipNamed([0xd6, 0xd0, 0xce, 0xc4])],
  ['damaged', zipOf({ a: 'text' }).slice(0, 40)],
])('a zip is refused: %s', (message, bytes) => {
  expect(() => readZip('z', bytes)).toThrow(message);
});
