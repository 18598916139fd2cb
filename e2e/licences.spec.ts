import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { test, turnlab } from './helpers.ts';

const EVERYWHERE = [
  /^QuickJS \(MIT\)/m,
  /^just-bash \S+ \(Apache-2.0\)\nChanged by Turnlab/m,
  /^chai /m,
  /^re2js /m,
];
const IN_PAGES = [/^preact /m, /^@vscode\/codicons \(CC-BY-4.0\)/m];
const IN_STUDIO = [/^yaml-language-server /m];
const IN_PROGRAM = [/^sirv /m];
const WITH_PYTHON = [/^CPython \S+ \(PSF-2.0\)\nChanged by Turnlab/m, /^libmpdec .*inside CPython/m];

test('each build and each export lists the licences of what it holds, and no others', async () => {
  const folder = test.info().outputPath('course');
  await turnlab('export', 'first-turn', '--format', 'site', '--out', folder);
  const read = (path: string) => readFileSync(path, 'utf8');
  const listed = (text: string) =>
    [...EVERYWHERE, ...IN_PAGES, ...IN_STUDIO, ...IN_PROGRAM, ...WITH_PYTHON].filter((each) =>
      each.test(text),
    );
  const inOneFile = JSON.parse(/id="licences">(.*?)<\/script>/.exec(read('dist/site/one-file.html'))[1]);

  expect(listed(read('dist/site/licenses.txt'))).toEqual([
    ...EVERYWHERE,
    ...IN_PAGES,
    ...IN_STUDIO,
    ...WITH_PYTHON,
  ]);
  expect(listed(read(`${folder}/licenses.txt`))).toEqual([...EVERYWHERE, ...IN_PAGES]);
  expect(listed(inOneFile)).toEqual([...EVERYWHERE, ...IN_PAGES]);
  expect(listed(read('dist/cli/licenses.txt'))).toEqual([...EVERYWHERE, ...IN_PROGRAM, ...WITH_PYTHON]);
});
