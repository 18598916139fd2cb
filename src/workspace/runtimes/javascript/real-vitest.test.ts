import { describe, expect, test } from 'vitest';
import { readCorpus } from './testing/corpus.ts';
import { compareWithRealVitest, runReal, runSimulated } from './testing/real-vitest.ts';

describe('against real Vitest', () => {
  test.each(['runner', 'modules', 'configured', 'everyday'])(
    'the %s corpus gets the same verdicts',
    async (name) => {
      const files = readCorpus(name);
      const [real, simulated] = await Promise.all([runReal(files), runSimulated(files)]);
      expect(Object.keys(real.files).length).toBeGreaterThan(1);
      expect(simulated).toEqual(real);
    },
  );

  test.each([
    { args: ['DEEP', '-t', 'first is'], exitCode: 0 },
    { args: ['a.check', '--bail=1'], exitCode: 1 },
    { args: ['--exclude', '**/deep/**'], exitCode: 0 },
    { args: ['nothing'], exitCode: 1 },
    { args: ['nothing', '--passWithNoTests'], exitCode: 0 },
  ])('the arguments $args select the same tests', async ({ args, exitCode }) => {
    const { real, simulated } = await compareWithRealVitest(readCorpus('configured'), { args });
    expect(simulated).toEqual(real);
    expect(real.exitCode).toBe(exitCode);
  });

  test('an unhandled rejection alone fails the run', async () => {
    const { real, simulated } = await compareWithRealVitest(readCorpus('runner'), { args: ['unhandled'] });
    expect(simulated).toEqual(real);
    expect(real.exitCode).toBe(1);
  });
});

// Real Vitest has a race here and answers either way, so there is nothing to compare with.
test('imports that start together all get the mock', async () => {
  const files = { ...readCorpus('modules'), ...readCorpus('race') };
  expect(await runSimulated(files, { args: ['mock-together'] })).toMatchObject({
    exitCode: 0,
    files: { 'mock-together.test.ts': ['passed', 'passed: imports that start together'] },
  });
});
