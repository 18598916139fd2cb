import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeProgressFile } from '../progress-file.ts';
import { played } from '../testing/progress.ts';
import { readHandedIn, RESULT_LIMITS } from './handed-in.ts';

const RESULT = strToU8(writeProgressFile(played({}, 's'), 'Ann'));
const DOCX = zipSync({ '[Content_Types].xml': strToU8('<Types/>'), 'word/document.xml': strToU8('<w/>') });

const read = (bytes: Uint8Array, name = 'a.zip') =>
  Object.fromEntries(readHandedIn(name, bytes).map((each) => [each.file, each.problem ?? each.student]));

/** A zip of one result, whose name is these bytes with no flag for UTF-8. */
function zipNamed(name: Buffer, options = {}) {
  const stand = 'x'.repeat(name.length);
  const zip = Buffer.from(zipSync({ [stand]: [RESULT, options] })).toString('latin1');
  return Buffer.from(
    zip.replaceAll(stand, () => name.toString('latin1')),
    'latin1',
  );
}
const bytes = (latin1: string) => Buffer.from(latin1, 'latin1');
const UNIX = { os: 3 };

test.each([
  ['UTF-8 from zip', Buffer.from('王伟/成绩.json'), UNIX, '王伟/成绩.json'],
  ['UTF-8 with accents from zip', Buffer.from('José/r.json'), UNIX, 'José/r.json'],
  ['UTF-8 from Windows', Buffer.from('王伟/r.json'), {}, '王伟/r.json'],
  ['GBK with a backslash', bytes('\xcd\xf5\xce\xb0\\r.json'), {}, '王伟/r.json'],
  ['GBK that is valid UTF-8 too', bytes('\xd6\xa3\xce\xb0.json'), {}, '郑伟.json'],
  ['GBK whose second byte is a backslash', bytes('\xd5\x5c.json'), {}, '誠.json'],
  [
    'Big5 with the Unicode path field',
    bytes('\xa4\xfd\xb0\xb6.json'),
    { extra: { 0x5455: new Uint8Array(5), 0x7075: Buffer.from('\x01crc_王偉.json') } },
    '王偉.json',
  ],
])('a name in %s is read', (_, name, options, path) => {
  expect(read(zipNamed(name, options))).toEqual({ [`a.zip/${path}`]: 'Ann' });
});

test('a student’s own zip is opened, a document is not, and a bad file stops nothing', () => {
  const lms = zipSync({
    'ann/mine.ZIP': zipSync({ 'r.json': RESULT, '__MACOSX/._r.json': new Uint8Array(1) }),
    'ann/essay.docx': DOCX,
    'ann/slides.pptx': new Uint8Array(RESULT_LIMITS.fileBytes + 1),
    'bo/code.zip': zipSync({ 'a.js': strToU8('1'), 'b.js': strToU8('2') }),
    'bo/cut.zip': DOCX.slice(0, 50),
    'bo/work.rar': strToU8('Rar!'),
    'cy/huge.json': new Uint8Array(RESULT_LIMITS.fileBytes + 1),
    'cy/blank.json': strToU8(writeProgressFile({}, 'Cy')),
    'cy/next.json': strToU8('{ "format": "turnlab-progress", "version": 2 }'),
    'di/utf16.json.txt': Buffer.from(`\uFEFF${writeProgressFile(played({}, 's'), 'Di')}`, 'utf16le'),
  });
  expect(read(lms)).toEqual({
    'a.zip/ann/mine.ZIP/r.json': 'Ann',
    'a.zip/ann/essay.docx': 'not_progress',
    'a.zip/ann/slides.pptx': 'not_progress',
    'a.zip/bo/code.zip': 'no_results',
    'a.zip/bo/cut.zip': 'bad_zip',
    'a.zip/bo/work.rar': 'other_archive',
    'a.zip/cy/huge.json': 'too_large',
    'a.zip/cy/blank.json': 'empty',
    'a.zip/cy/next.json': 'newer',
    'a.zip/di/utf16.json.txt': 'Di',
  });
  expect(read(DOCX, 'essay.docx')).toEqual({ 'essay.docx': 'not_progress' });
});

test.each([
  ['files', 1200, 0],
  ['bytes', 30, RESULT_LIMITS.fileBytes],
])(
  'the zips inside a zip share its limit on %s, and only the one that passes it is refused',
  (_, count, size) => {
    const padding = Array.from({ length: count }, (_, at) => [`${at}.txt`, new Uint8Array(size)]);
    const big = zipSync(Object.fromEntries(padding), { level: 1 });
    expect(read(zipSync({ '1.zip': big, '2.zip': big, '3.zip': zipSync({ 'r.json': RESULT }) }))).toEqual({
      'a.zip/1.zip': 'no_results',
      'a.zip/2.zip': 'zip_too_large',
      'a.zip/3.zip/r.json': 'Ann',
    });
  },
);

test('zips are opened five deep, and no deeper', () => {
  const nested = (depth: number) =>
    zipSync(depth === 1 ? { 'r.json': RESULT } : { 'z.zip': nested(depth - 1) });
  expect([5, 6].flatMap((depth) => Object.values(read(nested(depth))))).toEqual(['Ann', 'zip_too_deep']);
});

test('a zip with two files of one name is refused, so that neither is lost unseen', () => {
  const zip = Buffer.from(zipSync({ 'one.json': RESULT, 'two.json': RESULT })).toString('latin1');
  expect(read(bytes(zip.replaceAll('two.json', 'one.json')))).toEqual({ 'a.zip': 'bad_zip' });
});
