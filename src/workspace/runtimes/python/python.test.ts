/** `fixtures/recorded/everyday/python.json` holds more programs, which the shell's tests run. */
import { describe, expect, test } from 'vitest';
import recorded from '../../../../fixtures/recorded/python.json';
import { Bench } from '../../testing/bench.ts';
import { restoreWorkspace } from '../../workspace.ts';

const python = (source: string) => Bench.with({ 'main.py': source }).shell('python main.py');

describe('agrees with the real Python', () => {
  test.each(recorded.cases.filter(({ name }) => name.startsWith('python:')))('$name', async (real) => {
    const { exitCode, stdout, stderr } = await Bench.with(real.files).shell(real.shell);
    expect(exitCode).toBe(real.exitCode);
    if (real.stdout !== undefined) expect(stdout).toBe(real.stdout);
    for (const text of real.sees ?? []) expect(stdout + stderr).toContain(text);
  });
});

test.each([
  ['import sqlite3', 'the module sqlite3'],
  ['import ctypes', 'the module ctypes'],
  ['import socket; socket.create_connection(("localhost", 1))', 'A socket'],
  ['import _socket; _socket.socket()', 'the system call socket'],
  ['import threading; threading.Thread().start()', 'Starting a thread'],
  [
    'from subprocess import *; p = Popen(["sleep", "2"])\ntry: p.wait(1)\nfinally: p.wait()',
    'Waiting again for a child after a timeout',
  ],
  ['import os; os.fork()', 'os.fork'],
  ['import signal; signal.alarm(1)', 'signal.alarm'],
  ['import shutil; shutil.disk_usage(".")', 'the system call statfs64'],
  [
    'from subprocess import *; p = Popen("cat", stdin=PIPE, stdout=PIPE); p.stdout.read(); p.stdin.write(b"a")',
    'Writing to a child that has run',
  ],
])('refuses by name: %s', async (source, what) => {
  const { exitCode, stderr } = await python(source);
  expect(exitCode).toBe(1);
  expect(stderr).toContain(`${what} is not simulated in Turnlab`);
});

test.each(['pip install requests', 'pip3 install -r r.txt', 'python3 -m pip -q install -e .'])(
  '%s fails and says so',
  async (command) => {
    const { exitCode, stderr } = await Bench.with().shell(command);
    expect(exitCode).toBe(1);
    expect(stderr).toContain('pip install is not simulated in Turnlab');
  },
);

test('pip and importlib.metadata know what is installed', async () => {
  const { stdout } = await Bench.with().shell(
    `pip show pytest | head -2; pip show flask; echo $?
    python -c 'from importlib.metadata import version; print(version("pytest_asyncio"))'`,
  );
  expect(stdout).toBe('Name: pytest\nVersion: 9.1.1\n1\n1.4.0\n');
});

describe('a child', () => {
  const withChildren = (source: string) =>
    python(
      `import os, time\nfrom subprocess import *\nstart = lambda t: Popen(["sleep", str(t)])\n${source}`,
    );

  test.each([
    ['p = start(500); time.sleep(1); print(p.poll()); p.terminate(); print(p.wait())', 'None\n-15\n', 1000],
    ['print([p.wait() for p in [start(1), start(2), start(1)]])', '[0, 0, 0]\n', 2000],
    ['p = start(1)\nwhile p.poll() is None: pass\nprint(p.returncode)', '0\n', 1000],
    [
      'p = start(5)\ntry: p.wait(1)\nexcept TimeoutExpired: os.killpg(os.getpgid(p.pid), 15)\nprint(p.wait())',
      '-15\n',
      1000,
    ],
  ])('takes its time beside its parent: %j', async (source, stdout, slept) => {
    expect(await withChildren(source)).toMatchObject({ stdout, slept });
  });

  test('starts though a test has patched how programs are looked for', async () => {
    const patching = 'import shutil; shutil.which = os.path.exists = os.path.isdir = lambda *_, **__: None';
    expect((await withChildren(`${patching}\nprint(start(0).wait())`)).stdout).toBe('0\n');
  });
});

describe('a child of asyncio', () => {
  const withChildren = (body: string) =>
    python(`import asyncio, os
start = lambda line: asyncio.create_subprocess_shell(line, stdout=-1)
async def run(line, limit):
    child = await start(line)
    try: return await asyncio.wait_for(child.communicate(), limit)
    except TimeoutError:
        child.kill()
        return await child.wait()
async def main():
    ${body}
asyncio.run(main())`);

  test('runs beside the others, and no further than its timeout', async () => {
    const { stdout, slept } = await withChildren(
      'print(await asyncio.gather(run("sleep 2; echo a", 9), run("sleep 2; touch b", 1)), os.path.exists("b"))',
    );
    expect({ stdout, slept }).toEqual({ stdout: "[(b'a\\n', None), -9] False\n", slept: 2000 });
  });

  test('cannot be read past a timeout, and says so', async () => {
    const { stdout, stderr } = await withChildren(`child = await start("echo a; sleep 2; echo b")
    while True: print(await asyncio.wait_for(child.stdout.readline(), 1))`);
    expect(stdout).toBe("b'a\\n'\n");
    expect(stderr).toContain('Waiting again for a child after a timeout is not simulated in Turnlab');
  });
});

