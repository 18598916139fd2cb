import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { loadScenario } from './load.ts';
import { scenarioFile } from '../schema/scenario.ts';
import { LEAST, plansOf, script } from './testing/loading.ts';

const firstTurn = (more: string) => plansOf(LEAST + more)[0].turns[0];
const reply = (step: string) => plansOf(script(step))[0].turns[0].model[0]!.reply;
const calls = (...sent: [tool: string, args: string, takes?: number][]) => ({
  kind: 'calls',
  calls: sent.map(([tool, args, takes = null]) => ({ tool, args, takes })),
});

test('the least scenario gets its names, and no default settings', () => {
  expect(loadScenario({ name: 's.yaml', bytes: script('final: Done.') }).scenario).toStrictEqual({
    version: 1,
    id: 'demo',
    unit: null,
    order: null,
    objectives: [],
    misconception: null,
    quiz: [],
    title: 'demo',
    summary: null,
    plans: [
      {
        variant: null,
        title: null,
        thread: 'thread_001',
        files: {},
        hosts: {},
        tools: [],
        skills: [],
        memory: [],
        compaction: null,
        user: { approvals: [], actions: [] },
        guardian: [],
        expect: null,
        turns: [
          {
            id: 'turn_001',
            task: 'Fix it.',
            settings: {},
            budgets: {},
            done: {},
            from: null,
            repair: null,
            decision: null,
            model: [
              {
                id: 'step-1',
                title: null,
                say: null,
                note: null,
                reply: { kind: 'final', text: 'Done.', fields: {} },
                branch: {},
                next: null,
                when: [],
                expect: null,
                stream: { chunks: 1, breaks: 0 },
              },
            ],
          },
        ],
      },
    ],
  });
});

test('settings and budgets are read as people write them', () => {
  const { settings, budgets } = firstTurn(`
settings:
  sandbox: Read-Only
  gate: no
  showExitCodes: Yes
  writable: [/srv/, ../data, ~/cache]
  directory: packages/api
  network: [Example.com]
  env: { PORT: 08080, RELEASE: 1.10, CI: true, constructor: x }
  outputSchema: { type: object, minProperties: 1.0, additionalProperties: false }
budgets: { toolCalls: "12", time: 8 min, cost: $0.50, tokens: 50_000 }
`);
  expect(settings).toStrictEqual({
    sandbox: 'read-only',
    gate: false,
    showExitCodes: true,
    writable: ['/srv', '/data', '/home/agent/cache'],
    directory: '/workspace/packages/api',
    network: ['example.com'],
    env: { PORT: '08080', RELEASE: '1.10', CI: 'true', constructor: 'x' },
    outputSchema: { type: 'object', minProperties: 1, additionalProperties: false },
  });
  expect(budgets).toStrictEqual({ toolCalls: 12, time: 480_000, cost: 0.5, tokens: 50_000 });
});

test.each([
  ['500ms', 500],
  ['90 seconds', 90_000],
  ['1m30s', 90_000],
  ['1.5H', 5_400_000],
  ['8分钟', 480_000],
  ['0', 0],
])('the time %s', (written, time) => {
  expect(firstTurn(`budgets: { time: ${written} }`).budgets).toEqual({ time });
});

test('a check is named after its command, once', () => {
  const { done } = firstTurn(
    'done: { scope: ./src/**, checks: [npm test, { run: npm test, hidden: yes, files: { ./a: null } }] }',
  );
  expect(done).toStrictEqual({
    scope: ['src/**'],
    checks: [
      { id: 'npm test', run: 'npm test', hidden: false, env: {}, files: {} },
      { id: 'npm test (2)', run: 'npm test', hidden: true, env: {}, files: { a: null } },
    ],
  });
});

test('paths have one spelling', () => {
  const [{ files }] = plansOf(
    `${LEAST}files: { ./a: 1, /workspace/b: x, 'src\\c.ts': '', /srv//d: y, 文档/说明.md: 好, constructor: z }`,
  );
  expect(files).toEqual({
    a: '1',
    b: 'x',
    'src/c.ts': '',
    '/srv/d': 'y',
    '文档/说明.md': '好',
    constructor: 'z',
  });
});

describe('replies', () => {
  test.each([
    ['shell: true', calls(['shell', '{"cmd":"true"}'])],
    ['{ shell: ls, escalate: true, takes: 2s }', calls(['shell', '{"cmd":"ls","escalate":""}', 2000])],
    [
      '{ shell: ls, escalate: Needs the network }',
      calls(['shell', '{"cmd":"ls","escalate":"Needs the network"}']),
    ],
    ['{ shell: ls, escalate: false }', calls(['shell', '{"cmd":"ls"}'])],
    ['patch: x', calls(['apply_patch', '{"patch":"x"}'])],
    [`call: { tool: nope, args: '{"cut' }`, calls(['nope', '{"cut'])],
    [
      'call: { tool: t, args: { n: 3, v: 1.10, s: "3", b: true } }',
      calls(['t', '{"n":3,"v":"1.10","s":"3","b":true}']),
    ],
    [
      '{ takes: 1s, calls: [{ call: { tool: t } }, { patch: x, takes: 5s }] }',
      calls(['t', '{}', 1000], ['apply_patch', '{"patch":"x"}', 5000]),
    ],
  ])('%s', (step, expected) => {
    expect(reply(step)).toEqual(expected);
  });

  test.each([
    ['{ en: Done, zh: 好了 }', { en: 'Done', zh: '好了' }, {}],
    ['{ text: a, risks: [one, two], tested: true }', 'a', { risks: 'one\ntwo', tested: '' }],
    ['{ text: a, risks: [{ en: one, zh: 一 }, two] }', 'a', { risks: { en: 'one\ntwo', zh: '一\ntwo' } }],
    ['{ text: a, handoff: yes }', 'a', { handoff: '' }],
    ['{ text: a, handoff: false, limits: [], risks: no }', 'a', { risks: 'no' }],
  ])('final: %s', (final, text, fields) => {
    expect(reply(`final: ${final}`)).toEqual({ kind: 'final', text, fields });
  });
});

