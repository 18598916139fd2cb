import { expect, test } from 'vitest';
import { pythonFile } from './plugin.ts';

test('the download of Python is at most 5 MB', async () => {
  expect((await pythonFile()).content.length).toBeLessThanOrEqual(5_000_000);
});
