import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScenarioSource } from '../../../cli/scenario-files.ts';
import { loadScenario } from '../load.ts';
import { asOneFile } from './one-file.ts';
import { LEAST, plansOf } from '../testing/loading.ts';

const folder = (files) => () =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, new TextEncoder().encode(text)]));

test('a scenario folder loads the same as one file, and keeps each of its lines', () => {
  for (const source of ['scenarios/login-timeout', 'scenarios/first-turn'].map(readScenarioSource)) {
    const yaml = asOneFile(source);
    expect(loadScenario({ name: 'one.yaml', bytes: yaml })).toEqual(loadScenario(source));
    const kept = new Set(yaml.split('\n'));
    const lost = source.bytes
      .toString()
      .split('\n')
      .filter((line) => !kept.has(line) && !line.startsWith('workspace:'));
    expect(lost).toEqual([]);
  }
});

test.each([
  ['no files of its own', `${LEAST}workspace: w\n\n# kept\n`],
  ['files of its own, which win', `${LEAST}# kept\nfiles:\n    ./a.txt: mine\nworkspace: w`],
  ['an empty heading', `${LEAST}workspace: w\nfiles:\n# kept\ntitle: T\n`],
  ['files on one line', `${LEAST}workspace: w\nfiles: { c: d } # kept\n`],
  ['JSON', '{"version":1,"id":"kept","workspace":"w","files":{},"task":"t","model":[{"final":"f"}]}'],
  [
    'files that a check shares',
    `${LEAST}title: kept\nworkspace: w\nfiles: &f { c: d }\ndone: { checks: [{ run: ls, files: *f }] }`,
  ],
])('a scenario with %s', (_, bytes) => {
  const readFolder = folder({ 'a.txt': 'one\ntwo\n', '目录/b.txt': '' });
  const yaml = asOneFile({ name: 's.yaml', bytes, readFolder });
  expect(plansOf(yaml)).toEqual(plansOf(bytes, { readFolder }));
  expect(yaml).toContain('kept');
});

test('any text survives, and so do the comments around it', () => {
  const piece = fc.constantFrom(
    '\n',
    ' ',
    '\t',
    '#',
    ': ',
    '- ',
    '"',
    "'",
    '\\',
    '---',
    'null',
    '中',
    '\x1b',
    '\u2028',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const content = pieces.join('');
      const bytes = `${LEAST}workspace: w\n\n# kept\n`;
      const yaml = asOneFile({ name: 's.yaml', bytes, readFolder: folder({ a: content }) });
      expect([plansOf(yaml)[0].files, yaml.includes('# kept')]).toEqual([{ a: content }, true]);
    }),
    { seed: 1, numRuns: 100 },
  );
});