test('ids stay as written, and generated ones avoid them', () => {
  const [plan] = plansOf(
    script('shell: a', '{ id: step-1, shell: b, next: 007 }', '{ id: 007, shell: c }', 'final: d'),
  );
  expect(plan.turns[0].model.map(({ id }) => id)).toEqual(['step-1-2', 'step-1', '007', 'step-4']);
  expect(plan.turns[0].model[1]!.next).toBe('007');
});

test('later turns count on, and hold only what they write', () => {
  const later = '{ task: More, model: [final: Done], from: fork }';
  const [{ turns }] = plansOf(
    `${LEAST}ids: { turn: turn_009 }\nsettings: { gate: false }\nturns: [${later}, ${later}]`,
  );
  expect(turns.map(({ id, from, settings }) => [id, from, settings])).toEqual([
    ['turn_009', null, { gate: false }],
    ['turn_010', 'fork', {}],
    ['turn_011', 'fork', {}],
  ]);
});

test('tools, hosts, skills, the guardian and the user', () => {
  const [plan] = plansOf(`${LEAST}
tools: { find: { args: [query], run: grep x, faults: [timeout, ok] } }
hosts: { A.com: hello, b.com: { /x: { status: 503, takes: 2s }, /y: why } }
skills: { a: Do so., b: { description: When releasing, text: { en: Tag it. } } }
guardian: [allow, { answer: deny, rationale: Too risky }]
quiz: []
user:
  approvals: allow-session
  actions: [{ during: look, settings: { gate: no } }, { during: look, disconnect: find }, { during: report, account: bo }]
`);
  expect(plan).toMatchObject({
    tools: [
      {
        name: 'find',
        description: null,
        args: ['query'],
        run: 'grep x',
        effect: 'read',
        faults: ['timeout', 'ok'],
      },
    ],
    hosts: {
      'a.com': { '/': { status: 200, body: 'hello', takes: 0 } },
      'b.com': { '/x': { status: 503, body: '', takes: 2000 }, '/y': { status: 200, body: 'why' } },
    },
    skills: [
      { name: 'a', description: null, text: 'Do so.' },
      { name: 'b', description: 'When releasing', text: { en: 'Tag it.' } },
    ],
    guardian: [
      { answer: 'allow', rationale: null },
      { answer: 'deny', rationale: 'Too risky' },
    ],
    user: {
      approvals: ['allow_session'],
      actions: [
        { during: 'look', kind: 'settings', settings: { gate: false } },
        { during: 'look', kind: 'disconnect', tool: 'find' },
        { during: 'report', kind: 'account', account: 'bo' },
      ],
    },
  });
});

describe('files as people save them', () => {
  const clean = `${LEAST}title: 登录\nfiles:\n  a.txt: |\n    one\n    two\n`;
  const utf16 = (text: string) => Buffer.from(text, 'utf16le');
  test.each([
    ['a byte-order mark', Buffer.from(`\uFEFF${clean}`)],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['UTF-16 from Notepad', utf16(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)],
    ['big-endian UTF-16', utf16(`\uFEFF${clean}`).swap16()],
    ['UTF-16 without a mark', utf16(clean)],
    ['document markers', `---\n${clean}---\n`],
    ['empty sections', `${clean}settings:\n  # gate: false\nvariants:\n`],
    [
      'JSON with tabs',
      JSON.stringify(
        {
          version: 1,
          id: 'demo',
          task: 'Fix it.',
          files: { 'a.txt': 'one\ntwo\n' },
          model: [
            { id: 'look', shell: 'ls' },
            { id: 'report', final: 'Done.' },
          ],
        },
        null,
        '\t',
      ),
    ],
  ])('%s', (_name, bytes) => {
    expect(plansOf(bytes)).toEqual(plansOf(clean));
  });

  test('anchors and merge keys', () => {
    const [plan] = plansOf(
      script('&test { shell: npm test, takes: 20s }', '{ takes: 1s, <<: *test }', '*test'),
    );
    expect(plan.turns[0].model.map((step) => step.reply)).toEqual(
      [20_000, 1000, 20_000].map((takes) => calls(['shell', '{"cmd":"npm test"}', takes])),
    );
  });

  test('a workspace folder is read likewise, under the files written in the scenario', () => {
    const readFolder = () => ({
      'a.ts': Buffer.from('\uFEFFone\r\n'),
      'b.ts': Buffer.from('old'),
      '.DS_Store': Buffer.of(0, 0, 1),
    });
    expect(plansOf(`${LEAST}workspace: ./code/\nfiles: { ./b.ts: new }`, { readFolder })[0].files).toEqual({
      'a.ts': 'one\n',
      'b.ts': 'new',
    });
  });
});

test('every key of the schema has a description', () => {
  const described = new Map<string, boolean>();
  JSON.stringify(z.toJSONSchema(scenarioFile, { io: 'input' }), (key, value) => {
    if (key !== 'properties') return value;
    for (const [name, schema] of Object.entries<{ description?: string }>(value)) {
      described.set(name, Boolean(schema.description) && described.get(name) !== false);
    }
    return value;
  });
  expect(described.get('chunks')).toBe(true);
  expect([...described].filter(([, has]) => !has)).toEqual([]);
});
