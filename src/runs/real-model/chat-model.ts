/** A real model in the script's place. It only replies: the harness still decides what runs, and where. */
import type { ModelPort } from '../../core/driver.ts';
import type { ReplyForm } from '../../core/protocol.ts';
import { primary } from '../../core/text.ts';
import { BUILT_IN_TOOLS } from '../../core/tools/calls.ts';
import { PARAGRAPH } from '../../wire/messages.ts';
import { chatTools } from '../../wire/tools.ts';
import { compactionSummary } from '../model/wording.ts';
import { Conversation } from './conversation.ts';
import { SUMMARIZE } from './guide.ts';
import { readCompletion, replyOf, type Completion } from './read-reply.ts';
import { connect, type ServiceOptions } from './service.ts';

export interface ChatModelOptions extends ServiceOptions {
  /** Is given the service's own count for each reply, or `null` if it gave none. */
  onUsage?(tokens: { input: number; output: number } | null): void;
}

const PLAIN_FORM: ReplyForm = { harnessTools: BUILT_IN_TOOLS, tools: [], report: [], findings: false };

/** Use one for all turns of a thread, since it keeps the reasoning that a service wants back. */
export function chatModel(options: ChatModelOptions): ModelPort {
  const send = connect(options);
  const conversation = new Conversation();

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
      conversation.keep(request, form, completion.message, reply);
      return reply;
    },

    async summarize(dropped, signal) {
      const content = [SUMMARIZE, ...dropped.map(({ kind, text }) => `[${kind}] ${primary(text)}`)].join(
        PARAGRAPH,
      );
      const { said } = await complete({ messages: [{ role: 'user', content }] }, signal);
      return said || compactionSummary(dropped);
    },
  };
}
