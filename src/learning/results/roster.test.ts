import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runs } from '../../core/testing/fuzz.ts';
import { answered } from '../testing/progress.ts';
import { withLeftOut, withStudents, withUndone } from './decisions.ts';
import { rosterOf } from './roster.ts';

/** Each call answers at a later moment than the last. */
const did = (scenario = 's', right = true, before = {}) =>
  answered(before, scenario, 'q', right, right ? '1' : '2');
const result = (file: string, student = '王伟', progress = did(), studentNumber = null) => ({
  file,
  student,
  studentNumber,
  progress,
});
const summary = (files, decisions?) => {
  const { students, doubts } = rosterOf(files, decisions);
  return {
    students: students.map(({ student, id, files: own }) => `${student} ${id ?? '-'} ${own.length}`),
    doubts: doubts.map(({ reason }) => reason),
  };
};

describe.each<[string, (id: string, file: string) => string]>([
  ['Moodle folders', (id, file) => `hw.zip/王伟_${id}_assignsubmission_file/${file}`],
  ['Moodle flat names', (id, file) => `hw.zip/王伟_${id}_assignsubmission_file_${file}`],
  ['own zips in Moodle', (id, file) => `hw/王伟_${id}_assignsubmission_file_/mine.zip/a_1_2345_${file}`],
  ['Canvas', (id, file) => `submissions.zip/wangwei_LATE_${id}_${9000 + file.length}_${file}`],
  ['Blackboard', (id, file) => `gradebook.zip/Week_1_${id}_attempt_2025-03-01-09-30-00_${file}`],
  ['D2L', (id, file) => `hw.zip/${id}-500001 - Wei Wang - Mar ${file.length}, 2025 930 AM/${file}`],
  ['学号-姓名.zip', (id, file) => `作业20250301.zip/软件2101班/${id}-王伟.zip/${file}`],
  ['学院-学号-姓名.zip', (id, file) => `计算机学院-${id}-王伟.zip/${file}`],
  ['folders by number', (id, file) => `class/${id}/${file}`],
])('in %s', (_, path) => {
  test('namesakes are two students, and one student’s files are one', () => {
    const files = [
      result(path('2021001', 'r.json')),
      result(path('2021001', 'r (1).json'), '王伟', did('t')),
      result(path('2021002', 'r.json')),
    ];
    expect(summary(files)).toEqual({ students: ['王伟 2021001 2', '王伟 2021002 1'], doubts: [] });
  });
});

test('one student’s files are combined, with the earliest first attempt', () => {
  const early = did('s', false);
  const { students } = rosterOf([
    result('a.json', 'Ann Lee', did('u', true, did('s', true)), 'S1'),
    result('b.json', 'ann  lee', did('t', true, early), 's1'),
  ]);
  expect(students).toMatchObject([{ student: 'Ann Lee', id: 'S1', file: 'a.json; b.json' }]);
  expect(Object.keys(students[0].progress).toSorted()).toEqual(['s', 't', 'u']);
  expect(students[0].progress.s.questions.q).toMatchObject({ first: false, latest: true });
});

const [ONE, TWO] = [['王伟 - 2'], ['王伟 - 1', '王伟 - 1']];

test.each([
  ['loose files', 'r.json', 'r (1).json', ONE, ['name_only']],
  ['a common top folder', 'all/r.json', 'all/r (1).json', ONE, ['name_only']],
  ['a dated download', '20250301.zip/a.json', '20250301.zip/b.json', ONE, ['name_only']],
  ['dated files', '王伟-20250301.json', '王伟-20250308.json', ONE, ['name_only']],
  ['folders by week', 'Week 1/r.json', 'Week 2/r.json', ONE, ['name_only']],
  ['folders by 周', '第1周/王伟/r.json', '第2周/王伟/r.json', ONE, ['name_only']],
  ['their own folder', 'all/王伟/one/r.json', 'all/王伟/two/r.json', ONE, []],
  ['a folder each', 'all/王伟/r.json', 'all/王伟 (2)/r.json', TWO, ['other_folders']],
  ['folders by class', 'all/1班/r.json', 'all/2班/r.json', TWO, ['other_folders']],
  [
    'files with a short date',
    '王伟 261201.json',
    '王伟 261208.json',
    ['王伟 261201 1', '王伟 261208 1'],
    ['other_numbers'],
  ],
  ['a folder each, by login', 'all/ww1/r.json', 'all/ww2/r.json', TWO, ['other_folders']],
])('one name, two scenarios, in %s', (_, a, b, students, doubts) => {
  expect(summary([result(a), result(b, '王伟', did('t'))])).toEqual({ students, doubts });
});

