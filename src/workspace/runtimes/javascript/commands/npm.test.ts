import { expect, test } from 'vitest';
import { Bench, WORKSPACE_WRITE } from '../../../testing/bench.ts';

const scripts = {
  pretest: 'echo before',
  test: 'printf "[%s]"',
  posttest: 'echo after',
  where: 'echo $PWD $npm_lifecycle_event',
  prefails: 'exit 3',
  fails: 'echo never',
};
const shell = (command: string) =>
  Bench.with({
    'package.json': JSON.stringify({ name: 'app', version: '1.0.0', scripts }),
    'src/a': '',
  }).shell(command);

test('runs a script between its hooks, each under a banner', async () => {
  expect((await shell('npm t -- -x "a b"')).stdout).toBe(
    '\n> app@1.0.0 pretest\n> echo before\n\nbefore\n' +
      `\n> app@1.0.0 test\n> printf "[%s]" -x a b\n\n[-x][a b]` +
      '\n> app@1.0.0 posttest\n> echo after\n\nafter\n',
  );
});

test.each([
  ['cd src && npm run -s where', 0, '/workspace where\n'],
  ['npm test --silent --kept-by-npm word', 0, 'before\n[word]after\n'],
  ['npm run --silent fails', 3, ''],
  ['npm run lint --if-present', 0, ''],
  ['npx --yes tsx -e "console.log(1 as number)"', 0, '1\n'],
])('%s', async (command, exitCode, stdout) => {
  expect(await shell(command)).toMatchObject({ exitCode, stdout, stderr: '' });
});

test.each([
  ['npm run lint', 1, 'npm error Missing script: "lint"'],
  ['npm run constructor', 1, 'Missing script'],
  ['rm package.json; npm test', 254, 'Could not read package.json'],
  ['echo { > package.json; npm test', 1, 'EJSONPARSE'],
  ['npm link', 1, '"npm link" is not simulated'],
  ['npx eslint .', 1, 'Installing eslint is not simulated'],
])('%s fails', async (command, exitCode, message) => {
  expect(await shell(command)).toMatchObject({ exitCode, stderr: expect.stringContaining(message) });
});

test('an offline sandbox refuses npm install', async () => {
  expect(await Bench.with().shell('npm install left-pad', { access: WORKSPACE_WRITE })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('ENETUNREACH'),
    refusals: [{ operation: 'network', target: 'registry.example' }],
  });
});
