/** The part of the Chat Completions API that Turnlab speaks. `published-types.ts` holds it against OpenAI's own. */

export interface ChatToolCall {
  id: string;
  type: 'function';
  /** `arguments` is the text that the model wrote, which need not be valid JSON. */
  function: { name: string; arguments: string };
}

export interface AssistantMessage {
  role: 'assistant';
  content: string | null;
  tool_calls?: ChatToolCall[];
}

export type ChatMessage =
  | { role: 'system'; content: string }
  | { role: 'user'; content: string }
  | AssistantMessage
  | { role: 'tool'; tool_call_id: string; content: string };

export interface ChatTool {
  type: 'function';
  function: { name: string; description?: string; parameters: Record<string, unknown> };
}

export interface ChatRequest {
  model: string;
  tools: ChatTool[];
  response_format?: { type: 'json_schema'; json_schema: { name: string; schema: Record<string, unknown> } };
  messages: ChatMessage[];
}

export interface ChatReply {
  id: string;
  object: 'chat.completion';
  created: number;
  model: string;
  choices: {
    index: number;
    message: AssistantMessage & { refusal: null };
    logprobs: null;
    finish_reason: 'stop' | 'tool_calls' | 'length';
  }[];
  usage: {
    prompt_tokens: number;
    completion_tokens: number;
    total_tokens: number;
    prompt_tokens_details: { cached_tokens: number };
  };
}

export const MODEL_NAME = 'turnlab-scripted';
