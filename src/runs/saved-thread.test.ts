import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { plansOf } from '../scenario/load/testing/loading.ts';
import { runPlan } from './run.ts';
import { readThread, writeThread } from './saved-thread.ts';
import { DONE, play, sh } from './testing/play.ts';

const sample = (path: string) =>
  readFileSync(new URL(`../../fixtures/releases/67ee5e6/${path}`, import.meta.url), 'utf8');
const jsonLines = (events: readonly object[]) => events.map((event) => `${JSON.stringify(event)}\n`).join('');

describe.each(['plain', 'handoff', 'busy'])('the version 1 sample %s', (name) => {
  const [plan] = plansOf(sample(`scenarios/${name}.yaml`));
  const text = sample(`threads/${name}.json`);
  const resume = async (saved: string) =>
    jsonLines((await runPlan(plan, { from: { thread: readThread(saved), fork: false } })).events);

  it('loses nothing in the migration', () => {
    expect(readThread(text)).toEqual(JSON.parse(text).thread);
  });

  it('resumes with the same bytes as in the release, also once it is saved as version 2', async () => {
    const rewritten = writeThread(readThread(text));
    expect(JSON.parse(rewritten).version).toBe(2);
    for (const saved of [text, rewritten])
      expect(await resume(saved)).toBe(sample(`threads/${name}.resumed.jsonl`));
  });

  it('has a scenario that, saved today and resumed, gives the bytes of an unbroken run', async () => {
    const first = await runPlan(plan, { turns: 1 });
    const saved = writeThread(first.save(name));
    expect(readThread(saved)).toEqual(first.save(name));
    expect(jsonLines(first.events) + (await resume(saved))).toBe(jsonLines((await runPlan(plan)).events));
  });
});

it('saves the parts of a contract that came after version 1', async () => {
  const done = { addTests: true, checks: [{ run: 'true', hidden: true, proves: { en: 'it runs' } }] };
  const run = await play({ ...scenario('resume'), done });
  const [first, second] = run.all('turn_started').map(({ contract }) => JSON.stringify(contract));
  expect(second).toBe(first);
  expect(second).toMatch(/proves.*addTests/);
});

/** The first turn of `scenario`. */
const saved = sample('threads/earlier-build.json');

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
  ['Update Turnlab', saved.replace('"version":1', '"version":3')],
  ['was changed', saved.replace('Fix it.', 'Break it.')],
])('refuses a file with "%s"', (message, text) => expect(() => readThread(text)).toThrow(message));

const current = writeThread(readThread(saved));

it.each([
  ['damagedThread', 'thread.session.counts.turns', saved.replace('"turns":1', '"turns":"one"')],
  ['damagedThread', 'thread.context.items[0].kind', current.replace('"kind":"instructions"', '"kind":"x"')],
  ['damagedThread', 'thread.configuration.settings.approval', current.replace('"untrusted"', '"x"')],
  ['damagedThread', 'thread.workspace.nodes[0]', current.replace('"path":"/"', '"path":"x"')],
  ['damagedThread', 'thread', '{"format":"turnlab-thread","version":2}'],
  ['unknownInThread', 'thread.counts.hooks', current.replace('"turns":1', '"turns":1,"hooks":0')],
])('reports %s at %s', (code, place, text) => {
  expect(() => readThread(text)).toThrow(
    expect.objectContaining({
      problem: { code, params: { place } },
      message: expect.stringContaining(place),
    }),
  );
});
