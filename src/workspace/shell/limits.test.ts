import { afterEach, describe, expect, test, vi } from 'vitest';
import { LIBRARY_COMMANDS, OWN_COMMANDS } from '../command-names.ts';
import { Bench } from '../testing/bench.ts';

describe('virtual time', () => {
  test('starts on 5 January 2026, and only sleep moves it', async () => {
    const result = await Bench.with().shell('date -Iseconds; sleep 1m 1.5; date +%T.%3N; echo $SECONDS', {
      now: 5000,
    });
    expect(result).toMatchObject({ stdout: '2026-01-05T09:00:05+00:00\n09:01:06.500\n61\n', slept: 61_500 });
  });

  test('a job may sleep up to its limit, and is stopped past it with its output kept', async () => {
    const command = 'until false; do echo waiting; sleep 1; done; echo never';
    expect(await Bench.with().shell('sleep 2', { timeLimit: 2000 })).toMatchObject({ timedOut: null });
    expect(await Bench.with().shell(command, { timeLimit: 2000 })).toMatchObject({
      timedOut: 'time',
      slept: 2000,
      stdout: 'waiting\nwaiting\nwaiting\n',
    });
  });

  test('timeout ends only its own command, unless the job runs out first', async () => {
    const command = 'timeout 5 sleep 60; echo $?';
    expect(await Bench.with().shell(command)).toMatchObject({ stdout: '124\n', slept: 5000, timedOut: null });
    expect(await Bench.with().shell(command, { timeLimit: 1000 })).toMatchObject({
      stdout: '',
      timedOut: 'time',
    });
  });

  test('background jobs sleep side by side', async () => {
    expect(await Bench.with().shell('sleep 5 & sleep 7 & wait')).toMatchObject({ slept: 7000 });
    expect(await Bench.with().shell('sleep 999 & echo on')).toMatchObject({
      stdout: 'on\n',
      slept: 0,
      timedOut: null,
    });
  });
});

describe('runaway commands', () => {
  test.each([
    'while true; do :; done',
    'f() { f; }; f',
    'f() { f | f & }; f',
    `x='eval $x'; eval $x`,
    'echo ./s > s; chmod +x s; ./s',
    'x=a; while :; do x=$x$x; done',
    'while :; do awk "BEGIN { for (i = 0; i < 90000; i++) x++ }"; done',
    'yes > f',
    `echo a | sed ':a;h;G;ba'`,
    `echo a | sed ':a;ba'`,
    `echo ${'a'.repeat(60)} | grep -E '(a|a)+\\1b'`,
    'echo {1..100000000}',
  ])('%s runs out of compute', async (command) => {
    expect(await Bench.with().shell(`echo first; ${command}; echo never`)).toMatchObject({
      timedOut: 'compute',
      stdout: 'first\n',
    });
  });

  test('the stop comes at the same point every time', async () => {
    const count = async (): Promise<string> =>
      (await Bench.with().shell('while :; do echo $((++i)); done')).stdout;
    const first = await count();
    expect(first.length).toBeGreaterThan(10_000);
    expect(await count()).toBe(first);
  });

  test('the disk fills up', async () => {
    const result = await Bench.with().shell(
      'head -c 64K /dev/zero > f; for i in $(seq 1100); do cp f f$i || exit; done',
    );
    expect(result.stderr).toContain('No space left on device');
  });
});

describe('the host stays out', () => {
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.unstubAllGlobals();
  });

  const random = 'echo $RANDOM; mktemp; head -c 6 /dev/urandom | base64; awk "BEGIN { print rand() }"';

  test('randomness follows the seed, even when executions overlap', async () => {
    const results = await Promise.all([1, 2, 1].map((seed) => Bench.with().shell(random, { seed })));
    const [first, second, third] = results.map(({ stdout }) => stdout.trim().split('\n'));
    expect(third).toEqual(first);
    expect(first?.filter((line) => second?.includes(line))).toEqual([]);
  });

  test('its time zone and Web Crypto play no part', async () => {
    vi.stubEnv('TZ', 'Asia/Kathmandu');
    vi.stubGlobal('crypto', undefined);
    const command = `date; ls -l a; printf '%(%H:%M)T\\n'; find a -printf '%TH:%TM\\n'; sha1sum a; git log --format=%ad`;
    expect((await Bench.with({ a: '' }).shell(command)).stdout.split('\n')).toEqual([
      'Mon Jan  5 09:00:00 UTC 2026',
      '-rw-r--r-- 1 agent agent 0 Jan  5 09:00 a',
      '09:00',
      '09:00',
      'da39a3ee5e6b4b0d3255bfef95601890afd80709  a',
      'Mon Jan 5 09:00:00 2026 +0000',
      '',
    ]);
  });
});

describe('bad input', () => {
  test('an unsupported command or option fails and says so', async () => {
    expect(await Bench.with().shell('ruby x.rb')).toMatchObject({
      exitCode: 127,
      stderr: 'bash: line 1: ruby: command not found\n',
    });
    expect(await Bench.with().shell('ls --hyperlink')).toMatchObject({
      exitCode: 2,
      stderr: "ls: option '--hyperlink' is not supported here\n",
    });
  });

  test.each([...LIBRARY_COMMANDS, ...OWN_COMMANDS])(
    '%s is installed, and survives odd arguments',
    async (name) => {
      for (const args of ['', "''", '- -', '--nonsense', '. /', 'a nope']) {
        const { stderr } = await Bench.with({ a: 'x\n' }).shell(`/usr/bin/${name} ${args}`);
        expect(stderr).not.toMatch(
          /This: command not found|Cannot read prop|is not a function|(?<!\/0) is not defined/,
        );
      }
    },
  );
});
