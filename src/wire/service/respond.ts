/** The service's answers, as HTTP. */
import type { AssistantMessage, ChatReply } from '../chat-completions.ts';
import type { ErrorReply } from './faults.ts';
import { tokensIn, type AcceptedRequest } from './read-request.ts';

export interface Response {
  status: number;
  headers: Record<string, string>;
  body: string;
}

const JSON_TYPE = { 'content-type': 'application/json' };

export function errorResponse({ status, error }: ErrorReply): Response {
  const headers = { ...JSON_TYPE, ...(status === 429 && { 'retry-after': '1' }) };
  return { status, headers, body: JSON.stringify({ error }) };
}

export function replyResponse(
  message: AssistantMessage,
  request: AcceptedRequest,
  about: Pick<ChatReply, 'id' | 'created' | 'model'>,
): Response {
  const ending = {
    index: 0,
    logprobs: null,
    finish_reason: message.tool_calls ? 'tool_calls' : 'stop',
  } as const;
  if (request.stream) {
    const calls = message.tool_calls?.map((call, index) => ({ index, ...call }));
    const choices = [
      { ...ending, finish_reason: null, delta: { ...message, tool_calls: calls } },
      { ...ending, delta: {} },
    ];
    const chunks = choices.map((choice) =>
      JSON.stringify({ ...about, object: 'chat.completion.chunk', choices: [choice] }),
    );
    const body = [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
    return { status: 200, headers: { 'content-type': 'text/event-stream' }, body };
  }
  const [input, output] = [tokensIn(request.messages), tokensIn([message])];
  const reply: ChatReply = {
    ...about,
    object: 'chat.completion',
    choices: [{ ...ending, message: { ...message, refusal: null } }],
    usage: {
      prompt_tokens: input,
      completion_tokens: output,
      total_tokens: input + output,
      prompt_tokens_details: { cached_tokens: 0 },
    },
  };
  return { status: 200, headers: JSON_TYPE, body: JSON.stringify(reply) };
}
