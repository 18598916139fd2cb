/** What a request must look like. Like the real API, it knows every parameter, and lets a message carry extras. */
import { z } from 'zod';
import type { Fault } from './faults.ts';

/** A scripted model has no use for these. */
const IGNORED =
  `audio frequency_penalty logit_bias logprobs max_completion_tokens max_tokens metadata modalities
  moderation n parallel_tool_calls prediction presence_penalty prompt_cache_key prompt_cache_options
  prompt_cache_retention reasoning_effort response_format safety_identifier seed service_tier stop store
  stream_options temperature top_logprobs top_p user verbosity web_search_options`.split(/\s+/);

const must = (expected: string): { error: string } => ({ error: expected });
const string = z.string(must('a string'));
const name = string.regex(/^[\w-]{1,64}$/, must('1 to 64 letters, digits, _ or -'));
const isFunction = z.literal('function', must('"function"'));
const object = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.object(shape, must('an object'));
const list = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> => z.array(item, must('a list')).min(1);

const parts = z.array(z.object({ type: z.literal('text'), text: z.string() }));
const content = z.union(
  [string, parts.transform((each) => each.map(({ text }) => text).join('\n'))],
  must('a string'),
);

const call = object({ id: string, type: isFunction, function: object({ name, arguments: string }) });

const message = z.discriminatedUnion(
  'role',
  [
    object({ role: z.enum(['system', 'developer', 'user']), content }),
    object({
      role: z.literal('assistant'),
      content: content.nullish(),
      tool_calls: list(call).nullish(),
    }).refine((each) => typeof each.content === 'string' || each.tool_calls, {
      path: ['content'],
      ...must("a string, unless the message has 'tool_calls'"),
    }),
    object({ role: z.literal('tool'), tool_call_id: string, content }),
  ],
  {
    error: ({ code }) =>
      code === 'invalid_union' ? '"system", "developer", "user", "assistant" or "tool"' : 'an object',
  },
);

const schema = object({ type: z.literal('object'), properties: z.record(string, z.looseObject({})) });
const tool = object({ type: isFunction, function: object({ name, parameters: schema }) });

const request = z.strictObject({
  ...Object.fromEntries(IGNORED.map((key) => [key, z.unknown().optional()])),
  model: string,
  messages: list(message),
  tools: list(tool).nullish(),
  tool_choice: z.unknown().optional(),
  stream: z.boolean(must('true or false')).nullish(),
});

export type WrittenRequest = z.output<typeof request>;

export function readShape(body: object): { written: WrittenRequest } | { fault: Fault } {
  const read = request.safeParse(body, { reportInput: true });
  if (read.success) return { written: read.data };
  // A misspelt key also makes one seem to be missing, and is the better clue.
  const { issues } = read.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as z.core.$ZodIssue);
  if (issue.code === 'unrecognized_keys')
    return { fault: { code: 'unknownParameter', param: issue.keys[0] ?? '' } };
  if (issue.path[3] === 'parameters')
    return { fault: { code: 'noSchema', param: z.core.toDotPath(issue.path.slice(0, 4)) } };
  const param = z.core.toDotPath(issue.path);
  if (issue.code === 'too_small') return { fault: { code: 'emptyList', param } };
  if (issue.input === undefined) return { fault: { code: 'missing', param } };
  return { fault: { code: 'invalid', param, expected: issue.message } };
}
