import { describe, expect, test } from 'vitest';
import { Bench, READ_ONLY, WORKSPACE_WRITE } from '../../testing/bench.ts';

const run = (code: string, settings = {}) => Bench.with({ 'main.js': code }).shell('node main.js', settings);

describe('a runaway program', () => {
  test.each([
    ['an endless loop that catches everything', 'for (;;) try { for (;;); } catch {} finally { continue; }'],
    ['a loop whose work is all in built-ins', 'const a = Array(1e5).fill(0); for (;;) a.includes(1);'],
    ['a catastrophic regular expression', '/(a+)+$/.test("a".repeat(60) + "!")'],
    ['endless output', 'for (;;) console.log("x".repeat(1000))'],
    ['endless child processes', 'for (;;) require("child_process").execSync("true")'],
  ])('%s uses up the computing allowance', async (_name, code) => {
    expect(await run(code)).toMatchObject({ timedOut: 'compute' });
  });

  test('is stopped at the same point every time, and leaves nothing behind', async () => {
    const bench = Bench.with({ 'count.js': 'for (let i = 0; ; i++) if (i % 1e5 === 0) console.log(i);' });
    const [first, second] = [await bench.shell('node count.js'), await bench.shell('node count.js')];
    expect(first.stdout).toContain('\n5000000\n');
    expect(second.stdout).toBe(first.stdout);
    expect(await bench.shell('node -p "6 * 7"')).toMatchObject({ exitCode: 0, stdout: '42\n' });
  });

  test('an interval runs out of virtual time', async () => {
    const result = await run('setInterval(() => console.log("tick"), 1000)', { timeLimit: 2500 });
    expect(result).toMatchObject({ timedOut: 'time', stdout: 'tick\ntick\n' });
  });

  test('memory runs out', async () => {
    const result = await run('const kept = []; for (;;) try { kept.push(new ArrayBuffer(1e7)); } catch {}');
    expect(result).toMatchObject({ exitCode: 134, stderr: expect.stringContaining('out of memory') });
  });

  test.each([
    '(function f() { f(); })()',
    'let a = []; for (let i = 0; i < 1e5; i++) a = [a]; JSON.stringify(a)',
  ])('recursion fails: %s', async (code) => {
    const stderr = expect.stringContaining('RangeError: Maximum call stack size exceeded');
    expect(await run(code)).toMatchObject({ exitCode: 1, stderr });
  });
});

describe('the world that a program sees', () => {
  test('time is virtual, and in UTC', async () => {
    const code = `const start = Date.now();
      setTimeout(() => console.log(Date.now() - start, new Date(2020, 5, 1).toISOString()), 60_000);`;
    expect(await run(code)).toMatchObject({ stdout: '60000 2020-06-01T00:00:00.000Z\n', slept: 60_000 });
  });

  test('nothing is left of the program before it, in the globals or in a library', async () => {
    const look = 'console.log(globalThis.mark, Buffer.mark, require("fs").mark)';
    const marked = await run(`globalThis.mark = Buffer.mark = require("fs").mark = 1; ${look}`);
    expect(marked.stdout).toBe('1 1 1\n');
    expect((await run(look)).stdout).toBe('undefined undefined undefined\n');
  });

  test('watching the clock moves it', async () => {
    expect(await run('const end = Date.now() + 50; while (Date.now() < end);')).toMatchObject({
      exitCode: 0,
      slept: 50,
    });
  });

  test('randomness follows the seed', async () => {
    const draw = async (seed: number) =>
      (await run('console.log(Math.random(), crypto.randomUUID())', { seed })).stdout;
    expect(await draw(1)).toMatch(
      /^0\.\d+ [\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}\n$/,
    );
    expect(await draw(1)).toBe(await draw(1));
    expect(await draw(1)).not.toBe(await draw(2));
  });

  test('the sandbox applies to files and to the network', async () => {
    const write = await run('require("fs").writeFileSync("a", "")', { access: READ_ONLY });
    expect(write.stderr).toContain("EROFS: read-only file system, open 'a'");
    const request = await run('fetch("https://api.example/").catch((e) => console.log(e.cause.code))', {
      access: WORKSPACE_WRITE,
    });
    expect(request).toMatchObject({ stdout: 'ENETUNREACH\n', refusals: [{ operation: 'network' }] });
  });

  test('what was done before a child process is not done again', async () => {
    const bench = Bench.with({
      'main.js': `const fs = require('fs'), { execSync } = require('child_process');
        for (const word of ['a', 'b']) { fs.appendFileSync('log', word); console.log(word); execSync('printf - >> log'); }`,
    });
    expect((await bench.shell('node main.js')).stdout).toBe('a\nb\n');
    expect(bench.files.log).toBe('a-b-');
  });

  test.each(['require("node:http")', 'require("fs").watch(".")', '(1).toLocaleString("de-DE")'])(
    '%s says that it is not simulated',
    async (code) => {
      expect(await run(code)).toMatchObject({
        exitCode: 1,
        stderr: expect.stringContaining('is not simulated'),
      });
    },
  );
});
