import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LONGEST_CASE } from '../../learning/grading/outcomes.ts';
import { folderWith } from '../testing/folders.ts';
import { GradingThread } from './thread.ts';

/** It stands in for the worker, and fails as its source tells it to. */
const WORKER = `const { parentPort } = require('node:worker_threads');
let graded = 0;
parentPort.on('message', ({ source }) => {
  if (source === 'hang') for (;;);
  if (source === 'die' || (source === 'die if used' && graded > 0)) process.exit(1);
  parentPort.postMessage({ passed: true, seed: String(++graded), cases: [] });
});`;

test('a worker that dies or is stuck is replaced, and is not held against the next student', async () => {
  const thread = new GradingThread(join(folderWith({ 'w.cjs': WORKER }), 'w.cjs'), {});
  onTestFinished(() => thread.close());
  const grade = (source: string) => thread.grade({ language: 'js', source });
  expect(await grade('die')).toEqual({ problem: 'died' });
  expect([await grade('fine'), await grade('fine')]).toMatchObject([{ seed: '1' }, { seed: '2' }]);
  expect(await grade('die if used')).toMatchObject({ passed: true, seed: '1' });

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const stuck = grade('hang');
  vi.advanceTimersByTime(LONGEST_CASE).useRealTimers();
  expect(await stuck).toEqual({ problem: 'stuck' });
  expect(await grade('fine')).toMatchObject({ passed: true, seed: '1' });
});
