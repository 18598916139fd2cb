import { expect, test } from 'vitest';
import { UNCONFINED } from '../core/policy/access.ts';
import { MOST_REMEMBERED, rememberingWorkspaces } from './remembering.ts';

const job = (command, more = {}) => ({
  kind: 'shell',
  command,
  access: UNCONFINED,
  directory: '/workspace',
  env: {},
  now: 0,
  timeLimit: 1000,
  seed: 0,
  ...more,
});

test('a job that was run on a snapshot is not run again, unless anything about it differs', async () => {
  const workspace = rememberingWorkspaces()({ files: { a: 'one' } });
  const { initial } = workspace;
  const first = await workspace.execute(initial, job('cat a; echo $X'));
  expect(await workspace.execute(initial, job('cat a; echo $X'))).toBe(first);
  expect((await workspace.execute(initial, job('cat a; echo $X', { env: { X: '!' } }))).stdout).toBe(
    'one!\n',
  );
  const { after } = workspace.overlay(initial, { a: 'two' });
  expect(workspace.overlay(initial, { a: 'two' }).after).toBe(after);
  expect((await workspace.execute(after, job('cat a; echo $X'))).stdout).toBe('two\n');
});

test('other files or hosts, or too many results, give a new workspace', () => {
  const workspaceFor = rememberingWorkspaces();
  const first = workspaceFor({ files: { a: 'one' } });
  expect(workspaceFor({ files: { a: 'one' } })).toBe(first);
  const second = workspaceFor({ files: { a: 'two' } });
  expect(second.files(second.initial)).toEqual({ a: 'two' });
  const options = { files: { a: 'two' }, hosts: { 'example.com': {} } };
  const third = workspaceFor(options);
  expect(third).not.toBe(second);
  for (let at = 0; at <= MOST_REMEMBERED; at++) third.overlay(third.initial, { a: String(at) });
  expect(workspaceFor(options)).not.toBe(third);
});
