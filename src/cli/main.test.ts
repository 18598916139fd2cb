import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { DROPS_RESULTS, RIGHT, TINY_LAB } from '../learning/grading/testing/tiny-lab.ts';
import { writeProgressFile } from '../learning/progress-file.ts';
import { FIX, GREETING } from './record/testing/recorded.ts';
import { runs, says, standIn } from './record/testing/stand-in.ts';
import { folderWith, scenario, writeFiles } from './testing/folders.ts';

// The real bundle, built far from any node_modules, with a small site beside it.
const dist = mkdtempSync(join(tmpdir(), 'turnlab-dist-'));
const program = join(dist, 'cli/turnlab.js');
const PAGE = `<!doctype html>${'<p>Turnlab</p>'.repeat(200)}`;

beforeAll(async () => {
  // `npm test` has just built it.
  if (process.env.TURNLAB_BUILT) cpSync('dist/cli', join(dist, 'cli'), { recursive: true });
  else
    await build({
      configFile: 'vite.cli.config.ts',
      logLevel: 'error',
      build: { outDir: join(dist, 'cli') },
    });
  writeFiles(dist, { 'site/index.html': PAGE, 'site/scenarios/index.json': '["bundled"]' });
});
afterAll(() => rmSync(dist, { recursive: true }));