test('an edit counts at once, though neither the time nor the size of the file changes', async () => {
  const { stdout, changes } = await Bench.with({ 'm.py': 'print(1)' }).shell(
    `python -m compileall -q .; python -c 'import m'; sed -i s/1/2/ m.py; python -c 'import m'; git status -s`,
  );
  expect(stdout).toBe('1\n2\n M m.py\n');
  expect(changes.map(({ path }) => path)).toEqual(['m.py']);
});

test('a cache lasts from call to call, and is neither a change nor a write', async () => {
  const bench = Bench.with();
  const use = (call: string) => bench.shell(`python -c 'from _turnlab import cache; print(cache.${call})'`);
  expect(await use('write("../a", "kept")')).toMatchObject({
    after: { version: bench.workspace.initial.version },
    changes: [],
    wrote: { workspace: false, temporary: false, outside: false },
  });
  expect((await use('read("../a")')).stdout).toBe('kept\n');
});

test('what a program does before and between its children happens once', async () => {
  const { stdout } = await Bench.with({
    'main.py': `import random, subprocess, time
number = random.random()
for round in "ab":
    open("log", "a").write(f"{round} {number}\\n")
    print(round, flush=True)
    time.sleep(1)
    subprocess.run("echo child >> log; sleep 1", shell=True)
print(open("log").read().replace(str(number), "N"), end="")`,
  }).shell('python main.py; date +%S');
  expect(stdout).toBe('a\nb\na N\nchild\nb N\nchild\n04\n');
});

describe('the harness hears', () => {
  const TESTS = `import unittest
class Cart(unittest.TestCase):
    def test_adds(self): print("seen")
    def test_each(self):
        for n in 1, 2:
            with self.subTest(n=n): self.assertEqual(n, 1)
    @unittest.expectedFailure
    def test_known(self): self.fail()
    @unittest.skip("later")
    def test_later(self): pass
class Stock(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise KeyError("db")
    def test_counts(self): pass
`;

  test('each result of unittest, wherever its output goes', async () => {
    const bench = Bench.with({ 'test_cart.py': TESTS, 'test_gone.py': 'import gone' });
    const { testRuns } = await bench.shell('python -m unittest >/dev/null 2>&1');
    const file = 'test_cart.py';
    expect(testRuns).toEqual([
      {
        tests: [
          { file, name: 'Cart > test_adds', status: 'passed', message: '' },
          { file, name: 'Cart > test_each', status: 'failed', message: 'AssertionError: 2 != 1' },
          { file, name: 'Cart > test_known', status: 'skipped', message: '', inverted: true },
          { file, name: 'Cart > test_later', status: 'skipped', message: '' },
        ],
        errors: [
          { file: null, message: "setUpClass (test_cart.Stock): KeyError: 'db'" },
          { file: 'test_gone.py', message: "ModuleNotFoundError: No module named 'gone'" },
        ],
        printed: 'seen\n',
      },
    ]);
  });

  test('of a run that the code under test ends with exit code 0', async () => {
    const bench = Bench.with({ 'test_cart.py': TESTS.replace('print("seen")', '__import__("os")._exit(0)') });
    const { exitCode, testRuns } = await bench.shell('python -m unittest');
    expect(exitCode).toBe(0);
    expect(testRuns[0]?.errors[0]?.message).toMatch(/^The tests did not finish/);
  });

  test('of a file that is run as a program', async () => {
    expect((await python('raise SystemExit(3)')).scripts).toEqual([{ file: 'main.py', exitCode: 3 }]);
  });
});

describe('what was stored before there was Python', () => {
  test.each(['/usr/local/bin/pytest', '/usr/bin/pytest'])('keeps its own %s', async (path) => {
    const { stdout } = await Bench.with({ [path]: '#!/bin/sh\necho "mine $1"' }).shell('pytest -q');
    expect(stdout).toBe('mine -q\n');
  });

  test('gets Python when it is restored', async () => {
    const { workspace, snapshot } = Bench.with();
    const saved = workspace.save(snapshot);
    const nodes = saved.nodes.filter(({ path }) => !/^\/usr\/bin\/p[iy]/.test(path));
    const restored = new Bench(restoreWorkspace({ ...saved, nodes }, {}));
    expect((await restored.shell('python -V')).stdout).toBe('Python 3.13.2\n');
  });
});
