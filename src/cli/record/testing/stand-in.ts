/** A Chat Completions service on the loopback address, as strict as the strictest of the real ones. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished } from 'vitest';
import { parseObject } from '../../../core/tools/json-object.ts';
import { brokenRules } from '../../../wire/testing/api-rules.ts';

let ids = 0;

export const call = (name: string, args: unknown, more = {}) => ({
  id: `id-${++ids}`,
  type: 'function',
  function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args, null, 1) },
  ...more,
});

export const completion = (message: object, finish = 'stop', more = {}) => ({
  choices: [{ index: 0, message: { role: 'assistant', content: null, ...message }, finish_reason: finish }],
  usage: { prompt_tokens: 100, completion_tokens: 10 },
  ...more,
});

export const says = (content: string) => completion({ content });
export const calls = (...list: object[]) => completion({ tool_calls: list }, 'tool_calls');
export const runs = (cmd: string) => calls(call('shell', { cmd }));

export const fails =
  (status: number, body: unknown, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));

export const hangs = () => {};

function refusals({ messages, tools = [] }) {
  const roles = messages.map(({ role }) => role).join(' ');
  const args = messages.flatMap(({ tool_calls = [] }) => tool_calls.map((each) => each.function.arguments));
  return [
    ...brokenRules({ model: '', messages, tools }),
    ...(/ system|(?:user|tool) user|assistant$/.test(roles) ? [`the roles are ${roles}`] : []),
    ...args.filter((each) => !parseObject(each)).map((each) => `${each} is not JSON`),
  ];
}

/** Each answer is a body, or a function of the response and the request. The last one repeats. */
export async function standIn(...answers: unknown[]) {
  const requests = [];
  const server = createServer((request, response) => {
    const reply = (body: never) => {
      const answer = answers[Math.min(requests.length, answers.length - 1)];
      requests.push({ path: request.url, headers: request.headers, body });
      if (typeof answer === 'function') answer(response, body);
      else response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
    };
    // A client that has timed out may leave before its request is whole.
    json(request).then(reply, () => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(() => {
    close();
    expect(requests.flatMap(({ body }) => refusals(body))).toEqual([]);
  });
  const { port } = server.address() as { port: number };
  return { url: `http://127.0.0.1:${port}/v1`, requests, close };
}