function turnlab(cwd: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [program, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return { status, stdout, stderr };
}
const jsonLines = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

const WRITER = scenario(
  'writer',
  'done: { checks: [test -f out.txt] }\nexpect: { ending: completed }\nvariants:\n  - { id: none, budgets: { toolCalls: 0 }, expect: { reason: budget } }',
  '[{ id: write, shell: echo hi | tee out.txt }, final: Done.]',
);

describe('run', () => {
  test('--summary prints the record of the contract', () => {
    const { status, stdout, stderr } = turnlab(
      folderWith({ 'a.yaml': WRITER }),
      'run',
      'a.yaml',
      '--summary',
    );
    expect([status, stderr]).toEqual([0, '']);
    expect(jsonLines(stdout)).toEqual([
      {
        scenario: 'writer',
        variant: null,
        ending: 'completed',
        reason: 'verified',
        turn: 'completed',
        samplings: 2,
        calls: [
          {
            step: 'write',
            tool: 'shell',
            status: 'ok',
            exitCode: 0,
            stdout: 'hi\n',
            stderr: '',
            approvals: 0,
          },
        ],
        warnings: [],
        files: { 'out.txt': 'hi\n' },
      },
    ]);
  });

  test('--set comes after --variant, and a failed ending still exits 0', () => {
    const folder = folderWith({ 'a.yaml': WRITER });
    const outcome = (...more: string[]) => {
      const { status, stdout } = turnlab(folder, 'run', 'a.yaml', '--summary', '--variant', 'none', ...more);
      return [status, jsonLines(stdout)[0].reason];
    };
    expect(outcome()).toEqual([0, 'budget']);
    expect(outcome('--set', 'budgets.toolCalls=1')).toEqual([0, 'verified']);
    expect(outcome('--set', 'budgets.toolCalls=1', '--set', 'settings.sandbox=read-only')).toEqual([
      0,
      'handoff',
    ]);
  });

  test('the trace of the bundled lesson shows the red run, the green run and the ending', () => {
    const { stdout } = turnlab(resolve('scenarios'), 'run', 'login-timeout');
    expect(stdout).toMatch(
      /\$ npm test[^]*error, exit 1[^]*1 failed[^]*\$ npm test[^]*2 passed[^]*Ending: completed \(verified\)/,
    );
  });

  test('--lang changes the words, keeps the columns in line, and leaves --json alone', () => {
    const folder = folderWith({ 'a.yaml': WRITER });
    const { stdout } = turnlab(folder, 'run', 'a.yaml', '--lang', 'zh');
    expect(stdout).toContain('\n  模型      $ echo hi | tee out.txt\n  Harness   允许');
    expect(stdout).toContain('（成功，退出码 0，用时 1 秒）\n            │ hi\n');
    expect(turnlab(folder, 'run', 'a.yaml', '--json', '--lang', 'zh')).toEqual(
      turnlab(folder, 'run', 'a.yaml', '--json'),
    );
  });

  test.each(['run', 'check', 'serve', 'inspect', 'new', 'export'])(
    'the help of %s speaks Chinese',
    (command) => {
      const { status, stdout } = turnlab(dist, command, '--help', '--lang', 'zh');
      expect([status, stdout]).toEqual([0, expect.stringMatching(/^用法：[^]*--lang/)]);
      expect(stdout).not.toMatch(/\b(?:the|default|choices|Options)\b/);
    },
  );

  test('control characters never reach the terminal', () => {
    const folder = folderWith({
      'a.yaml': scenario(
        'a',
        'title: "\\e]0;x\\a"',
        String.raw`[shell: 'printf "\033[2Jgone\r"', final: "\u202Eevil\x9b"]`,
      ),
      'b.yaml': scenario('b', '"\\e[2J": 1'),
    });
    const { stdout, stderr } = turnlab(folder, 'run', 'a.yaml', 'b.yaml');
    expect(stdout).toContain(String.raw`\x1b[2Jgone`);
    expect(stderr).toContain(String.raw`\x1b[2J`);
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
  });

  test('one bad path does not stop the others', () => {
    const folder = folderWith({ 'bad.yaml': scenario('bad', 'budgets: { time: 5 }'), 'good.yaml': WRITER });
    const { status, stdout, stderr } = turnlab(
      folder,
      'run',
      'missing.yaml',
      'bad.yaml',
      'good.yaml',
      '--summary',
    );
    expect(status).toBe(2);
    expect(jsonLines(stdout)).toMatchObject([{ scenario: 'writer' }]);
    expect(stderr).toMatch(/^missing\.yaml:1:1: There is no such file.*\nbad\.yaml:5:18: .*`5s`.*\n$/);
  });

  test.each([
    [['run'], 'missing required argument'],
    [['rnu', 'a.yaml'], 'Did you mean run?'],
    [['run', 'a.yaml', '--json', '--summary'], 'cannot be used with'],
    [['run', 'a.yaml', '--variant', 'non'], 'Did you mean `none`?'],
    [['run', 'a.yaml', '--set', 'settings.gat=false'], 'Did you mean `gate`?'],
    [['run', 'a.yaml', '--turns', '0'], '1 or more'],
    [['run', 'a.yaml', '--save', 'a.yaml'], 'left alone'],
    [['run', 'a.yaml', '--save', 'nowhere/t.json'], 'no such file or folder'],
    [['run', 'a.yaml', 'a.yaml', '--save', 't.json'], 'belongs to one scenario'],
    [['run', 'a.yaml', '--resume', 'a.yaml'], 'not a saved thread'],
    [['run', 'a.yaml', '--lang', 'xx'], 'Allowed choices are en, '],
    [['run', '--lang', 'zh'], '错误：缺少必需的参数“path”'],
    [['--lang', 'zh', 'rnu'], '没有“rnu”这个命令\n（是不是想写 run？）'],
    [['run', 'a.yaml', '--lang=zh', '--jsn'], '没有“--jsn”这个选项'],
    [['run', 'a.yaml', '--lang=zh', '--variant'], '缺少取值'],
    [['run', 'a.yaml', '--lang=zh', '--json', '--summary'], '同时使用'],
    [['run', 'a.yaml', '--lang=zh', '--turns', "it's"], "不能取“it's”。请给出"],
    [['new', 'a', 'b', '--lang=zh'], '最多接受 1 个参数'],
    [['new', 'a.yaml', '--lang=zh'], '它已经存在'],
    [['export', 'a.yaml', '--lang=zh', '-f', 'pdf'], '可选的值有：html、'],
    [['inspect', 'missing', '--lang=zh'], '找不到这个文件'],
    [['run', 'a.yaml', '--lang=zh', '--resume', 'a.yaml'], '线程'],
    [['serve', '--port', 'http'], 'from 0 to 65535'],
    [['serve', 'missing'], 'no such file or folder'],
  ])('%j is bad usage', (args, words) => {
    expect(turnlab(folderWith({ 'a.yaml': WRITER }), ...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });

  const LOUD = { 'a.yaml': scenario('a', `files: { big.txt: ${'x'.repeat(1_000_000)} }`) };

  test('large output arrives whole through a pipe', () => {
    const events = jsonLines(turnlab(folderWith(LOUD), 'run', 'a.yaml', '--json').stdout);
    expect(events.find(({ type }) => type === 'turn_started').files['big.txt']).toHaveLength(1_000_000);
    expect(events.at(-1).type).toBe('turn_ended');
  });

  test('a reader that leaves early causes no noise', async () => {
    const child = spawn(process.execPath, [program, 'run', 'a.yaml', '--json'], { cwd: folderWith(LOUD) });
    child.stdout.once('data', () => child.stdout.destroy());
    const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
    expect([status, stderr.join('')]).toEqual([0, '']);
  });
});

describe('a saved thread', () => {
  const files = {
    'a.yaml': scenario(
      'a',
      'turns: [{ task: Read., model: [shell: cat n, final: Read.] }]\nvariants: [{ id: v }]',
      '[shell: echo 1 > n, final: Done.]',
    ),
    'b.yaml': scenario('b'),
  };

  test('resumes, in its variant, as if it had never stopped', () => {
    const folder = folderWith(files);
    const events = (...more: string[]) => turnlab(folder, 'run', 'a.yaml', '--json', ...more).stdout;
    const first = events('--variant', 'v', '--turns', '1', '--save', 't.json');
    expect(jsonLines(first).at(-1)).toMatchObject({ type: 'turn_ended', turn: 1 });
    expect(first + events('--resume', 't.json', '--turns', '1')).toBe(events('--variant', 'v'));
  });

  test('forks under another name, and refuses a scenario that it does not fit', () => {
    const folder = folderWith(files);
    turnlab(folder, 'run', 'a.yaml', '--turns', '1', '--save', 't.json');
    const saved = readFileSync(join(folder, 't.json'), 'utf8');
    const fork = turnlab(folder, 'run', 'a.yaml', '--fork', 't.json', '--json', '--save', 'end.json');
    expect(jsonLines(fork.stdout)[0]).toMatchObject({ turn: 2, forkedFrom: 'thread_001' });
    expect(readFileSync(join(folder, 't.json'), 'utf8')).toBe(saved);
    expect(turnlab(folder, 'run', 'b.yaml', '--resume', 't.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('saved from `a`'),
    });
    expect(turnlab(folder, 'run', 'a.yaml', '--resume', 'end.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('all the turns'),
    });
  });
});

describe('check', () => {
  test.each([
    [{}, 0, '2 passed, 0 failed'],
    [{ 'wrong.yaml': scenario('wrong', 'expect: { reason: verified }') }, 1, '2 passed, 1 failed'],
    [{ 'broken.yaml': 'id: x' }, 2, '2 passed, 0 failed'],
  ])('case %#: counts runs, and exits by what it found', (more, status, last) => {
    const result = turnlab(folderWith({ 'writer/scenario.yaml': WRITER, ...more }), 'check', '.');
    expect([result.status, result.stdout.trimEnd().split('\n').at(-1)]).toEqual([status, last]);
  });

  test('a failure sets the expected beside the actual', () => {
    const folder = folderWith({
      'a.yaml': scenario('a', 'variants: [{ id: v, expect: { ending: failed } }]'),
    });
    expect(turnlab(folder, 'check', 'a.yaml').stdout).toMatch(
      /expected failed, but it ended completed_with_limits \(unverified\)\n.*turnlab run a.yaml --variant v/,
    );
  });
});

describe('serve', () => {
  async function serve(cwd: string, ...paths: string[]) {
    const child = spawn(process.execPath, [program, 'serve', '--port', '0', ...paths], { cwd });
    onTestFinished(() => void child.kill());
    const [greeting] = await once(child.stdout, 'data');
    const url = new URL(/http:\/\/127\.0\.0\.1:\d+\//.exec(String(greeting))![0]);
    const json = async (path: string) => {
      const response = await fetch(new URL(path, url));
      return [response.status, await response.json()];
    };
    return { url, json };
  }

  test('serves the built site, compressed, and nothing beside it', async () => {
    const { url, json } = await serve(dist);
    const page = await fetch(url, { headers: { 'Accept-Encoding': 'gzip' } });
    expect([page.headers.get('Content-Encoding'), await page.text()]).toEqual(['gzip', PAGE]);
    expect(await json('scenarios/index.json')).toEqual([200, ['bundled']]);
    for (const path of ['..%2fcli/turnlab.js', '%2e%2e%2fcli%2fturnlab.js', '%', '%00', 'missing.js']) {
      expect((await fetch(url + path)).status, path).toBe(404);
    }
    expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  });

  test('follows the edits of an instructor, mistakes included', async () => {
    const folder = folderWith({ 'a.yaml': scenario('登录') });
    const { json } = await serve(folder, '.');
    const entry = {
      id: '登录',
      title: '登录',
      summary: null,
      unit: null,
      order: null,
      questions: [],
      goals: [],
      variants: [],
    };
    expect(await json('scenarios/index.json')).toEqual([200, [entry]]);

    writeFiles(folder, { 'a.yaml': scenario('登录', 'titel: New') });
    expect(await json('scenarios/登录.json')).toEqual([
      422,
      {
        problems: ['a.yaml:5:1: Unknown key `titel`. Did you mean `title`?'],
        details: [expect.objectContaining({ line: 5, code: 'unknownKey' })],
      },
    ]);
    expect(await json('scenarios/index.json')).toEqual([200, [entry]]);

    writeFiles(folder, {
      'a.yaml': scenario('登录', 'title: New'),
      'b.yaml': scenario('b'),
      'c.yaml': scenario('b'),
    });
    expect(await json('scenarios/登录.json?again')).toMatchObject([
      200,
      { title: 'New', plans: [{ variant: null }] },
    ]);
    expect(await json('scenarios/b.json')).toEqual([
      422,
      {
        problems: [expect.stringContaining('b.yaml has the id `b` too')],
        details: [expect.objectContaining({ code: 'idInTwoFiles' })],
      },
    ]);
    expect(await json('scenarios/other.json')).toMatchObject([404, {}]);
  });

  test('says so when the port is busy', async () => {
    const { url } = await serve(dist);
    expect(turnlab(dist, 'serve', '--port', url.port)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(`port ${url.port} is in use`),
    });
  });
});

test('new takes the id from a name that is given, and otherwise makes one that no other scenario has', () => {
  const idMade = (path: string, ...args: string[]) => {
    const folder = folderWith({});
    turnlab(folder, 'new', ...args);
    return /^id: (\S+)/m.exec(readFileSync(join(folder, path, 'scenario.yaml'), 'utf8'))[1];
  };
  expect(idMade('week 1', 'week 1')).toBe('week-1');
  const unnamed = [idMade('my-scenario'), idMade('my-scenario'), idMade('index', 'index')];
  expect(new Set(unnamed).size).toBe(3);
  for (const id of unnamed) expect(id).toMatch(/^scenario-\w{6}$/);
});

describe('grade', () => {
  const handIn = (student: string, id: string, source: string) =>
    writeProgressFile(
      { [id]: { runs: [], questions: { lab: { first: true, latest: true, goal: true } } } },
      student,
      '7',
      [{ lab: { id }, agent: { language: 'js', source } }],
    );

  test('--json and --csv give a row for each submission, in order, by running its code', () => {
    const next = JSON.parse(TINY_LAB);
    const folder = folderWith({
      'labs/tiny.json': TINY_LAB,
      'labs/next.json': JSON.stringify({ ...next, id: 'next-lab', lab: { ...next.lab, after: 'tiny-lab' } }),
      'z.js': RIGHT,
      'class/a.json': handIn('=Ann', 'tiny-lab', DROPS_RESULTS),
      'class/b.json': handIn('Bo', 'next-lab', RIGHT),
      'class/cy/agent.js': RIGHT.replaceAll('\n', '\r\n'),
      'class/di/essay.pdf': '%PDF',
    });
    const { status, stdout, stderr } = turnlab(
      folder,
      'grade',
      'labs/tiny.json',
      './z.js',
      'class/',
      '--json',
      '--csv',
      'g.csv',
    );
    expect([status, stderr]).toEqual([0, '']);
    const passed = { passed: true, why: '' };
    expect(jsonLines(stdout)).toMatchObject([
      {
        submission: './z.js',
        lab: 'tiny-lab',
        passed: true,
        cases: [
          { id: 'answers', ...passed },
          { id: 'reads', ...passed },
        ],
      },
      {
        submission: 'class/a.json',
        passed: false,
        cases: [passed, { passed: false, why: expect.stringContaining('`cat note.txt`') }],
      },
      { student: 'Bo', passed: false, error: expect.stringContaining('a later one: `next-lab`') },
      { student: 'cy', passed: true, identicalTo: './z.js', unchanged: 'solution' },
      { student: 'di', passed: false, cases: [{ passed: false }, { passed: false }] },
    ]);
    const csv = readFileSync(join(folder, 'g.csv'), 'utf8').split('\r\n');
    expect(csv).toHaveLength(7);
    expect(csv[0]).toMatch(/^\uFEFF"Student",.*"answers","reads"$/);
    expect(csv[2]).toMatch(/^"'=Ann","7","class\/a.json","js",0,1,2,.*,1,0$/);
  });

  test('the table shows a student’s text without obeying it', () => {
    const folder = folderWith({ 'lab.json': TINY_LAB, 'a\x1b[2J\n.js': 'throw new Error("\\x1b[2Jgone")' });
    const { status, stdout } = turnlab(folder, 'grade', 'lab.json', 'a\x1b[2J\n.js', '--lang', 'zh');
    expect(status).toBe(0);
    expect(stdout).not.toContain('\x1b');
    expect(stdout).toMatch(/^未通过 +0\/2 .* a\\x1b\[2J \.js$/m);
    expect(stdout).toContain('共 1 份作业：0 份通过，1 份未通过');
  });

  test.each([
    [['nowhere', 'a.js'], /^nowhere:/],
    [['lab.json', 'a.js', 'b.js'], /^b\.js: /],
    [['lab.json', 'a.js', '--csv', './a.js'], /one of the files to grade/],
    [['lab.json', 'a.js', '--csv', 'lab.json'], /is not a CSV file/],
  ])('%j is refused before any grading', (args, message) => {
    const folder = folderWith({ 'lab.json': TINY_LAB, 'a.js': RIGHT });
    expect(turnlab(folder, 'grade', '--json', ...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describe('record', () => {
  test('Ctrl+C ends the process while a request hangs, and the finished run replays without the service', async () => {
    const folder = folderWith({ 's.yaml': GREETING });
    const { url, close } = await standIn(runs(FIX), says('Done.'), () => child.kill('SIGINT'));
    const args = ['record', 's.yaml', '--url', url, '--model', 'tiny', '--runs', '3', '--out', 's.yaml'];
    const child = spawn(process.execPath, [program, ...args], { cwd: folder, stdio: 'ignore' });
    expect(await once(child, 'exit')).toEqual([130, null]);
    close();
    expect(turnlab(folder, 'run', 's.yaml', '--variant', 'recorded-1').stdout).toMatch(
      /Recorded from tiny · \d{4}-[^]*Ending: completed/,
    );
  });

  test('has no default address', () => {
    const { status, stderr } = turnlab(
      '.',
      'record',
      's.yaml',
      '--model',
      'm',
      '--out',
      'o.yaml',
      '--lang',
      'zh',
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining('缺少必需的选项“--url <address>”')]);
  });
});
