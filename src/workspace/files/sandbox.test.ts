import { describe, expect, test } from 'vitest';
import { Bench, READ_ONLY, WORKSPACE_WRITE } from '../testing/bench.ts';

const FILES = { 'a.txt': 'one\n', '/outside/f': 'keep\n' };
const access = WORKSPACE_WRITE;

describe('a write outside the sandbox', () => {
  test.each([
    'echo x > /outside/f',
    'echo x >> ../outside/f',
    '{ echo x; } &> /outside/g',
    'exec 3> /outside/f',
    'cat <> /outside/g',
    'eval "echo x > /outside/f"',
    'bash -c "echo x > /outside/f"',
    'rm -f /outside/f',
    'rm -rf /outside',
    'sed -i s/k/x/ /outside/f',
    'sed -n "w /outside/f" a.txt',
    'echo x | tee /outside/f',
    'cp a.txt /outside',
    'mv a.txt /outside',
    'mv /outside/f .',
    'mkdir -p /outside/a/b',
    'chmod +x /outside/f',
    'touch /outside/f',
    'ln -s a.txt /outside/link',
    'ln /outside/f hard',
    'sort -o /outside/f a.txt',
    `awk '{ print > "/outside/f" }' a.txt`,
    'find /outside -type f -delete',
    'echo /outside/f | xargs rm',
    'gzip /outside/f',
    'mktemp -p /outside',
    'diff -u /outside/f a.txt | patch /outside/f',
    'apply_patch "*** Begin Patch\n*** Delete File: /outside/f\n*** End Patch"',
    'echo x > .git/HEAD',
    'rm -rf .git',
    'mv .git old',
    'git commit --allow-empty -m x',
    'git restore a.txt',
    'git branch topic',
    'git config a.b c',
  ])('%s fails, says why and changes nothing', async (command) => {
    const bench = Bench.with(FILES);
    const result = await bench.shell(`echo before; ${command}`, { access });
    expect(result.exitCode).not.toBe(0);
    expect(result.stdout).toMatch(/^before\n/);
    expect(result.stderr).toContain('Read-only file system');
    expect(result.refusals).not.toEqual([]);
    expect(result.after).toEqual(bench.workspace.initial);
  });

  test('is recorded even when the command hides it', async () => {
    expect(await Bench.with(FILES).shell('touch ../outside/g 2>/dev/null || true', { access })).toMatchObject(
      {
        exitCode: 0,
        refusals: [{ operation: 'write', target: '/outside/g' }],
      },
    );
  });

  test('cannot go through a link, even one made with full access', async () => {
    const bench = Bench.with(FILES);
    await bench.shell('ln -s /outside/f soft; ln -s /outside folder; ln /outside/f hard');
    const result = await bench.shell('echo x > soft; echo x > folder/g; echo x > hard; touch folder/../h', {
      access,
    });
    expect(result.changes).toEqual([]);
    expect(result.refusals.map(({ target }) => target)).toEqual(['/outside/f', '/outside/g', '/h']);
  });

  test('cannot come from a program', async () => {
    const bench = Bench.with({
      ...FILES,
      'w.cjs': `#!/usr/bin/env node\nrequire('fs').writeFileSync('/outside/f', 'x');\n`,
    });
    const result = await bench.shell('./w.cjs', { access });
    expect(result).toMatchObject({ exitCode: 1, changes: [], refusals: [{ target: '/outside/f' }] });
  });
});

test('removing the workspace leaves what is read-only in it', async () => {
  const bench = Bench.with(FILES);
  expect(await bench.shell('rm -rf /workspace', { access })).toMatchObject({ exitCode: 1 });
  expect((await bench.shell('git status -s')).stdout).toBe(' D a.txt\n');
});

test('a folder is read-only only if it exists', async () => {
  const guarded = { ...access, readOnly: ['/workspace/.codex'] };
  const bench = Bench.with(FILES);
  expect(await bench.shell('mkdir .codex', { access: guarded })).toMatchObject({ exitCode: 0 });
  expect(await bench.shell('touch .codex/x', { access: guarded })).toMatchObject({ exitCode: 1 });
});

test('reading writes nothing', async () => {
  const bench = Bench.with(FILES);
  await bench.shell('echo two >> a.txt; git stash -q; echo three >> a.txt');
  const git =
    'git status && git diff && git log -p && git show && git stash list && git stash show && git blame a.txt';
  const result = await bench.shell(`${git} && cat <(sort /outside/f) > /dev/null && mkdir -p /tmp`, {
    access: READ_ONLY,
  });
  expect(result).toMatchObject({
    exitCode: 0,
    refusals: [],
    wrote: { workspace: false, temporary: false, outside: false },
  });
});

test.each([
  ['chmod +x a.txt', 'workspace'],
  ['git tag v1', 'workspace'],
  ['mkdir /tmp/d', 'temporary'],
  ['touch ~/x', 'outside'],
])('%s wrote to: %s', async (command, place) => {
  const { wrote } = await Bench.with(FILES).shell(command);
  expect(wrote).toEqual({ workspace: false, temporary: false, outside: false, [place]: true });
});
