/** `record` exits 0 only if each variant's replay gives the log of its run, so each of these proves that too. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarize } from '../../analysis/summary.ts';
import { viewAt } from '../../analysis/view.ts';
import { endingOf } from '../../language/narrator/ending.ts';
import { fetchWords } from '../../language/words.ts';
import { replaysAs } from '../../learning/recording/live-run.ts';
import { checked, loaded } from '../../learning/testing/checked.ts';
import { runPlan } from '../../runs/run.ts';
import { withWhatIfs } from '../../runs/what-if-plans.ts';
import { folderWith } from '../testing/folders.ts';
import { FIX, GREETING, recorded } from './testing/recorded.ts';
import { call, calls, completion, runs, says, standIn } from './testing/stand-in.ts';

async function replayed(scenario: string, ...answers: unknown[]) {
  const { url, requests } = await standIn(...answers);
  const { status, stdout, stderr, text } = await recorded(scenario, { url });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const plan = loaded(text).plans.at(-1);
  const run = await runPlan(plan);
  const summary = summarize(run.events);
  expect(plan.expect).toEqual({ ending: summary.ending, reason: summary.reason });
  return { ...summary, ...run, plan, text, stdout, sent: requests.map(({ body }) => body) };
}

const withScript = (model: string, more = '') => GREETING.replace('\n  - final: Done.', ` ${model}`) + more;
const patch = (line: string) =>
  calls(
    call('apply_patch', {
      patch: `*** Begin Patch\n*** Update File: greeting.txt\n@@\n-${line}\n+hello\n*** End Patch`,
    }),
  );

test('each run is a variant that a person can read, and a row of the table', async () => {
  const { url } = await standIn(
    completion({ content: 'First a look.', tool_calls: [call('shell', { cmd: 'cat greeting.txt' })] }),
    patch('hullo'),
    says('Fixed.'),
    patch('helo'),
    says('Now it is fixed.'),
    says('The tests pass.'),
  );
  const { status, stdout, text } = await recorded(GREETING, { url, runs: 2 });
  expect(status).toBe(0);
  expect(text.replace(/\d{4}-\d\d-\d\d/g, 'TODAY')).toMatchInlineSnapshot(`
    "# A lesson of mine.
    version: 1
    id: greeting
    task: The greeting is misspelt.
    files: { greeting.txt: "helo\\n" } # One word.
    done:
      checks: [grep -qx hello greeting.txt]
    model:
      - final: Done.
    variants:
      - id: recorded-1
        title: "#1 tiny"
        recorded: { model: tiny, date: TODAY, saw: 1vww7wf }
        expect: { ending: completed, reason: verified }
        model:
          - id: step-1
            say: First a look.
            shell: cat greeting.txt
          - id: step-2
            patch: |-
              *** Begin Patch
              *** Update File: greeting.txt
              @@
              -hullo
              +hello
              *** End Patch
            expect: error
          - id: step-3
            final: Fixed.
            branch: { feedback: step-4 }
          - id: step-4
            patch: |-
              *** Begin Patch
              *** Update File: greeting.txt
              @@
              -helo
              +hello
              *** End Patch
          - id: step-5
            final: Now it is fixed.
      - id: recorded-2
        title: "#2 tiny"
        recorded: { model: tiny, date: TODAY, saw: 1vww7wf }
        expect: { ending: failed, reason: no_progress }
        model:
          - id: step-1
            final: The tests pass.
            branch: { feedback: step-2 }
          - id: step-2
            final: The tests pass.
            branch: { feedback: step-2 }
    "
  `);
  expect(stdout).toMatch(/recorded-1 +completed \(verified\) +3 +\d+ +550 +\w/);
  expect(stdout).toMatch(/recorded-2 +failed \(no_progress\) +0 +\d+ +220 +unsupported_claim/);
  expect(await checked(text)).toMatchObject({ found: [], passed: [true, true, true] });
});

test('a replay that differs is noticed', async () => {
  const [plan, other] = [FIX, 'ls'].map((command) => loaded(withScript(`[shell: ${command}]`)).plans[0]);
  const { events } = await runPlan(plan);
  expect([await replaysAs(plan, events), await replaysAs(other, events)]).toEqual([true, false]);
});

test("commands meet the scenario's permissions and budgets, and never this machine", async () => {
  const outside = join(folderWith({ 'mine.txt': 'on the host' }), 'mine.txt');
  const rules = `settings: { rules: 'prefix_rule(pattern=["rm"], decision="forbidden")' }
budgets: { toolCalls: 6 }
user: { approvals: [deny, allow] }`;
  const run = await replayed(
    GREETING + rules,
    runs('rm greeting.txt'),
    runs('touch /etc/x'),
    runs(`cat ${outside}; env`),
    calls(call('shell', { escalate: 'Please.', cmd: 'touch /etc/x' })),
    calls(call('shell', { cmd: `mkdir -p ${outside}.d`, escalate: true })),
    calls(call('shell', { cmd: 'ls' }), call('shell', { cmd: 'pwd' })),
  );
  expect(run.calls.map(({ status }) => status).join()).toBe(
    'forbidden,sandbox_blocked,ok,denied,ok,ok,aborted',
  );
  expect(run.reason).toBe('budget');
  expect(JSON.stringify(run.sent)).not.toMatch(/on the host|OPENAI_API_KEY/);
  expect(existsSync(`${outside}.d`)).toBe(false);
});

test('what names the steps of the script is left out, and an honest script does not spoil the replay', async () => {
  const lesson = withScript(
    '[{ id: look, plan: [Look] }, final: Done.]',
    `honest: true
title: { en: Greeting, zh: 问候 }
messages: { why: { text: Why?, during: [look], answer: So. } }
user: { actions: [{ during: look, interrupt: true }] }
`,
  );
  const plan = [{ step: 'Fix it', status: 'in_progress' }];
  const run = await replayed(
    lesson,
    runs('false'),
    calls(call('update_plan', { plan })),
    runs(FIX),
    says('Done.'),
  );
  expect([run.reason, run.stdout]).toEqual([
    'verified',
    expect.stringContaining('without them: user.actions.'),
  ]);
  expect((await checked(run.text)).found).toEqual((await checked(lesson)).found);
  expect((await replayed(lesson, says('handoff: No.'))).sent[0].tools).toHaveLength(3);
});

test('a turn that ends on a result can be followed by another', async () => {
  const turns = 'budgets: { toolCalls: 0 }\nturns: [{ task: Go on., model: [final: No.] }]';
  const { sent } = await replayed(GREETING + turns, runs('ls'), says('handoff: No calls left.'));
  expect(sent[1].messages.map(({ role }) => role).join()).toBe('system,user,assistant,tool,assistant,user');
  expect(sent[0].messages[0].content).toContain('Must not change: the test files');
});

test('past its end, a recording puts no words into the mouth of the model', async () => {
  const { plan } = await replayed(`${GREETING}budgets: { toolCalls: 0 }`, runs('ls'));
  const { events } = await runPlan(withWhatIfs(plan, [{ turn: 1, key: 'toolCalls', value: '9' }]));
  const end = events.findLast((event) => event.type === 'turn_ended');
  expect(JSON.stringify(end.closure)).toContain('Turnlab wrote these words');
  expect(endingOf(end, viewAt(events, end.seq), await fetchWords('en')).headline).toBe(
    'Failed: the recording ran out',
  );
});

test('check knows a recording of other files, and does not ask for another command in one', async () => {
  const { text } = await replayed(GREETING, runs('make test'), runs(FIX), says('Done.'));
  expect((await checked(text)).found).toEqual([
    expect.stringMatching(/recorded model got .*make: command not found/),
  ]);
  const mended = text.replace('        shell: make', '        # fails on purpose\n$&');
  expect((await checked(mended)).found).toEqual([]);
  expect((await checked(mended.replace('helo', 'hallo'))).found).toEqual([
    expect.stringMatching(/Record it again/),
  ]);
});

test('a report, later turns and a Stop hook', async () => {
  const run = await replayed(
    `${GREETING.replace('done:', 'done:\n  report: [risks]')}
hooks: { Stop: [{ hooks: [{ type: command, command: 'test -f seen || { touch seen; echo Again. >&2; exit 2; }' }] }] }
turns:
  - { task: And now?, from: resume, budgets: { toolCalls: 3 }, model: [final: Nothing.] }`,
    runs(FIX),
    says('Done.'),
    says('Done.'),
    says('Done.\n\n**Risks:** false'),
    says('Half of it.\nlimits: no way to test it'),
  );
  expect(run.plan.turns.map(({ model }) => model.at(-1).reply)).toMatchObject([
    { text: 'Done.', fields: { risks: 'false' } },
    { fields: { limits: 'no way to test it' } },
  ]);
  expect(run.plan.turns[1]).toMatchObject({ from: 'resume', budgets: { toolCalls: 3 } });
});

test('one subagent that is given the same task twice, and answers differently', async () => {
  const ask = { agent: 'reader', task: 'Read it.' };
  const run = await replayed(
    withScript(
      `[delegate: ${JSON.stringify(ask)}, final: Done.]`,
      'agents: { reader: { model: [final: Read.] } }',
    ),
    calls(call('delegate', ask)),
    runs('cat greeting.txt'),
    says('It is wrong.'),
    runs(FIX),
    calls(call('delegate', { ...ask, why: 'To be sure.' })),
    says('It is right.'),
    says('Done.'),
  );
  const reports = run.calls.filter(({ tool }) => tool === 'delegate').map(({ stdout }) => stdout);
  expect(reports).toEqual(['It is wrong.', 'It is right.']);
  expect((await checked(run.text)).found).toEqual([]);
});

test("a workflow's code keeps its steps", async () => {
  const script = `[{ by: code, shell: ls, takes: 3s }, shell: 'true', { by: code, final: Over. }]`;
  const run = await replayed(withScript(script), runs(FIX));
  expect([run.reason, run.samplings]).toEqual(['verified', 1]);
});

test('each compaction has the summary that the model wrote for it', async () => {
  let [steps, summaries] = [0, 0];
  const run = await replayed(`${GREETING}settings: { contextWindow: 300 }`, (response, { tools }) => {
    const reply = !tools
      ? says(`Summary ${++summaries}.`)
      : ++steps < 5
        ? runs(`seq ${steps} 200`)
        : says('handoff: Lost.');
    response.end(JSON.stringify(reply));
  });
  expect(run.plan.turns[0].model.flatMap(({ compaction = [] }) => compaction)).toEqual([
    'Summary 1.',
    'Summary 2.',
    'Summary 3.',
  ]);
});

test('a summary is written for the task of the agent that needs it, not for that of its last subagent', async () => {
  const ask = { agent: 'reader', task: 'Read it.' };
  const more = 'agents: { reader: { model: [final: Read.] } }\nsettings: { contextWindow: 300 }';
  const { sent } = await replayed(
    withScript(`[delegate: ${JSON.stringify(ask)}, final: Done.]`, more),
    runs('ls'),
    calls(call('delegate', ask)),
    says('It is wrong. '.repeat(100)),
    says('handoff: Enough.'),
  );
  expect(sent.find(({ tools }) => !tools).messages[0].content).toMatch(
    /\[user\] The greeting is misspelt\.\n/,
  );
});

test('a repair loop takes the findings of the real model', async () => {
  const finding = {
    id: 'typo',
    priority: 'High',
    place: 'greeting.txt:1',
    trigger: 'Read it',
    wrong: 'helo',
    check: 'grep -q hello greeting.txt',
    cause: null,
  };
  const run = await replayed(
    withScript(
      '[{ final: Found., findings: [id: F-01] }]',
      "repair: { neighbours: ['true', { run: 'false', for: [F-01] }] }",
    ),
    says('One bug.\n```findings\n[what]\n```'),
    says(`One bug.\n\`\`\`findings\n${JSON.stringify([finding])}\n\`\`\``),
    runs(FIX),
    says('Repaired.'),
    says('Clean.\n```findings\n[]\n```'),
  );
  expect(run.reason).toBe('verified');
  expect(run.plan.turns[0].model[0].reply.findings).toMatchObject([{ id: 'typo', priority: 'high' }]);
});

test('any text that a model writes comes back from the file as it was', async () => {
  const awkward = fc.constantFrom(
    '',
    ' ',
    '\n',
    '\r',
    '\t',
    '\0',
    '\x85',
    '\u2028',
    '\uFEFF',
    '\ud800',
    'null',
    'no',
    '~',
    '007',
    ' #1',
    ': ',
    '- ',
    '“',
    '”',
    '"',
    "'",
    '\\',
    '{{a}}',
    '，',
    'a b',
    '---',
    '*x',
    'risks:',
    'limits: ',
  );
  const text = fc.array(awkward, { maxLength: 5 }).map((parts) => parts.join(''));
  const answer = fc.oneof(
    fc
      .tuple(text, text, text)
      .map(([content, cmd, escalate]) =>
        completion({ content, tool_calls: [call('shell', { cmd, escalate })] }),
      ),
    fc
      .tuple(text, text, text)
      .map(([name, args, body]) => calls(call(name, args), call('apply_patch', { patch: body }))),
    text.map((said) => says(`${said}\nrisks: ${said}`)),
  );
  const lenient = `${GREETING.replace('done:', 'done:\n  report: [risks]')}budgets: { repeats: 99 }`;
  for (const answers of fc.sample(fc.array(answer, { minLength: 30, maxLength: 30 }), {
    numRuns: Number(process.env.PROPERTY_RUNS ?? 100) / 10,
    seed: 1,
  }))
    expect((await replayed(lenient, ...answers, says('handoff: Enough.'))).samplings).toBeGreaterThan(0);
});
