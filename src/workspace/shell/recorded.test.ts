import { describe, expect, test } from 'vitest';
import recorded from '../../../fixtures/recorded/shell.json';
import { Bench } from '../testing/bench.ts';

describe('commands recorded from GNU bash', () => {
  test.each(recorded.cases)('$shell', async ({ shell, ...expected }) => {
    const { exitCode, stdout, stderr } = await Bench.with(recorded.files).shell(shell);
    expect({ exitCode, stdout, stderr }).toEqual(expected);
  });
});
