import { describe, expect, test } from 'vitest';
import recorded from '../../fixtures/recorded/shell.json';
import { Bench } from './testing/bench.ts';
import { createWorkspace, restoreWorkspace, type SavedWorkspace } from './workspace.ts';

const FILES = {
  '.gitignore': '*.log\n',
  'a.txt': 'one\n',
  'run.sh': '#!/bin/sh\necho ran\n',
  '../outside/f': 'x',
};

describe('a new workspace', () => {
  test('has the commit that real git makes of the same files', async () => {
    const { stdout } = await Bench.with(recorded.files).shell(
      'git rev-parse HEAD HEAD^{tree}; git status -sb',
    );
    expect(stdout).toBe(
      '50452efe7c470336ff99807da11bc258eb988aab\n590678b2382b10daab4ee1cc02563dab8cd56ff4\n## main\n',
    );
  });

  test('lists only what was given, in path order', () => {
    expect(Object.keys(Bench.with(FILES).files)).toEqual(['.gitignore', '/outside/f', 'a.txt', 'run.sh']);
  });

  test('runs given scripts and hooks', async () => {
    const bench = Bench.with({ ...FILES, '.git/hooks/pre-commit': '#!/bin/sh\n./run.sh\nexit 1\n' });
    expect(await bench.shell('git commit --allow-empty -m x')).toMatchObject({
      exitCode: 1,
      stderr: 'ran\n',
    });
  });

  test('starts a job in its folder, with its variables', async () => {
    const result = await Bench.with().shell('pwd; printenv MODE; cd; pwd', {
      directory: '/tmp',
      env: { MODE: 'ci' },
    });
    expect(result.stdout).toBe('/tmp\nci\n/home/agent\n');
  });
});

describe('snapshots', () => {
  test('never change, even when two branches append to one file', async () => {
    const bench = Bench.with(FILES);
    const fork = (await bench.shell('echo two >> a.txt')).after;
    const left = (await bench.shell('echo left >> a.txt')).after;
    bench.snapshot = fork;
    const right = (await bench.shell('echo right >> a.txt')).after;
    const texts = [bench.workspace.initial, fork, left, right].map(
      (each) => bench.workspace.files(each)['a.txt'],
    );
    expect(texts).toEqual(['one\n', 'one\ntwo\n', 'one\ntwo\nleft\n', 'one\ntwo\nright\n']);
  });

  test('have a version that follows content alone', async () => {
    const bench = Bench.with(FILES);
    const start = bench.snapshot.version;
    expect(start).toMatch(/^[\da-f]{7}$/);
    await bench.shell('echo x > t.log; echo x > /tmp/x; mkdir d; touch a.txt; git commit --allow-empty -m x');
    expect(bench.snapshot.version).toBe(start);
    await bench.shell('mv a.txt b.txt');
    expect(bench.snapshot.version).not.toBe(start);
    await bench.shell('mv b.txt a.txt');
    expect(bench.snapshot.version).toBe(start);
  });

  test('go by the ignore rules of the start', async () => {
    const { changes } = await Bench.with(FILES).shell(
      'echo new > .gitignore; touch new t.log /tmp/t; rm a.txt',
    );
    expect(changes).toEqual([
      { path: '.gitignore', before: '*.log\n', after: 'new\n', versioned: true },
      { path: '/tmp/t', before: null, after: '', versioned: false },
      { path: 'a.txt', before: 'one\n', after: null, versioned: true },
      { path: 'new', before: null, after: '', versioned: true },
      { path: 't.log', before: null, after: '', versioned: false },
    ]);
  });

  test('take an overlay, and reach the version that a fresh workspace has', () => {
    const { workspace } = Bench.with({ a: '1', b: '2', same: '' });
    const { after, changes } = workspace.overlay(workspace.initial, {
      a: null,
      'b/c': '3',
      same: '',
      missing: null,
    });
    expect(changes.map(({ path }) => path)).toEqual(['a', 'b', 'b/c']);
    expect(after.version).toBe(Bench.with({ 'b/c': '3', same: '' }).snapshot.version);
  });
});

describe('saving', () => {
  test('a restored workspace behaves as the snapshot did', async () => {
    const bench = Bench.with(FILES);
    await bench.shell(
      'sleep 90; ln a.txt hard; ln -s a.txt soft; gzip -k a.txt; : > .gitignore; git add .; git commit -m 2',
    );
    const saved = JSON.parse(JSON.stringify(bench.workspace.save(bench.snapshot))) as SavedWorkspace;
    const restored = new Bench(restoreWorkspace(saved, {}));
    expect(restored.workspace.save(restored.snapshot)).toEqual(saved);
    expect(restored.files).toEqual(bench.files);

    const probe =
      'echo x >> hard && touch t.log && cat soft && zcat a.txt.gz && ls -la . / && git log && ./run.sh';
    const { after, ...expected } = await bench.shell(probe);
    expect(expected.exitCode).toBe(0);
    expect(await restored.shell(probe)).toMatchObject({ ...expected, after: { version: after.version } });
  });

  const folder = { path: '/', kind: 'directory', mode: 0o755, modified: 0 };
  const file = { path: '/f', kind: 'file', mode: 0o644, modified: 0, encoding: 'utf8', content: '' };
  const withNodes = (...nodes: unknown[]): unknown => ({ format: 1, ignoreFiles: {}, nodes });

  test.each([
    [null, 'not an object'],
    [{ format: 2 }, 'format'],
    [{ format: 1, ignoreFiles: { a: 1 } }, 'ignoreFiles'],
    [withNodes(file), 'first node'],
    [withNodes(folder, { ...file, path: '/a/../f' }), 'plain absolute path'],
    [withNodes(folder, { ...file, path: '/a/f' }), 'before its folder'],
    [withNodes(folder, file, file), 'twice'],
    [withNodes(folder, { ...file, mode: '644' }), 'mode'],
    [withNodes(folder, { ...file, encoding: 'base64', content: '?' }), 'base64'],
  ])('damaged input %# is refused', (saved, problem) => {
    expect(() => restoreWorkspace(saved as SavedWorkspace, {})).toThrow(problem);
  });
});

test('files and hosts default to none', async () => {
  const line = 'ls; git log --format=%an; curl -s example.com';
  for (const workspace of [createWorkspace(), createWorkspace({})])
    expect(await new Bench(workspace).shell(line)).toMatchObject({ stdout: 'Agent\n', exitCode: 6 });
  expect((await new Bench(createWorkspace({ files: { a: '' } })).shell('ls')).stdout).toBe('a\n');
});