test('a section’s folder identifies nobody, and namesakes who answered differently are a doubt', () => {
  const files = [
    result('2021001/a.json'),
    result('2021001/b.json', '李雷'),
    result('2021002/a.json', '王伟', did('s', false)),
    result('2021002/b.json', 'Zed'),
  ];
  expect(summary(files)).toEqual({ students: ['李雷 - 1', ...TWO, 'Zed - 1'], doubts: ['other_answers'] });
});

test('two Moodle downloads number a student differently, so a number or a shared answer matches them', () => {
  const moodle = (week: number, id: number) => `${week}.zip/N_${id}_assignsubmission_file/r.json`;
  const carriedOn = did();
  const files = [
    result(moodle(1, 11), 'Ann', carriedOn),
    result(moodle(2, 21), 'Ann', did('t', true, carriedOn)),
    result(moodle(1, 12), 'Bo', did(), '7'),
    result(moodle(2, 22), 'Bo', did('t'), '7'),
    result(moodle(1, 13), 'Cy'),
    result(moodle(2, 23), 'Cy', did('t')),
  ];
  expect(summary(files)).toEqual({ students: ['Ann 11 2', 'Bo 7 2', 'Cy 13 2'], doubts: ['name_only'] });
});

test('typed student numbers part namesakes, and one that two students typed is a doubt', () => {
  const typed = (name: string, number: string, right = true) =>
    result(`turnlab-${number}-${name}.json`, name, did('s', right), number);
  expect(
    summary([typed('王伟', '2021001'), typed('王伟', '2021002'), typed('李雷', '2021002', false)]),
  ).toEqual({
    students: ['李雷 2021002 1', '王伟 2021001 1', '王伟 2021002 1'],
    doubts: ['same_number'],
  });
});

test.each<[string, (name: string, number: string) => string]>([
  ['a class number', (name, number) => `计科210301-${number}-${name}.json`],
  ['a date', (name, number) => `${number}-${name}-261231.json`],
  ['what looks like a Canvas id', (name, number) => `${name}_1_${number}_作业.json`],
])('%s that several names share identifies nobody', (_, path) => {
  const students = ['李雷 2021001 1', '王伟 2021002 1'];
  for (const typed of [true, false]) {
    const files = students
      .map((each) => each.split(' '))
      .map(([name, number]) => result(path(name, number), name, did(), typed ? number : null));
    expect(summary(files)).toEqual({ students, doubts: [] });
  }
});

test.each(['无', '000', '123456'])(
  '%s, typed by the whole class as a student number, identifies nobody',
  (number) => {
    const files = ['Ann', 'Bo', 'Cy'].map((name) => result(name, name, did(), number));
    expect(summary(files)).toEqual({ students: ['Ann - 1', 'Bo - 1', 'Cy - 1'], doubts: [] });
  },
);

test.each([
  ['002021001', 1, []],
  ['学号 2021001', 1, []],
  ['2021010', 2, ['other_numbers']],
])('2021001 and %s under one name make %i', (number, count, doubts) => {
  const found = summary([result('a', '王伟', did(), '2021001'), result('b', '王伟', did('t'), number)]);
  expect([found.students.length, found.doubts]).toEqual([count, doubts]);
});

test('a file that could be either of two namesakes’ is given to neither', () => {
  const files = [
    result('a', '王伟', did(), '1'),
    result('b', '王伟', did(), '2'),
    result('c', '王伟', did('t')),
  ];
  expect(summary(files)).toEqual({
    students: ['王伟 1 1', '王伟 2 1', '王伟 - 1'],
    doubts: ['which_namesake'],
  });
});

