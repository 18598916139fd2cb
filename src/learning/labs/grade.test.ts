import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { loadLab } from '../../cli/find-lab.ts';
import { plain, withBackticks } from '../../language/rich.ts';
import { Endpoint } from '../../runs/lab/endpoint.ts';
import { withValues } from '../../runs/lab/values.ts';
import { findingSentence } from './finding-words.ts';
import { goodRun, passingRun } from './good-run.ts';
import { gradeAgent, gradeCase } from './grade.ts';
import { judge } from './judge/judge.ts';

// `turnlab check` proves each lab's cases with its own right and wrong agents. These test what all labs share.
const first = (await loadLab('scenarios/lab-loop')).scenario!.lab;
const last = (await loadLab('scenarios/lab-context')).scenario!.lab;
const caseNamed = (id) => last.cases.find((each) => each.id.split('/').at(-1) === id)!;

function edited(language, old, replacement, lab = first) {
  const source = lab.solution[language]!;
  expect(source).toContain(old);
  return { language, source: source.replace(old, () => replacement) };
}

const JS_RUN = "return spawnSync(cmd, { shell: true, encoding: 'utf8' }).stdout;";
const PY_RUN = 'return subprocess.run(cmd, shell=True, capture_output=True, text=True).stdout';
const sh = (args) => `return String(spawnSync(${args}).stdout);`;

describe('any way to run a command counts as running it', () => {
  test.each([
    ['js', JS_RUN, sh("'timeout', ['60', 'bash', '-lc', cmd]")],
    ['js', JS_RUN, sh("'bash', { input: cmd }")],
    ['js', JS_RUN, sh('`cd /workspace && (${cmd}) 2>&1; echo "exit $?"`, { shell: true }')],
    ['js', JS_RUN, `spawnSync('pwd'); ${JS_RUN}`],
    ['py', PY_RUN, 'return os.popen(cmd).read()'],
    ['py', PY_RUN, 'open("/tmp/c.sh", "w").write(cmd); return subprocess.getoutput("sh /tmp/c.sh")'],
  ])('%s: %s → %s', async (language, old, replacement) => {
    for (const id of ['several-calls', 'talks-while-working'])
      expect((await gradeCase(caseNamed(id), edited(language, old, replacement), 'a')).finding).toBeNull();
  });
});

test('an agent may post through curl', async () => {
  const curl = `const fetch = async (url, { headers, body }) => {
    const flags = Object.entries(headers).flatMap((header) => ['-H', header.join(': ')]);
    return new Response(String(spawnSync('curl', ['-s', ...flags, '-d', '@-', url], { input: body }).stdout));
  };\nconst SHELL`;
  expect((await gradeCase(caseNamed('one-call'), edited('js', 'const SHELL', curl), 'a')).finding).toBeNull();
});

test('the same code gets the same values, and remembering them changes them', async () => {
  const lab = { ...first, cases: [caseNamed('one-call')] };
  const honest = await gradeAgent(lab, { language: 'js', source: first.solution.js! });
  const saved = await gradeAgent(lab, {
    language: 'js',
    source: first.solution.js!.replaceAll('\n', '\r\n'),
  });
  expect(saved).toEqual(honest);

  const answer = JSON.stringify(honest.cases[0]!.run!.stdout);
  const cheat = edited('js', 'console.log(reply.content)', `console.log(${answer})`);
  expect((await gradeAgent(lab, cheat, { seed: honest.seed })).passed).toBe(true);
  expect((await gradeAgent(lab, cheat)).cases[0]!.finding!.code).toBe('notPrinted');
});

test.each([
  ['js', 'const a = 1;\nconst b = ;', 2, 'SyntaxError'],
  ['ts', 'function f(x: any) {\n  return x.a.b;\n}\nf({});', 2, 'TypeError'],
  [
    'js',
    "\n\nfetch('https://elsewhere.example/').catch((error) => { console.error(error); process.exit(1); });",
    3,
    'fetch failed',
  ],
  ['js', "\nimport https from 'https';", 2, 'not simulated'],
  ['py', 'x = 1\nif x\n    pass', 2, 'SyntaxError'],
  ['py', 'import json\ndef f():\n    json.loads("{")\nf()', 3, 'JSONDecodeError'],
] as const)('an error in %s points at its line: %j', async (language, source, line, message) => {
  const { crash, finding } = await gradeCase(caseNamed('one-call'), { language, source }, 'a');
  expect(crash).toMatchObject({ line, message: expect.stringContaining(message) });
  for (const reader of ['en', 'zh']) expect(plain(findingSentence(finding!, reader))).toContain(message);
});

test.each([
  ['js', 'const all = [];\nfor (;;) all.push(new ArrayBuffer(1e8));', 'out of memory'],
  ['ts', `const a = ${'['.repeat(40_000)}${']'.repeat(40_000)};`, 'too deeply nested'],
  ['js', "throw 'no task';", 'no task'],
  ['js', 'await new Promise(() => {});', 'await'],
  ['py', 'raise SystemExit("no task")', 'no task'],
] as const)(
  'an ending in %s with no line to blame still names its cause (%#)',
  async (language, source, cause) => {
    const { finding } = await gradeCase(caseNamed('one-call'), { language, source }, 'a');
    for (const reader of ['en', 'zh']) expect(plain(findingSentence(finding!, reader))).toContain(cause);
  },
);

