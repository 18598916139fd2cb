/** The items of a context, as the messages of a request. */
import { ITEM_ROLES, type ContextItem } from '../core/context/items.ts';
import { primary } from '../core/text.ts';
import type { AssistantMessage, ChatMessage, ChatToolCall } from './chat-completions.ts';
import { functionName, toolCall } from './tools.ts';

/** Joins what a reply says first to its final message, since the API has one text for both. */
export const PARAGRAPH = '\n\n';

/** `toolOfCall` gives the tool's name by a call's id, since a name that the model made up may hold a space. */
export function chatMessages(
  items: readonly ContextItem[],
  toolOfCall: ReadonlyMap<string, string>,
): ChatMessage[] {
  const results = resultsByCall(items);
  return groupReplies(items).flatMap((group) => groupMessages(group, results, toolOfCall));
}

type Results = ReadonlyMap<string | undefined, ContextItem>;

export const resultsByCall = (items: readonly ContextItem[]): Results =>
  new Map(items.filter(({ kind }) => kind === 'result').map((item) => [item.callId, item]));

/** One group's message. After a reply come the results of its calls. */
export function groupMessages(
  group: Group,
  results: Results,
  toolOfCall: ReadonlyMap<string, string> = new Map(),
): ChatMessage[] {
  const answerTo = ({ id }: ChatToolCall): ChatMessage[] => {
    const result = results.get(id);
    return result ? [{ role: 'tool', tool_call_id: id, content: primary(result.text) }] : [];
  };
  const [{ kind, text }] = group;
  const role = ITEM_ROLES[kind];
  if (role === 'model') {
    // The API wants the results straight after their calls. What came between, such as a new rule, follows them.
    const message = assistantMessage(group, toolOfCall);
    return [message, ...(message.tool_calls ?? []).flatMap(answerTo)];
  }
  // The list of tools is a field of the request, and no message.
  return role === 'tool' || kind === 'tools' ? [] : [{ role, content: primary(text) }];
}

type Group = [ContextItem, ...ContextItem[]];

/** The items of one reply stand together. Every other item is a group of its own. */
export function groupReplies(items: readonly ContextItem[]): Group[] {
  const groups: Group[] = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && ITEM_ROLES[last[0].kind] === 'model' && ITEM_ROLES[item.kind] === 'model') last.push(item);
    else groups.push([item]);
  }
  return groups;
}

function assistantMessage(reply: Group, toolOfCall: ReadonlyMap<string, string>): AssistantMessage {
  const said = reply.filter(({ kind }) => kind === 'message').map(({ text }) => primary(text));
  const calls = reply
    .filter(({ kind }) => kind === 'call')
    .map(({ callId = '', text }) => {
      // The item holds the name, a space and the arguments. A resumed thread's log lacks its earlier calls.
      const written = primary(text);
      const name = toolOfCall.get(callId) ?? written.split(' ', 1)[0] ?? '';
      return toolCall(callId, functionName(name), written.slice(name.length + 1));
    });
  return {
    role: 'assistant',
    content: said.length > 0 ? said.join(PARAGRAPH) : null,
    ...(calls.length > 0 && { tool_calls: calls }),
  };
}