test('one id in two Moodle downloads does not join two names', () => {
  const files = ['Ann', 'Bo'].map((name, week) =>
    result(`${week}.zip/${name}_11_assignsubmission_file/r.json`, name),
  );
  expect(summary(files).students).toEqual(['Ann 11 1', 'Bo 11 1']);
});

test('within one LMS folder, another name or another first answer is a doubt', () => {
  const path = (file: string) => `王伟_1_assignsubmission_file/${file}`;
  const doubtsWith = (other) => summary([result(path('a.json')), other]);
  expect(doubtsWith(result(path('b.json'), '李雷'))).toEqual({
    students: ['王伟 1 2'],
    doubts: ['other_names'],
  });
  expect(doubtsWith(result(path('b.json'), '王伟', did('s', false))).doubts).toEqual(['answered_twice']);
});

test('answers are called shared only if two were given at the same moments', () => {
  const one = did();
  const two = did('t', true, one);
  const undated = { s: { runs: [], questions: { q: { first: true }, r: { first: true } } } };
  const doubtsOf = (progress) =>
    summary(['Ann', 'Bo', 'Cy'].map((name) => result(name, name, progress))).doubts;
  expect([undated, one, two].map(doubtsOf)).toEqual([[], [], ['same_attempts']]);
});

test('a file with no name goes by its LMS folder or its path, and is joined to no other on a guess', () => {
  const files = ['w/a.json', 'w/b.json', 'Ann Lee_5_assignsubmission_file_p.json'].map((file) =>
    result(file, null),
  );
  expect(summary(files).students).toEqual(['Ann Lee 5 1', 'w/a - 1', 'w/b - 1']);
});

test('an essay beside a result is an attachment, and an essay alone is a notice', () => {
  const essay = (id: number) => ({ file: `N_${id}_assignsubmission_file/e.docx`, problem: 'not_progress' });
  expect(rosterOf([result('N_1_assignsubmission_file/r.json'), essay(1), essay(2)])).toMatchObject({
    attachments: [essay(1)],
    notices: [essay(2)],
  });
});

test('the instructor can part, join and leave out, and undo each, while the doubt stays in sight', () => {
  const files = [result('a.json'), result('b.json', '王伟', did('t'))];
  const parted = withStudents(new Map(), [[files[0]], [files[1]]]);
  const leftOut = withLeftOut(parted, files[1]);
  expect(
    [parted, withStudents(parted, [files]), leftOut, withUndone(leftOut, files)].map((each) =>
      summary(files, each),
    ),
  ).toEqual([TWO, ONE, ['王伟 - 1'], ONE].map((students) => ({ students, doubts: ['name_only'] })));
});

test('property: each file is counted once or left out, and the instructor’s word always holds', () => {
  const file = fc.record({
    file: fc.constantFrom(
      'r.json',
      'a/r.json',
      'b/r.json',
      'A_1_assignsubmission_r',
      'A_2_assignsubmission_r',
    ),
    student: fc.constantFrom('A', 'B', null),
    studentNumber: fc.constantFrom('1', '2', null),
    progress: fc.constantFrom(did(), did('s', false), did('t', true, did())),
  });
  const decided = fc.array(fc.tuple(file, fc.constantFrom(undefined, 1, 2, 'left_out')), { maxLength: 8 });
  const property = fc.property(decided, (pairs) => {
    const decisions = new Map(pairs.filter(([, label]) => label !== undefined));
    const { students, leftOut } = rosterOf(
      pairs.map(([each]) => each),
      decisions,
    );
    const placed = [...students.flatMap(({ files }) => files), ...leftOut];
    expect([placed.length, new Set(placed).size]).toEqual([pairs.length, pairs.length]);
    const labels = students.flatMap(({ files }) => {
      const own = [...new Set(files.flatMap((each) => decisions.get(each) ?? []))];
      expect(own.length).toBeLessThan(2);
      return own;
    });
    expect(new Set(labels).size).toBe(labels.length);
  });
  fc.assert(property, runs(5));
});
