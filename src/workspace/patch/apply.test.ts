import { describe, expect, test } from 'vitest';
import recorded from '../../../fixtures/recorded/patches.json';
import { Bench, WORKSPACE_WRITE } from '../testing/bench.ts';

function envelope(...lines: string[]): string {
  return ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
}

describe('patches recorded from Codex', () => {
  test.each(recorded.cases)('$name', async ({ files, patch, applies, after }) => {
    const bench = Bench.with(files as Record<string, string>);
    const { exitCode, stderr } = await bench.patch(patch);
    expect(exitCode).toBe(applies ? 0 : 1);
    expect(stderr).toMatch(applies ? /^$/ : /^apply_patch verification failed: /);
    expect(bench.files).toEqual(after);
  });
});

test.each([
  ['CRLF is kept', 'a\r\nb\r\n', ['@@', ' a', '-b', '+B'], 'a\r\nB\r\n'],
  ['an exact match beats an earlier loose one', ' x\nx\n', ['@@', '-x', '+X'], ' x\nX\n'],
  ['the search starts after the anchor', 'x\nf()\nx\n', ['@@ f()', '-x', '+X'], 'x\nf()\nX\n'],
  ['End of File pins a chunk', 'x\ny\nx\n', ['@@', '-x', '+X', '*** End of File'], 'x\ny\nX\n'],
  ['a bare empty line is context', 'a\n\nb\n', ['@@', ' a', '', '-b', '+B'], 'a\n\nB\n'],
  ['a blank line after a chunk is tolerated', 'a\n', ['@@', '-a', '+A', ''], 'A\n'],
  ['chunks out of order are refused', 'a\nb\n', ['@@', '-b', '+B', '@@', '-a', '+A'], 'a\nb\n'],
  ['inner whitespace matters', 'a  b\n', ['@@', '-a b', '+c'], 'a  b\n'],
])('%s', async (_name, before, lines, after) => {
  const bench = Bench.with({ f: before });
  await bench.patch(envelope('*** Update File: f', ...lines));
  expect(bench.files).toEqual({ f: after });
});

test('success lists additions, then changes, then deletions', async () => {
  const bench = Bench.with({ f: 'a\n', g: '' });
  const patch = envelope(
    '*** Delete File: g',
    '*** Update File: f',
    '*** Move to: d/h',
    '-a',
    '+b',
    '*** Add File: n',
    '+x',
  );
  expect((await bench.patch(patch)).stdout).toBe('Success. Updated the following files:\nA n\nM d/h\nD g\n');
  expect(bench.files).toEqual({ 'd/h': 'b\n', n: 'x\n' });
});

test('one refused path stops the whole patch, as inspection foretells', async () => {
  const bench = Bench.with({ '/outside/f': '' });
  await bench.shell('ln -s /outside link');
  const patch = envelope(
    '*** Add File: ok',
    '+x',
    '*** Add File: link/n',
    '+x',
    '*** Delete File: ../outside/f',
  );
  expect(
    bench.workspace.inspectPatch(bench.snapshot, { patch, directory: '/workspace', access: WORKSPACE_WRITE }),
  ).toEqual({
    paths: ['ok', 'link/n', '/outside/f'],
    blocked: ['link/n', '/outside/f'],
  });
  expect(await bench.patch(patch, { access: WORKSPACE_WRITE })).toMatchObject({
    exitCode: 1,
    changes: [],
    wrote: { workspace: false },
    refusals: [{ operation: 'write', target: '/outside/n' }],
  });
});

test('a patch that does not parse has no paths', () => {
  const { workspace } = Bench.with();
  expect(
    workspace.inspectPatch(workspace.initial, {
      patch: 'nonsense',
      directory: '/workspace',
      access: WORKSPACE_WRITE,
    }),
  ).toEqual({
    paths: [],
    blocked: [],
  });
});

test('the shell offers apply_patch, from its own folder', async () => {
  const bench = Bench.with({ 'src/a': '' });
  await bench.shell(`cd src && apply_patch <<'EOF'\n${envelope('*** Add File: b', '+é 中')}\nEOF`);
  await bench.shell(`apply_patch '${envelope('*** Delete File: src/a')}'`);
  expect(bench.files).toEqual({ 'src/b': 'é 中\n' });
});
