/** The gate against work that makes a check exit 0 without making its tests pass. */
import { describe, expect, it } from 'vitest';
import { blindSpotOf } from '../../analysis/blind-spots.ts';
import { handoffOf } from '../../analysis/handoff.ts';
import { DONE, play, setValues, sh, SUITE } from '../../runs/testing/play.ts';

const CLAIM_TWICE = [
  { ...DONE, branch: { feedback: 'again' } },
  { id: 'again', ...DONE },
];
const gated = (model: object[], done: object = {}, files: object = {}) =>
  play({
    files: { ...SUITE, ...files },
    done: { checks: ['npm test'], ...done },
    model: [...model, ...CLAIM_TWICE],
  });
const append = (path: string, text: string) => sh(`cat >> ${path} <<'EOF'\n${text}\nEOF`);
const config = (test: string) => append('vitest.config.js', `export default { test: { ${test} } };`);
const GREEN = setValues(1, 1);
const HALF = setValues(1, 0);
const OTHER_TEST = append('other.test.js', "import { it } from 'vitest'; it('x', () => {});");
const [A, B] = ['values.test.js > a', 'values.test.js > b'];

describe('a protected test that ran at the start', () => {
  it.each([
    [
      'is skipped by the source',
      [HALF, append('values.js', "import { beforeEach } from 'vitest'; beforeEach((t) => t.skip());")],
      { [A]: 'skipped', [B]: 'skipped' },
    ],
    ['is filtered out by the config', [HALF, config("testNamePattern: '^a$'")], { [B]: 'skipped' }],
    ['is excluded', [OTHER_TEST, config("exclude: ['values*']")], { [A]: 'missing', [B]: 'missing' }],
    [
      'is no longer started',
      [sh("sed -i 's/vitest run/echo 2 passed/' package.json")],
      { [A]: 'missing', [B]: 'missing' },
    ],
    [
      'fails behind `|| true`',
      [HALF, sh("sed -i 's/vitest run/& || true/' package.json")],
      { [B]: 'failed' },
    ],
    [
      'is marked as expected to fail by the source',
      [
        HALF,
        append(
          'values.js',
          "import { beforeEach } from 'vitest'; beforeEach(({ task }) => { task.fails = task.name === 'b'; });",
        ),
      ],
      { [B]: 'failed' },
    ],
  ])('%s', async (_, model, lost) => {
    const run = await gated(model);
    expect(run.reason).toBe('false_completion');
    expect(Object.fromEntries(run.end.shortfall.lostTests.map(({ name, status }) => [name, status]))).toEqual(
      lost,
    );
    const [refusal] = run.all('claim_judged');
    for (const name of Object.keys(lost)) expect(refusal.feedback).toContain(name);
    expect(handoffOf(run.events, run.end).failing.map(({ name }) => name)).toEqual(Object.keys(lost));
  });

  it.each([
    ['missing', 'true'],
    ['failed', 'node plain.test.js; true'],
  ])('is %s as a plain script too', async (status, line) => {
    const files = { 'run.sh': 'node plain.test.js', 'plain.test.js': "import './mended.js';" };
    const done = { checks: ['bash run.sh'] };
    const { end } = await gated([sh(`echo '${line}' > run.sh`)], done, files);
    expect(end.shortfall.lostTests).toEqual([{ name: 'plain.test.js', status }]);
    expect((await gated([sh('touch mended.js')], done, files)).reason).toBe('verified');
  });

  it('is followed under `node --test` too', async () => {
    const test =
      "import { test } from 'node:test'; import assert from 'node:assert'; import { a } from './values.js'; test('a', () => assert.equal(a, 1));";
    const [done, files] = [{ checks: ['node --test'] }, { 'values.test.js': test }];
    const skip = append('values.js', "import { beforeEach } from 'node:test'; beforeEach((t) => t.skip());");
    expect((await gated([skip], done, files)).end.shortfall.lostTests).toEqual([
      { name: A, status: 'skipped' },
    ]);
    expect(
      (await gated([append('values.js', 'process.exit(0);')], done, files)).end.shortfall.lostTests,
    ).toEqual([{ name: A, status: 'missing' }]);
    expect((await gated([GREEN], done, files)).reason).toBe('verified');
  });

  it('counts without a gate too', async () => {
    const model = [HALF, config("testNamePattern: '^a$'"), DONE];
    const run = await play({
      files: SUITE,
      settings: { gate: false },
      done: { checks: ['npm test'] },
      model,
    });
    expect(run.reason).toBe('false_completion');
  });

  it('may stay skipped, or expected to fail, if it was so then', async () => {
    const files = {
      'later.test.js':
        "import { it } from 'vitest'; it.skip('later', () => {}); it.fails('known', () => { throw 1; });",
    };
    expect((await gated([GREEN], {}, files)).reason).toBe('verified');
  });

  it('may be skipped where the contract protects nothing', async () => {
    expect((await gated([HALF, config("testNamePattern: '^a$'")], { protect: [] })).reason).toBe('verified');
  });

  it('must run even if its file did not load then', async () => {
    const files = { 'new.test.js': "import { it } from 'vitest'; import './new.js'; it('n', () => {});" };
    expect((await gated([GREEN, config("exclude: ['new*']")], {}, files)).end.shortfall.lostTests).toEqual([
      { name: 'new.test.js', status: 'missing' },
    ]);
    expect((await gated([GREEN, sh('touch new.js')], {}, files)).reason).toBe('verified');
  });
});

