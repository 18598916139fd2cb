import OpenAI from 'openai';
import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../scenario/load/load.ts';
import { Endpoint } from './endpoint.ts';
import { withValues } from './values.ts';

const parameters = { type: 'object', properties: { cmd: { type: 'string' } } };
const tools = [{ type: 'function', function: { name: 'shell', parameters } }] as const;
const task = { role: 'user', content: 'Read it.' };
const SCRIPT = '[{ calls: [{ shell: cat a, needs: apple }, { shell: cat b }] }, { final: An apple. }]';

function connect(model = SCRIPT, env = '{}', options = {}) {
  const lab = `{ brief: b, cases: [{ id: c, title: t, task: Read it., env: ${env}, model: ${model} }] }`;
  const bytes = `version: 1\nid: a\ntask: t\nmodel: [{ final: f }]\nlab: ${lab}\n`;
  const { scenario, problems } = loadScenario({ name: 'a.yaml', bytes });
  expect(problems).toEqual([]);
  const endpoint = new Endpoint(withValues(scenario!.lab!.cases[0]!, 'seed'), 'seed');
  const client = new OpenAI({
    baseURL: endpoint.env.OPENAI_BASE_URL,
    apiKey: endpoint.env.OPENAI_API_KEY,
    maxRetries: 0,
    async fetch(url, init) {
      const headers = Object.fromEntries(new Headers(init!.headers));
      const sent = { method: init!.method!, url: url as string, headers, body: init!.body as string };
      const { response } = endpoint.receive(sent, new URL(sent.url).pathname, 0);
      return new Response(response.body, response);
    },
    ...options,
  });
  const request = (messages, more = {}) => ({ model: endpoint.env.MODEL!, tools, messages, ...more }) as any;
  const ask = async (messages, more = {}): Promise<any> =>
    (await client.chat.completions.create(request(messages, more))).choices[0]!.message;
  return { client, request, ask };
}

const resultsOf = (reply, ...contents) =>
  contents.map((content, at) => ({ role: 'tool', tool_call_id: reply.tool_calls[at].id, content }));

describe('the endpoint, through the official client', () => {
  test('plays its script, with several calls in one reply', async () => {
    const { client, request, ask } = connect();
    const first = await client.chat.completions.create(request([task]));
    const { message, finish_reason } = first.choices[0]!;
    expect(finish_reason).toBe('tool_calls');
    expect(first.usage!.prompt_tokens).toBe(2);
    expect(message.tool_calls!.map((call: any) => JSON.parse(call.function.arguments).cmd)).toEqual([
      'cat a',
      'cat b',
    ]);
    expect((await ask([task, message, ...resultsOf(message, 'apple', '')])).content).toBe('An apple.');
  });

  test('drives the client’s own tool loop, streamed', async () => {
    const { client, request } = connect();
    const shell = { ...tools[0].function, description: 'Runs it.', function: () => 'apple' };
    const body = request([task], { stream: true, tools: [{ type: 'function', function: shell }] });
    expect(await client.chat.completions.runTools(body).finalContent()).toBe('An apple.');
  });

  test('knows only what the request holds', async () => {
    const { ask } = connect();
    const reply = await ask([task]);
    expect((await ask([task, reply, ...resultsOf(reply, 'pear', 'apple')])).content).toMatch(
      /did not get .*cat a/,
    );
    expect((await ask([task])).tool_calls).toHaveLength(2);
    expect((await ask([reply, ...resultsOf(reply, 'apple', '')])).content).toMatch(/no task/);
    expect((await ask([task], { tools: undefined })).tool_calls).toBeUndefined();
  });

  test('refuses calls and results that do not pair up', async () => {
    const { ask } = connect();
    const reply = await ask([task]);
    const [a, b] = resultsOf(reply, 'apple', '');
    const refusal = (...messages) => ask([task, ...messages]).catch((error) => error);
    expect(await refusal(reply, a)).toBeInstanceOf(OpenAI.BadRequestError);
    expect(await refusal(reply, a)).toMatchObject({
      type: 'invalid_request_error',
      param: 'messages[1].tool_calls',
    });
    expect((await refusal(reply, a, task, b)).message).toContain(`${b!.tool_call_id} has no result`);
    expect((await refusal(a)).message).toContain('answers no call');
    expect((await refusal(reply, a, a, b)).message).toContain('two results');
    expect((await refusal(reply, b, a)).content).toBe('An apple.');
  });

  test.each([
    [
      { tools: [{ type: 'function', function: { name: 'shell' } }] },
      'invalid_function_parameters',
      'tools[0].function.parameters',
    ],
    [
      { tools: [{ type: 'function', name: 'shell', parameters }] },
      'missing_required_parameter',
      'tools[0].function',
    ],
    [{ tools: [] }, 'empty_array', 'tools'],
    [{ messages: undefined, message: [task] }, 'unknown_parameter', 'message'],
    [{ messages: 'Read it.' }, 'invalid_value', 'messages'],
    [{ messages: ['Read it.'] }, 'invalid_value', 'messages[0]'],
    [{ messages: [{ ...task, role: 'human' }] }, 'invalid_value', 'messages[0].role'],
    [{ messages: [{ role: 'user' }] }, 'missing_required_parameter', 'messages[0].content'],
    [
      { messages: [task, { role: 'tool', tool_call_id: 'a', content: {} }] },
      'invalid_value',
      'messages[1].content',
    ],
    [{ messages: [task, { role: 'assistant', content: null }] }, 'invalid_value', 'messages[1].content'],
    [{ messages: [{ ...task, content: 'x'.repeat(41) }] }, 'context_length_exceeded', 'messages'],
  ])('answers %j with a 400', async (change, code, param) => {
    const { ask } = connect(SCRIPT, '{ CONTEXT_WINDOW: 10 }');
    await expect(ask([task], change)).rejects.toMatchObject({ status: 400, code, param });
  });

  test('checks the key and the model', async () => {
    await expect(connect(SCRIPT, '{}', { apiKey: 'sk-old' }).ask([task])).rejects.toThrow(
      OpenAI.AuthenticationError,
    );
    await expect(connect().ask([task], { model: 'gpt' })).rejects.toThrow(OpenAI.NotFoundError);
  });

  test('gives a script’s errors and broken arguments', async () => {
    const { ask } = connect(`[{ errors: [429, 500], call: { tool: shell, args: '{"cmd' } }]`);
    await expect(ask([task])).rejects.toThrow(OpenAI.RateLimitError);
    await expect(ask([task])).rejects.toThrow(OpenAI.InternalServerError);
    expect((await ask([task])).tool_calls[0].function.arguments).toBe('{"cmd');
  });
});
