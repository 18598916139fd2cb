import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { damaged, reshaped, runs } from '../../core/testing/fuzz.ts';
import { writeProgressFile } from '../progress-file.ts';
import { answered, played } from '../testing/progress.ts';
import { csvOf } from './csv.ts';
import { readHandedIn } from './handed-in.ts';
import { rosterOf } from './roster.ts';
import { tallyOf } from './tally.ts';

const progressOf = (right: boolean, chose = '2') => answered(played({}, 's', null), 's', 'q', right, chose);
const fileOf = (student: string, progress) => writeProgressFile(progress, student);
const read = (files: Record<string, string | Uint8Array>) =>
  rosterOf(
    Object.entries(files).flatMap(([name, file]) =>
      readHandedIn(name, typeof file === 'string' ? strToU8(file) : file),
    ),
  );

test('first attempts are counted, whatever came after', () => {
  const mended = answered(progressOf(false, '3'), 's', 'q', true, '1');
  const { students } = read({
    a: fileOf('Ann', progressOf(true)),
    b: fileOf('李雷', mended),
    c: fileOf('Cy', progressOf(false, '3')),
  });
  expect(tallyOf(students, [])).toMatchObject([
    {
      id: 's',
      players: expect.objectContaining({ size: 3 }),
      missed: 2,
      questions: [{ id: 'q', answered: 3, right: 1, mistakes: [{ chose: '3', students: 2 }] }],
    },
  ]);
});

test('a CSV starts with a byte-order mark, keeps Chinese, and has no cell that is a formula', () => {
  const names = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' =1', '＝1', 'a;=1', '李雷, "小"\n李'];
  const csv = csvOf([[...names, -1]]);
  expect(csv.startsWith('\uFEFF') && csv.endsWith('\r\n')).toBe(true);
  expect(Papa.parse(csv, { delimiter: ',' }).data[0]).toEqual([
    "'=1+1",
    "'+1",
    "'-1",
    "'@SUM(A1)",
    "' =1",
    "' =1",
    "'＝1",
    "a;'=1",
    '李雷, "小" 李',
    '-1',
  ]);
});

test('fuzz: any result file is either counted or refused by name', () => {
  const sample = fileOf('Ann', answered(progressOf(false), 'constructor', 'toString', true, null));
  const text = fc.oneof(
    damaged([sample], ['{', '}', '"', '__proto__', 'null']),
    reshaped([JSON.parse(sample)]).map((each) => JSON.stringify(each)),
  );
  const zip = Buffer.from(zipSync({ 'a.json': strToU8(sample) })).toString('latin1');
  const file = fc.oneof(
    text.map((each) => strToU8(each)),
    damaged([zip], ['\xff\xff']).map((each) => Buffer.from(each, 'latin1')),
  );
  const property = fc.property(file, (bytes) => {
    const { students, notices } = read({ file: bytes });
    expect(students.length + notices.length).toBeGreaterThan(0);
    for (const { right, answered } of tallyOf(students, [])) expect(right).toBeLessThanOrEqual(answered);
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
  fc.assert(property, runs(5));
});
