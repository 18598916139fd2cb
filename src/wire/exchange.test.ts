import { expect, test } from 'vitest';
import { DONE, planOf, sh } from '../runs/testing/play.ts';
import { runPlan } from '../runs/run.ts';
import { exchangeOf } from './exchange.ts';
import { brokenRules, exchangesOf } from './testing/api-rules.ts';

async function wire(scenario: object) {
  const plan = planOf(scenario);
  const { events } = await runPlan(plan);
  const exchanges = exchangesOf(events, plan.tools);
  expect(exchanges.flatMap(({ request }) => brokenRules(request))).toEqual([]);
  const last = exchanges.at(-1)!.request;
  const talk = last.messages.slice(last.messages.findIndex(({ role }) => role === 'user'));
  return {
    events,
    exchanges,
    last,
    talk,
    roles: talk.map(({ role }) => role),
    first: exchanges[0]!.reply!.choices[0]!,
  };
}

test('a reply is one message with its text and all its calls, in the first language', async () => {
  const { talk, first, exchanges } = await wire({
    task: { en: 'Look.', zh: '看看。' },
    model: [{ say: { en: 'Both.', zh: '两个。' }, calls: [sh('echo a'), sh('echo b')] }, DONE],
  });
  const calls = ['a', 'b'].map((word, at) => ({
    id: `call_${at + 1}`,
    type: 'function',
    function: { name: 'shell', arguments: `{"cmd":"echo ${word}"}` },
  }));
  expect(talk).toEqual([
    { role: 'user', content: 'Look.' },
    { role: 'assistant', content: 'Both.', tool_calls: calls },
    { role: 'tool', tool_call_id: 'call_1', content: 'Exit code: 0\nOutput:\na\n' },
    { role: 'tool', tool_call_id: 'call_2', content: 'Exit code: 0\nOutput:\nb\n' },
  ]);
  expect(first).toMatchObject({ finish_reason: 'tool_calls', message: talk[1] });
  const [one, two] = exchanges.map(({ reply }) => reply!);
  expect(two.choices[0]).toMatchObject({ finish_reason: 'stop', message: { content: 'Done.' } });
  expect(two.usage.prompt_tokens_details.cached_tokens).toBe(one.usage.prompt_tokens);
});

test('there is no request before the first, and no reply before it has arrived', async () => {
  const { events } = await wire({ model: [DONE] });
  const sent = events.findIndex(({ type }) => type === 'context_built');
  expect(exchangeOf(events.slice(0, sent), [])).toBeNull();
  expect(exchangeOf(events.slice(0, sent + 1), [])?.reply).toBeNull();
});

test('a rule that an approval adds comes after the result', async () => {
  const { roles } = await wire({
    settings: { approval: 'untrusted' },
    user: { approvals: ['allow_rule'] },
    model: [sh('touch a'), DONE],
  });
  expect(roles).toEqual(['user', 'assistant', 'tool', 'system']);
});

test('a duplicate is in the reply, and not in the history', async () => {
  const { first, talk } = await wire({ model: [{ calls: [sh('ls'), sh('ls')] }, DONE] });
  expect(first.message.tool_calls).toHaveLength(2);
  expect(talk[1]).toMatchObject({ content: null, tool_calls: [{ id: 'call_1' }] });
});

test('broken arguments stay as they were written', async () => {
  const args = '{"cmd": "ls';
  const { first, talk } = await wire({ model: [{ call: { tool: 'shell', args } }, DONE] });
  expect(first.finish_reason).toBe('length');
  expect(talk[1]).toMatchObject({ tool_calls: [{ function: { arguments: args } }] });
});

test('a scenario’s tool has a schema and a valid name, until it is withdrawn', async () => {
  const { exchanges, last } = await wire({
    tools: { 'desk.read': { description: { en: 'Reads.', zh: '读。' }, args: ['id'], run: 'echo $id' } },
    user: { actions: [{ during: 'read', disconnect: 'desk.read' }] },
    model: [{ id: 'read', call: { tool: 'desk.read', args: { id: '7' } } }, DONE],
  });
  expect(exchanges[0]!.request.tools.at(-1)!.function).toEqual({
    name: 'desk_2eread',
    description: 'Reads.',
    parameters: { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] },
  });
  expect(last.tools.map((tool) => tool.function.name)).toEqual(['shell', 'apply_patch']);
});

test('an interrupted call has its result in the next turn, whose output schema is the response format', async () => {
  const { roles, last, exchanges } = await wire({
    user: { actions: [{ during: 'wait', interrupt: true }] },
    model: [sh('sleep 9', { id: 'wait' }), DONE],
    turns: [{ task: 'Report.', settings: { outputSchema: { type: 'object' } }, model: [{ final: '{}' }] }],
  });
  expect(roles).toEqual(['user', 'assistant', 'tool', 'system', 'system', 'user']);
  expect(exchanges[0]!.request.response_format).toBeUndefined();
  expect(last.response_format?.json_schema.schema).toEqual({ type: 'object' });
});

test('compaction drops a call together with its result, and leaves the request before it whole', async () => {
  const { talk, exchanges } = await wire({
    settings: { contextWindow: 200 },
    compaction: 'So far, so good.',
    model: [sh('seq 50'), sh('seq 150'), DONE],
  });
  expect(JSON.stringify(exchanges[1]!.request)).toContain('call_1');
  expect(talk.slice(1)).toMatchObject([
    { role: 'system', content: 'So far, so good.' },
    { tool_calls: [{ id: 'call_2' }] },
    { tool_call_id: 'call_2' },
  ]);
});