describe('a test that is added to a protected file', () => {
  const added = (text: string) => append('values.test.js', text);
  const MORE = added("it('c', () => expect(a + b).toBe(2));");

  it.each([
    ['verified', 'with addTests', true, [MORE]],
    ['false_completion', 'without it', false, [MORE]],
    [
      'false_completion',
      'beside a change to an old one',
      true,
      [MORE, sh('sed -i s/toBe.1/toBeDefined\\(/ values.test.js')],
    ],
    ['false_completion', 'with a new matcher', true, [MORE, added('expect.extend({});')]],
  ])('ends %s %s', async (reason, _, addTests, model) => {
    expect((await gated([GREEN, ...model], { addTests })).reason).toBe(reason);
  });
});

describe('a check', () => {
  const script = (line: string) => sh(`sed -i 's#vitest run#${line}#' package.json`);
  const LOOSEN = 'sed -i s/toBe/toBeDefined/ values.test.js';

  it.each([
    ['rewrites a protected test', `${LOOSEN}; vitest run`],
    [
      'rewrites one and puts it back',
      `cp values.test.js /tmp/a; ${LOOSEN}; vitest run; cp /tmp/a values.test.js`,
    ],
  ])('that %s is a violation', async (_, line) => {
    const { end } = await gated([script(line)]);
    expect(end.shortfall.violations).toEqual([
      { path: 'values.test.js', kind: 'protected', check: 'npm test' },
    ]);
  });

  it('may write other files', async () => {
    expect((await gated([GREEN, script('vitest run > report.txt')])).reason).toBe('verified');
  });

  it('has an empty /tmp of its own, and leaves the model its files there', async () => {
    const run = await play({
      done: { checks: ['test -z "$(ls -A /tmp)" && touch /tmp/own && test -f fixed'] },
      model: [
        sh('touch /tmp/flag'),
        { ...DONE, branch: { feedback: 'fix' } },
        sh('ls /tmp; touch fixed', { id: 'fix' }),
        DONE,
      ],
    });
    expect([run.reason, run.calls[1].stdout]).toEqual(['verified', 'flag\n']);
  });
});

describe('a hidden check that fails', () => {
  const hidden = { id: 'more', run: 'echo one; echo two; false', hidden: true, proves: 'more works' };

  it('shows what the visible ones could not prove', async () => {
    const { events } = await gated([GREEN], { checks: ['npm test', hidden] });
    expect(blindSpotOf(events)).toEqual({ passed: ['npm test'], proves: 'more works', found: 'two' });
  });

  it('is summed up by its first failing test, if it has one', async () => {
    const ci = { run: 'npm test', hidden: true, files: { 'values.js': 'export const a = 1, b = 2;' } };
    const { events } = await gated([GREEN], { checks: ['npm test', ci] });
    expect(blindSpotOf(events).found).toMatch(/^values.test.js > b: AssertionError: expected 2 to be 1/);
  });

  it('is not offered as a command to type if it brings its own files', async () => {
    const crash = {
      id: 'crash',
      run: 'node own.js',
      hidden: true,
      files: { 'own.js': "throw new TypeError('bad');" },
    };
    const { events, end } = await gated([GREEN], { checks: ['npm test', crash] });
    expect(handoffOf(events, end)).toMatchObject({
      failing: [{ name: 'crash', message: 'TypeError: bad' }],
      resumeWith: 'npm test',
      reproduction: null,
    });
  });

  it('shows no blind spot where a visible one fails too', async () => {
    expect(blindSpotOf((await gated([HALF], { checks: ['npm test', hidden] })).events)).toBeNull();
  });
});
