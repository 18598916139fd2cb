import { expect, test } from 'vitest';
import { openScratchShell } from './scratch.ts';
import { DONE, planOf } from './testing/play.ts';

async function type(...lines: string[]) {
  const plan = planOf({ files: { 'src/auth/a': 'A\n' }, model: [DONE] });
  const shell = await openScratchShell({ plan, interventions: [], seq: -1 });
  const results = [];
  for (const line of lines) results.push(await shell(line));
  return results.at(-1);
}

test.each([
  [['cd src && ls'], '/workspace/src'],
  [['cd src; false'], '/workspace/src'],
  [['cd src; exit 3'], '/workspace/src'],
  [['go() { cd "$1"; }', 'go src/auth'], '/workspace/src/auth'],
  [['cd src', 'cd /tmp', 'cd -'], '/workspace/src'],
  [['pushd src', 'pushd auth', 'popd'], '/workspace/src'],
  [['(cd src)', 'bash -c "cd src"', 'cd src | cat', 'cd nowhere'], '/workspace'],
  [['cd src/auth', 'rm -r /workspace/src'], '/workspace'],
])('after %j the shell is in %s', async (lines, directory) => {
  expect((await type(...lines)).directory).toBe(directory);
  expect((await type(...lines, 'pwd')).output).toBe(`${directory}\n`);
});

test.each([
  [['a=1; export b=2', `echo $a$b; bash -c 'echo $a$b'`], '12\n2\n'],
  [['a=1', 'unset a HOME', 'echo "[$a$HOME]"'], '[]\n'],
  [['list=(x y)', 'echo ${list[1]}'], 'y\n'],
  [['alias hi="echo hello"', 'hi'], 'hello\n'],
  [['f() { echo F; }; export -f f', 'bash -c f'], 'F\n'],
  [['false', 'echo $?'], '1\n'],
  [['a=1', 'echo "unclosed', 'echo $a'], '1\n'],
  [['echo 1; echo 2 >&2; echo 3'], '1\n2\n3\n'],
  [['a=$(echo 1; echo 2 >&2); echo "[$a]" | cat'], '2\n[1]\n'],
  [['echo 中 >&2; echo 文 > f; cat f 2>/dev/null'], '中\n文\n'],
])('after %j it prints %j', async (lines, output) => {
  expect((await type(...lines)).output).toBe(output);
});

test('a command that is stopped says why, and leaves nothing behind', async () => {
  const slow = 'a=2; cd src; touch /tmp/x; sleep 9999';
  expect(await type(slow)).toMatchObject({ exitCode: 124, timedOut: 'time', directory: '/workspace' });
  expect(await type('while true; do :; done')).toMatchObject({ timedOut: 'compute' });
  expect((await type('a=1', slow, 'echo $a; ls /tmp')).output).toBe('1\n');
});
