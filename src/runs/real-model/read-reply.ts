/** A service's reply, as the harness takes it. Whatever a service may leave out is optional here. */
import { z } from 'zod';
import type { ModelReply, ReplyForm } from '../../core/protocol.ts';
import type { RequestedCall } from '../../core/tools/calls.ts';
import { parseObject, type JsonObject } from '../../core/tools/json-object.ts';
import { functionName } from '../../wire/tools.ts';
import { readFinalMessage } from './final-message.ts';

const text = z.string().catch('');
/** Some servers send the arguments as an object, and not as its text. */
const argumentText = z
  .unknown()
  .optional()
  .transform((given) => (typeof given === 'string' ? given : JSON.stringify(given ?? {})));
const toolCall = z.looseObject({
  id: text,
  function: z.object({ name: text, arguments: argumentText }).catch({ name: '', arguments: '{}' }),
});
const message = z.looseObject({
  content: z
    .union([z.string(), z.array(z.looseObject({ type: text, text: z.string().optional() }))])
    .nullable()
    .catch(null),
  refusal: text,
  tool_calls: z.array(toolCall).catch([]),
});
const completion = z.object({
  choices: z.array(z.object({ message, finish_reason: text })).catch([]),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).nullable().catch(null),
});

export type ServiceMessage = z.output<typeof message>;

export interface Completion {
  message: ServiceMessage;
  /** Its text, without the model's reasoning. */
  said: string;
  /** False if the service cut it off. */
  isWhole: boolean;
  /** As the service counted them, if it did. */
  tokens: { input: number; output: number } | null;
}

const CUT_OFF = ['length', 'model_length', 'content_filter', 'error', 'insufficient_system_resource'];
/** Some local servers leave the reasoning at the start of the text. */
const THINKING = /^\s*<(think|thought)>[^]*?(?:<\/\1>|$)|^[^]*?\n<\/think>/;

export function readCompletion(body: JsonObject): Completion {
  const { choices, usage } = completion.parse(body);
  const [choice = { message: message.parse({}), finish_reason: '' }] = choices;
  const { content } = choice.message;
  const parts =
    typeof content === 'string'
      ? [content]
      : (content ?? []).map((part) => (part.type === 'text' ? part.text : ''));
  return {
    message: choice.message,
    said: parts.join('').replace(THINKING, '').trim(),
    isWhole: !CUT_OFF.includes(choice.finish_reason),
    tokens: usage && { input: usage.prompt_tokens, output: usage.completion_tokens },
  };
}

/** How the chat templates of open models write a call, and a call as bare JSON. */
const CALL_AS_TEXT =
  /^\s*(?:<tool_call>|<function=)|<[|｜]tool[_▁]call|\[TOOL_CALLS\]|(?<![^])(?:```\w*\s*)?\[?\s*\{\s*"name"\s*:\s*"[\w-]+"\s*,\s*"(?:arguments|parameters)"/m;

export const isCallAsText = ({ said }: Completion): boolean => CALL_AS_TEXT.test(said);

export function replyOf(completed: Completion, form: ReplyForm): ModelReply {
  const { said, isWhole } = completed;
  const { tool_calls: calls, refusal } = completed.message;
  // Arguments that were cut off are the harness's to refuse, and the model is then told so.
  if (calls.length > 0)
    return {
      kind: 'calls',
      step: null,
      say: said || null,
      calls: calls.map((call) => requestedCall(call.function, form)),
    };

  const refused = refusal.trim() === '' ? null : { text: said, fields: { handoff: refusal.trim() } };
  // Half a sentence is no claim of success. Nor is silence, or a call that came as text. The harness asks again.
  const final =
    refused ?? (isWhole && said !== '' && !isCallAsText(completed) ? readFinalMessage(said, form) : null);
  if (!final) return { kind: 'broken', received: said };
  return { kind: 'final', step: null, say: null, message: final, revisable: true };
}

function requestedCall(
  { name, arguments: written }: z.output<typeof toolCall>['function'],
  form: ReplyForm,
): RequestedCall {
  const tool = form.tools.find((each) => functionName(each.name) === name)?.name ?? name;
  const values = parseObject(written);
  return {
    tool,
    args: values ? JSON.stringify(tool === 'shell' ? shellArguments(values) : values) : written,
    takes: null,
  };
}

/** Some models fill in every optional argument. An empty `escalate` would ask to leave the sandbox. */
function shellArguments({ cmd, escalate, ...others }: JsonObject): JsonObject {
  const isMeant =
    typeof escalate === 'string' ? !/^\s*(?:false|no|none|null)?\s*$/i.test(escalate) : Boolean(escalate);
  return { cmd, ...(isMeant && { escalate }), ...others };
}
