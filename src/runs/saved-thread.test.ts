import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readThread } from './saved-thread.ts';
import { DONE, play, sh } from './testing/play.ts';

/** The first turn of `scenario`, as format version 1 saved it. People keep such files: never regenerate it. */
const saved = readFileSync(new URL('../../fixtures/saved-thread-v1.json', import.meta.url), 'utf8');

const scenario = (from?: string) => ({
  files: { a: 'bad\n' },
  settings: { approval: 'untrusted' },
  user: { approvals: ['allow_session', 'deny'] },
  model: [sh('echo good >> a; git diff --stat'), DONE],
  turns: [{ task: 'Again.', from, model: [sh('echo good >> a; git diff --stat'), sh('ls')] }],
});

it('opens a version 1 file, with its files, git history, grants and context', async () => {
  const run = await play(scenario(), { from: { thread: readThread(saved), fork: false } });
  expect(run.files.a).toBe('bad\ngood\ngood\n');
  expect(run.calls).toMatchObject([
    { approvals: 0, stdout: expect.stringContaining('2 insertions') },
    { status: 'denied' },
  ]);
  expect(run.all('context_built')[0]!.cachedItems).toBeGreaterThan(0);
});

it('forks under a new name, with the same history', async () => {
  const [unbroken, fork] = [await play(scenario()), await play(scenario('fork'))];
  expect(fork.all('input_submitted')[1]).toMatchObject({
    thread: 'thread_001_fork',
    forkedFrom: 'thread_001',
  });
  expect(fork.all('context_built')).toEqual(unbroken.all('context_built'));
});

it.each([
  ['cut off', saved.slice(0, 200)],
  ['not a saved thread', 'null'],
  ['Update Turnlab', saved.replace('"version":1', '"version":2')],
  ['was changed', saved.replace('Fix it.', 'Break it.')],
])('refuses a file with "%s"', (message, text) => expect(() => readThread(text)).toThrow(message));
