/** A request of the log and its reply, in the API's form. Texts are in their first language, as the model got them. */
import { isReply, type ReplyEvent } from '../analysis/calls.ts';
import { ofWhoeverActs } from '../analysis/children.ts';
import { modelViewOf } from '../analysis/model-view.ts';
import type { ToolDefinition } from '../core/config/settings.ts';
import { finalMessage } from '../core/context/prompts.ts';
import type { TurnEvent } from '../core/events.ts';
import { primary } from '../core/text.ts';
import type { Call, HarnessTool } from '../core/tools/calls.ts';
import { MODEL_NAME, type ChatReply, type ChatRequest, type ChatToolCall } from './chat-completions.ts';
import { chatMessages, PARAGRAPH } from './messages.ts';
import { chatTools, functionName, toolCall } from './tools.ts';

export interface Exchange {
  request: ChatRequest;
  /** `null` until the whole reply has arrived. */
  reply: ChatReply | null;
}

/** The latest request of whoever made the last event. `tools` and `agents` are the scenario's own. */
export function exchangeOf(
  log: readonly TurnEvent[],
  tools: readonly ToolDefinition[],
  agents: HarnessTool['agents'] = [],
): Exchange | null {
  const past = ofWhoeverActs(log);
  const sentAt = past.findLastIndex(({ type }) => type === 'context_built');
  // A compaction after the request must not change it.
  const before = past.slice(0, sentAt + 1);
  const { request, items } = modelViewOf(before);
  if (!request) return null;

  const calls = before.flatMap((event) => (event.type === 'calls_requested' ? event.calls : []));
  const schema = before.findLast((event) => event.type === 'turn_started')?.settings.outputSchema;
  const reply = past.slice(sentAt).find(isReply);
  return {
    request: {
      model: MODEL_NAME,
      tools: chatTools(request.tools, tools, agents),
      ...(schema && { response_format: { type: 'json_schema', json_schema: { name: 'report', schema } } }),
      messages: chatMessages(items, new Map(calls.map(({ id, tool }) => [id, tool]))),
    },
    reply: reply ? chatReply(reply) : null,
  };
}

function chatReply(event: ReplyEvent): ChatReply {
  const { turn, parentCall, request, at, say, tokens } = event;
  const calls = event.type === 'calls_requested' ? event.calls : [];
  const final = event.type === 'final_proposed' ? finalMessage(event.message) : null;
  const said = [say, final].filter((text) => text !== null).map(primary);
  return {
    id: `chatcmpl-${parentCall ?? turn}-${request}`,
    object: 'chat.completion',
    created: Math.floor(at / 1000),
    model: MODEL_NAME,
    choices: [
      {
        index: 0,
        message: {
          role: 'assistant',
          content: said.length > 0 ? said.join(PARAGRAPH) : null,
          refusal: null,
          ...(calls.length > 0 && { tool_calls: calls.map(asWritten) }),
        },
        logprobs: null,
        finish_reason: finishReason(calls),
      },
    ],
    usage: {
      prompt_tokens: tokens.input,
      completion_tokens: tokens.output,
      total_tokens: tokens.input + tokens.output,
      prompt_tokens_details: { cached_tokens: tokens.cached },
    },
  };
}

/** The reply is what the model wrote, before the harness corrected a name or dropped a duplicate. */
function asWritten({ id, tool, args, repairs }: Call): ChatToolCall {
  return toolCall(id, repairs.find(({ of }) => of === 'name')?.from ?? functionName(tool), args);
}

/** A reply that ends in the middle of its arguments is one that ran out of tokens. */
function finishReason(calls: readonly Call[]): ChatReply['choices'][number]['finish_reason'] {
  const action = calls.at(-1)?.action;
  if (!action) return 'stop';
  return action.kind === 'invalid' && action.problem.kind === 'cut_off' ? 'length' : 'tool_calls';
}