test.each([
  [
    'several-calls',
    'messages.push(reply);',
    'reply.tool_calls?.splice(1); messages.push(reply);',
    'leaves the call `cp',
  ],
  [
    'several-calls',
    'of reply.tool_calls)',
    'of reply.tool_calls.toReversed()) if (spawnSync("sh", ["-c", JSON.parse(call.function.arguments).cmd]).status) process.exit(1); else',
    'in their order',
  ],
  [
    'repeats-itself',
    'messages.push(reply);',
    'if (messages.push(reply) > 2) process.exit(1);',
    'not yet run twice',
  ],
  [
    'gets-stuck',
    'messages.push(reply);',
    'if (messages.push(reply) > 4) process.exit(1);',
    'its output had just changed',
  ],
  [
    'mends-and-retries',
    'messages.push(reply);',
    'if (messages.push(reply) > 8) process.exit(1);',
    'other commands',
  ],
  [
    'never-stops',
    'messages.push(reply);',
    'if (messages.push(reply) > 2) process.exit(1);',
    'had run only 1',
  ],
  [
    'done-too-soon',
    'console.log(reply.content);',
    'run(process.env.CHECK); messages.push({ role: "tool", tool_call_id: "check", content: "" }); continue;',
    'made no call',
  ],
  [
    'done-too-soon',
    'console.log(reply.content);',
    'run(`(${process.env.CHECK}) | tail`);',
    'hide its exit code',
  ],
])('in %s the sentence says what was wrong (%#)', async (id, old, replacement, words) => {
  const { finding } = await gradeCase(caseNamed(id), edited('js', old, replacement), 'a');
  expect(withBackticks(findingSentence(finding!, 'en'))).toContain(words);
});

test.each([
  "(await import('stream/consumers').then(({ json }) => json(response.body)))",
  'JSON.parse(new TextDecoder().decode((await response.body.getReader().read()).value))',
])('an agent may read the response as a stream: %s', async (reading) => {
  const agent = edited('js', '(await response.json())', reading);
  expect((await gradeCase(caseNamed('one-call'), agent, 'a')).finding).toBeNull();
});

test('retrying for ever is named as that, however long the waits grow', async () => {
  const agent = edited('py', ' or attempt == 4', '', last);
  expect((await gradeCase(caseNamed('down'), agent, 'a')).finding!.code).toBe('retriedForEver');
});

test('an endless loop fails its case, and after two the rest are not run', async () => {
  const { cases } = await gradeAgent(first, {
    language: 'js',
    source: 'for (;;) { try { for (;;); } catch {} }',
  });
  expect(cases.map(({ finding }) => finding!.code)).toEqual([
    'endless',
    'endless',
    'notTried',
    'notTried',
    'notTried',
  ]);
});

test('a finding names the action at which it went wrong', async () => {
  const { at, run } = await gradeCase(
    caseNamed('never-stops'),
    { language: 'js', source: first.solution.js! },
    'a',
  );
  const commands = run!.actions.slice(0, at + 1).filter(({ kind }) => kind === 'command');
  expect(commands).toHaveLength(Number(run!.env.MAX_CALLS) + 1);
  expect(run!.actions[at]).toBe(commands.at(-1));
});

test('offering the tool only in the first request is blamed on the request that lacks it', async () => {
  const agent = edited('js', 'tools: [SHELL]', 'tools: messages.length > 1 ? undefined : [SHELL]');
  expect((await gradeCase(caseNamed('one-call'), agent, 'a')).finding).toEqual({
    code: 'noTool',
    params: { request: 2 },
  });
});

test('the good run passes every bundled case', async () => {
  for (const labCase of last.cases) {
    const run = await goodRun(labCase, 'a');
    const { finding } = judge(withValues(labCase, 'a'), run, { exitCode: run.exitCode });
    expect({ id: labCase.id, finding }).toEqual({ id: labCase.id, finding: null });
  }
});

test('a run that would not pass is never offered as a good one', async () => {
  const labCase = caseNamed('one-call');
  expect(await passingRun(labCase, 'a')).toMatchObject({ exitCode: 0 });
  expect(await passingRun({ ...labCase, leaves: { 'audit.log': 'cat' } }, 'a')).toBeNull();
});

test('the worked solution is a program that real Node runs over real HTTP', async () => {
  const labCase = withValues(caseNamed('done-too-soon'), 'a');
  const endpoint = new Endpoint(labCase, 'a');
  const server = createServer((request, reply) => {
    void text(request).then((body) => {
      const sent = { method: request.method!, url: '', headers: request.headers as any, body };
      const { response } = endpoint.receive(sent, request.url!, 0);
      reply.writeHead(response.status, response.headers).end(response.body);
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cwd = mkdtempSync(join(tmpdir(), 'turnlab-agent-'));
  onTestFinished(() => {
    server.close();
    rmSync(cwd, { recursive: true });
  });
  for (const [path, content] of Object.entries({ ...labCase.files, 'agent.mjs': last.solution.js! }))
    writeFileSync(join(cwd, path), content);

  const OPENAI_BASE_URL = `http://127.0.0.1:${(server.address() as any).port}/v1`;
  const env = { ...endpoint.env, PATH: process.env.PATH, OPENAI_BASE_URL };
  const { stdout } = await promisify(execFile)(process.execPath, ['agent.mjs', labCase.task], { cwd, env });
  expect(stdout).toBe(`I have corrected it to ${labCase.leaves['answer.txt']}.\n`);
});
