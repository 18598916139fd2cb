/** A real model in the script's place. It only replies: the harness still decides what runs, and where. */
import type { ContextItem } from '../../core/context/items.ts';
import type { ModelPort } from '../../core/driver.ts';
import type { ReplyForm } from '../../core/protocol.ts';
import { primary } from '../../core/text.ts';
import { BUILT_IN_TOOLS } from '../../core/tools/calls.ts';
import { oneLine } from '../../language/rich.ts';
import { PARAGRAPH } from '../../wire/messages.ts';
import { chatTools } from '../../wire/tools.ts';
import { compactionSummary } from '../model/wording.ts';
import { Conversation } from './conversation.ts';
import { SUMMARIZE } from './guide.ts';
import { isCallAsText, readCompletion, replyOf, type Completion } from './read-reply.ts';
import { ServiceError } from './service-error.ts';
import { connect, type ServiceOptions } from './service.ts';

export interface ChatModelOptions extends ServiceOptions {
  /** Is given the service's own count for each reply, or `null` if it gave none. */
  onUsage?(tokens: { input: number; output: number } | null): void;
}

const TEXT_CALLS_ALLOWED = 3;
const PLAIN_FORM: ReplyForm = {
  harnessTools: BUILT_IN_TOOLS,
  tools: [],
  report: [],
  protectsTests: false,
  findings: false,
};

/** Use one for all turns of a thread, since it keeps the reasoning that a service wants back. */
export function chatModel(options: ChatModelOptions): ModelPort {
  const send = connect(options);
  const conversation = new Conversation();
  /** Each agent's latest request, since a summary is written with that agent's task in mind. */
  const latest = new Map<string | undefined, readonly ContextItem[]>();
  let hasCalledTools = false;

  async function complete(request: object, signal?: AbortSignal): Promise<Completion> {
    const completion = readCompletion(await send(request, signal));
    options.onUsage?.(completion.tokens);
    return completion;
  }

  return {
    async reply(request, signal) {
      const { form = PLAIN_FORM } = request;
      const offered = [...form.harnessTools, ...form.tools].map(({ name }) => name);
      const tools = chatTools(
        offered,
        form.tools,
        form.harnessTools.flatMap(({ agents = [] }) => agents),
      );
      const completion = await complete({ messages: conversation.messagesFor(request, form), tools }, signal);
      const reply = replyOf(completion, form);
      latest.set(request.parentCall, request.items);
      hasCalledTools ||= reply.kind === 'calls';
      // Once is the model's slip. Every time, it is a server that does not parse its model's calls.
      if (!hasCalledTools && request.attempt >= TEXT_CALLS_ALLOWED && isCallAsText(completion))
        throw new ServiceError({
          kind: 'callsAsText',
          model: options.model,
          said: oneLine(completion.said, 60),
        });
      conversation.keep(request, form, completion.message, reply);
      return reply;
    },

    async summarize(dropped, signal) {
      const own = [...latest.values()].find((items) => items.some(({ id }) => id === dropped[0]?.id));
      const tasks = own?.filter(({ kind }) => kind === 'user') ?? [];
      const content = [
        SUMMARIZE,
        ...[...tasks, ...dropped].map(({ kind, text }) => `[${kind}] ${primary(text)}`),
      ].join(PARAGRAPH);
      const { said } = await complete({ messages: [{ role: 'user', content }] }, signal);
      return said || compactionSummary(dropped);
    },
  };
}
