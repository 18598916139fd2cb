import { expect, test } from 'vitest';
import { Bench } from '../../../testing/bench.ts';

const HEADER = "import { describe, expect, test } from 'vitest';\n";
const SUM = `${HEADER}describe('sum', () => {
  test('adds', () => console.log('adding'));
  test('carries', async () => {
    await new Promise((done) => setTimeout(done, 20));
    const total: number = 9; expect(total).toBe(10);
  });
  test.skip('later', () => {});
});
`;

const vitest = (files: Record<string, string>, args = '') =>
  Bench.with(files).shell(`npx vitest run ${args}`);

test('prints as Vitest does, and reports to the harness', async () => {
  const { stdout, exitCode, testRuns } = await vitest({ 'sum.test.ts': SUM }, '2>&1');
  expect(exitCode).toBe(1);
  expect(stdout).toBe(`
 RUN  v4.1.12 /workspace

stdout | sum.test.ts > sum > adds
adding

 ❯ sum.test.ts (3 tests | 1 failed | 1 skipped) 20ms
     ✓ adds 0ms
     × carries 20ms
     ↓ later

⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

 FAIL  sum.test.ts > sum > carries
AssertionError: expected 9 to be 10 // Object.is equality

- Expected
+ Received

- 10
+ 9

 ❯ sum.test.ts:6:44
      4|   test('carries', async () => {
      5|     await new Promise((done) => setTimeout(done, 20));
      6|     const total: number = 9; expect(total).toBe(10);
       |                                            ^
      7|   });
      8|   test.skip('later', () => {});

⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯


 Test Files  1 failed (1)
      Tests  1 failed | 1 passed | 1 skipped (3)
   Start at  09:00:00
   Duration  20ms (tests 20ms)

`);
  const message = 'AssertionError: expected 9 to be 10 // Object.is equality';
  expect(testRuns).toEqual([
    {
      printed: 'adding\n',
      tests: [
        { file: 'sum.test.ts', name: 'sum > adds', status: 'passed', message: '' },
        { file: 'sum.test.ts', name: 'sum > carries', status: 'failed', message },
        { file: 'sum.test.ts', name: 'sum > later', status: 'skipped', message: '' },
      ],
      errors: [],
    },
  ]);
});

test.each([
  ['--reporter=verbose', ' × sum.test.ts > sum > carries 20ms\n   → expected 9 to be 10'],
  ['--reporter dot', '\n·x-\n'],
  ['--reporter=json', '"numPassedTests":1,"numFailedTests":1,"numPendingTests":1'],
])('%s', async (args, text) => {
  expect((await vitest({ 'sum.test.ts': SUM }, args)).stdout).toContain(text);
});

test.each([
  [
    { 'a.test.ts': 'const a = 1;\nconst = ;' },
    'a.test.ts',
    'SyntaxError: Unexpected token',
    ' ❯ a.test.ts:2:7',
  ],
  [{ 'a.test.ts': "\nimport './b';" }, 'a.test.ts', "Cannot find module './b'", ' ❯ a.test.ts:2:1'],
  [
    { 'a.test.ts': `${HEADER}test('a', () => { Promise.reject(7); })` },
    'a.test.ts',
    '7',
    'Unhandled Rejection',
  ],
  [{ 'a.test.ts': 'await new Promise(() => {});' }, 'a.test.ts', 'nothing will settle', 'Failed Suites 1'],
  [{ 'vitest.config.ts': 'throw new Error("typo")' }, null, 'failed to load config', 'Error: typo'],
  [{}, null, 'No test files found', 'exiting with code 1'],
])('a failure outside any test is reported: %j', async (files, file, message, printed) => {
  expect(await vitest(files)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(printed),
    testRuns: [{ errors: [{ file, message: expect.stringContaining(message) }] }],
  });
});

test('an endless test times the call out, and is named', async () => {
  const file = `${HEADER}test('before', () => {}); test('endless', () => { for (;;); }); test('after', () => {});`;
  const { timedOut, stderr } = await vitest({ 'a.test.ts': file });
  expect(timedOut).toBe('compute');
  expect(stderr).toContain(
    ' FAIL  a.test.ts > endless\nError: Stopped: the program used up its computing allowance',
  );
});

test('a file that runs out of memory does not stop the next', async () => {
  const { exitCode, testRuns } = await vitest({
    'a.test.ts': `${HEADER}test('hoards', () => { for (const kept = []; ; ) kept.push(new ArrayBuffer(1e7)); });`,
    'b.test.ts': `${HEADER}test('passes', () => {});`,
  });
  expect(exitCode).toBe(1);
  expect(testRuns[0]?.tests.map(({ status }) => status)).toEqual(['failed', 'passed']);
});

test('snapshots are written, compared and updated', async () => {
  const bench = Bench.with({
    'a.test.ts': `${HEADER}test('a', () => expect(process.env.V).toMatchSnapshot());`,
  });
  expect((await bench.shell('CI=1 V=1 vitest run')).exitCode).toBe(1);
  expect((await bench.shell('V=1 vitest run')).stdout).toContain('Snapshots  1 written');
  expect((await bench.shell('V=2 vitest run')).exitCode).toBe(1);
  expect((await bench.shell('V=2 vitest run -u')).stdout).toContain('Snapshots  1 updated');
  expect(bench.files['__snapshots__/a.test.ts.snap']).toContain('exports[`a 1`] = `"2"`;');
});

test.each(['--coverage', '--environment jsdom', '--reporter=junit', 'sum.test.ts:3'])(
  '%s says that it is not simulated',
  async (args) => {
    expect(await vitest({ 'sum.test.ts': SUM }, args)).toMatchObject({
      exitCode: 1,
      stderr: expect.stringContaining('is not simulated'),
    });
  },
);
