import { expect, test } from 'vitest';
import { merged, missedIn, readProgressFile, withAnswer, withRun, writeProgressFile } from './progress.ts';

const VERSION_1 =
  '{"format":"turnlab-progress","version":1,"scenarios":{"a":{"runs":["","v"],"questions":{"q":{"first":false,"latest":true,"chose":"2"}}}}}';

test('a version 1 file opens whole, and is what the same answers write', () => {
  const played = withRun(withRun({}, 'a', null), 'a', 'v');
  const progress = withAnswer(withAnswer(played, 'a', 'q', false, '2'), 'a', 'q', true, '1');
  expect(readProgressFile(`\uFEFF${VERSION_1}`)).toEqual(progress);
  expect(readProgressFile(writeProgressFile(progress))).toEqual(progress);
});

test('other files are told apart, and one damaged entry does not cost the rest', () => {
  expect(['', '[]', '{"version":1}'].map(readProgressFile)).toEqual(Array(3).fill('not_progress'));
  expect(readProgressFile(VERSION_1.replace(':1,', ':2,'))).toBe('newer');
  expect(readProgressFile(VERSION_1.replace('{"a"', '{"b":7,"a"'))).toEqual(readProgressFile(VERSION_1));
});

test('merging loses nothing, whatever the ids are', () => {
  const mine = withAnswer(
    withAnswer({}, 'constructor', 'toString', false, null),
    'constructor',
    'q',
    false,
    null,
  );
  const theirs = withRun(withAnswer({}, 'constructor', 'q', true, null), 'b', null);
  const both = merged(mine, theirs);
  expect(missedIn(both, 'constructor', ['toString', 'q', 'valueOf'])).toEqual(['toString']);
  expect(both).toMatchObject({
    constructor: { questions: { q: { first: false, latest: true } } },
    b: { runs: [''] },
  });
});
