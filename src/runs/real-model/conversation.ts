/**
 * The harness's history, as the messages of a request to a real service. The history holds only what the
 * harness needs, so the service's own replies are kept here, and go back in the form in which they came.
 */
import { ITEM_ROLES, type ContextItem } from '../../core/context/items.ts';
import type { ModelReply, ModelRequest, ReplyForm } from '../../core/protocol.ts';
import { identityOf } from '../../core/tools/call-identity.ts';
import { prepareCall } from '../../core/tools/prepare-call.ts';
import { parseObject, type JsonObject } from '../../core/tools/json-object.ts';
import { fixArguments } from '../../core/tools/malformed-calls.ts';
import type { ChatMessage, ChatToolCall } from '../../wire/chat-completions.ts';
import { groupMessages, groupReplies, PARAGRAPH, resultsByCall } from '../../wire/messages.ts';
import { functionName, toolCall } from '../../wire/tools.ts';
import { guide, NO_REPLY, repeatOf } from './guide.ts';
import type { ServiceMessage } from './read-reply.ts';

/** Such as `reasoning_content`, `reasoning_details` and Gemini's `extra_content`. A service refuses a history without its own. */
const REASONING = /reasoning|thinking|thought|extra_content/;

const reasoningIn = (fields: JsonObject): JsonObject =>
  Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => REASONING.test(name) && value !== null),
  );

interface KeptReply {
  message: ServiceMessage;
  /** Equal for calls that the harness runs only once. */
  identities: string[];
}

export class Conversation {
  /** By the id of a reply's first item. */
  private readonly kept = new Map<number, KeptReply>();
  /** Each agent's latest reply, until its next request shows which item that became. */
  private readonly unplaced = new Map<string | undefined, KeptReply>();

  keep({ parentCall }: ModelRequest, form: ReplyForm, message: ServiceMessage, reply: ModelReply): void {
    if (reply.kind !== 'calls' && reply.kind !== 'final') return;
    const calls = reply.kind === 'calls' ? reply.calls : [];
    const identities = calls.map((call) => identityOf(prepareCall('', call, form.tools, form.harnessTools)));
    this.unplaced.set(parentCall, { message, identities });
  }

  messagesFor({ items, added, parentCall }: ModelRequest, form: ReplyForm): ChatMessage[] {
    const isOwn = ({ kind, byCode }: ContextItem): boolean => ITEM_ROLES[kind] === 'model' && !byCode;
    const [item, latest] = [added.find(isOwn), this.unplaced.get(parentCall)];
    if (item && latest) this.kept.set(item.id, latest);
    this.unplaced.delete(parentCall);

    const results = resultsByCall(items);
    const messages = groupReplies(items).flatMap((group) =>
      asAccepted(
        groupMessages(group, results),
        isOwn(group[0]) ? this.kept.get(group[0].id) : undefined,
        group[0].id,
      ),
    );
    const joined = withOneSystemMessage(messages, guide(form));
    // DeepSeek wants the field on every reply, also on those that a workflow or Turnlab wrote.
    const reasons = joined.some((message) => 'reasoning_content' in message);
    return joined.map((message) =>
      reasons && message.role === 'assistant' ? { reasoning_content: '', ...message } : message,
    );
  }
}

/** Takes a reply with its results, or any other message alone. */
function asAccepted(messages: ChatMessage[], kept: KeptReply | undefined, item: number): ChatMessage[] {
  const [first, ...results] = messages;
  if (first?.role !== 'assistant') return messages;
  const given = kept?.message.tool_calls ?? first.tool_calls ?? [];
  const identities = kept?.identities ?? given.map(({ id }) => id);
  const ran = [...new Set(identities)];

  // Mistral takes only ids of nine letters and digits, so those that are made up here have that form.
  const ids = given.map(({ id }, at) =>
    kept && id !== '' && given.findIndex((each) => each.id === id) === at
      ? id
      : `c${String(item * 1000 + at).padStart(8, '0')}`,
  );
  const calls = given.map((call, at): ChatToolCall => ({
    ...reasoningIn({ ...call }),
    ...toolCall(ids[at] ?? '', functionName(call.function.name), wellFormed(call.function.arguments)),
  }));
  const answers = identities.map((identity, at): ChatMessage => {
    const original = identities.indexOf(identity);
    const content = original === at ? results[ran.indexOf(identity)]?.content : repeatOf(ids[original] ?? '');
    return { role: 'tool', tool_call_id: ids[at] ?? '', content: content ?? '' };
  });
  const asItCame = kept && {
    ...reasoningIn(kept.message),
    ...(kept.message.content !== null && { content: kept.message.content as string }),
  };
  return [{ ...first, ...asItCame, ...(calls.length > 0 && { tool_calls: calls }) }, ...answers];
}

/** Local servers parse the arguments of earlier calls, and refuse the whole request if one is not JSON. */
function wellFormed(written: string): string {
  if (parseObject(written)) return written;
  const mended = fixArguments(written);
  return JSON.stringify('values' in mended ? mended.values : {});
}

/** Many models take one system message, at the start, and a user message only after their own. */
function withOneSystemMessage(messages: readonly ChatMessage[], more: readonly string[]): ChatMessage[] {
  const count = messages.findIndex(({ role }) => role !== 'system');
  const standing = count < 0 ? messages : messages.slice(0, count);
  const joined: ChatMessage[] = [
    { role: 'system', content: [...standing.map(({ content }) => content), ...more].join(PARAGRAPH) },
  ];
  for (const message of messages.slice(standing.length)) {
    const last = joined.at(-1);
    if (message.role !== 'system' && message.role !== 'user') joined.push(message);
    else if (last?.role === 'user') last.content += PARAGRAPH + message.content;
    else if (last?.role === 'tool')
      joined.push({ role: 'assistant', content: NO_REPLY }, { role: 'user', content: message.content });
    else joined.push({ role: 'user', content: message.content });
  }
  return joined;
}
