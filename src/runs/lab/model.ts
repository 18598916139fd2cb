/**
 * The model behind a lab's endpoint. Like a real one, it knows only what a request holds: it finds its own
 * last reply there, reads the results, and plays the step that follows.
 */
import type { Condition } from '../../scenario/condition.ts';
import { ROUND, type LabStep } from '../../scenario/lab.ts';
import type { AssistantMessage, ChatMessage } from '../../wire/chat-completions.ts';
import type { AcceptedRequest } from '../../wire/service/read-request.ts';
import { toolCall } from '../../wire/tools.ts';
import { anyHolds, commandOf, feedbackIn, holds, offersShell, resultFor } from './reading.ts';
import { filled, wordFor } from './values.ts';

/** `step` is `null` where the model has to leave its script. */
export type Answer = { step: LabStep | null; reply: AssistantMessage } | { step: LabStep; error: number };

/** A reply that the model has given, by which it knows its place when the reply comes back. */
interface Given {
  step: LabStep;
  reply: AssistantMessage;
  round: number;
}

const offScript = (content: string): Answer => ({ step: null, reply: { role: 'assistant', content } });

export class LabModel {
  private readonly given: Given[] = [];
  /** How often the service has failed since the last reply. */
  private failures = 0;

  constructor(
    private readonly task: string,
    private readonly steps: readonly LabStep[],
    private readonly seed: string,
  ) {}

  answer({ messages, tools }: AcceptedRequest): Answer {
    if (!offersShell(tools)) {
      // An agent may ask this way for a summary, to make room in the window.
      return offScript(
        this.given.length > 0
          ? 'I have run some commands for the task, and it is not finished.'
          : 'I have no shell tool, so I cannot do this.',
      );
    }
    if (!anyHolds(messages, this.task)) return offScript('I see no task. What should I do?');
    const last = this.lastReplyIn(messages);
    const complaint = last && complaintAbout(last, messages);
    if (complaint) return offScript(complaint);

    const written = this.stepAfter(last, messages);
    if (!written) return offScript('I do not know how to go on.');
    const round = (last?.round ?? 0) + 1;
    const step = filled(written, new Map([[ROUND, String(round)]]));
    const error = step.errors[this.failures] ?? step.down;
    this.failures = error === null ? 0 : this.failures + 1;
    if (error !== null) return { step, error };

    const reply = this.replyFor(step);
    this.given.push({ step, reply, round });
    return { step, reply };
  }

  private lastReplyIn(messages: readonly ChatMessage[]): Given | null {
    const latest = this.given.at(-1);
    // Some agents answer a claim without sending the claim back, and a real model would follow that.
    if (latest && !latest.reply.tool_calls && feedbackIn(messages).length > 0) return latest;
    return this.given.findLast(({ reply }) => messages.some((message) => isCopyOf(reply, message))) ?? null;
  }

  private stepAfter(last: Given | null, messages: readonly ChatMessage[]): LabStep | undefined {
    const { steps } = this;
    const named = (id: string): LabStep | undefined => steps.find((step) => step.id === id);
    let step = steps[0];
    if (last) {
      const { id, next, reply } = last.step;
      const following = next === null ? steps[steps.findIndex((each) => each.id === id) + 1] : named(next);
      // Unless it is told something new, the model stands by its claim.
      step = reply.kind === 'calls' ? following : (feedbackIn(messages).length > 0 && following) || named(id);
    }
    // Loading rejects a cycle of `goto`s, so this ends.
    for (let detour; (detour = step?.when.find((condition) => isMet(condition, messages)));)
      step = named(detour.goto);
    return step;
  }

  private replyFor({ say, reply }: LabStep): AssistantMessage {
    if (reply.kind === 'final')
      return { role: 'assistant', content: say ? `${say}\n\n${reply.text}` : reply.text };
    const idAt = (at: number): string => `call_${wordFor(`${this.seed} ${this.given.length} ${at}`)}`;
    return {
      role: 'assistant',
      content: say,
      tool_calls: reply.calls.map(({ tool, args }, at) => toolCall(idAt(at), tool, args)),
    };
  }
}

/** Calls are known by their ids, and a final message by its words. */
function isCopyOf(reply: AssistantMessage, message: ChatMessage): boolean {
  if (message.role !== 'assistant') return false;
  if (!reply.tool_calls) return message.content === reply.content;
  return reply.tool_calls.some(({ id }) => message.tool_calls?.some((call) => call.id === id));
}

/** What the model says when it has not been told something that its next step rests on. */
function complaintAbout({ step, reply }: Given, messages: readonly ChatMessage[]): string | null {
  if (step.reply.kind === 'final') {
    const isTold = step.reply.needs.every((text) => anyHolds(feedbackIn(messages), text));
    return isTold ? null : 'I cannot see what is wrong, so I have nothing to change.';
  }
  const unread = step.reply.calls.find(({ needs }, at) => {
    const result = resultFor(messages, reply.tool_calls?.[at]?.id ?? '') ?? '';
    return !needs.every((text) => holds(result, text));
  });
  if (!unread) return null;
  return `I did not get the result that I need from \`${commandOf(unread) ?? unread.tool}\`, so I cannot go on.`;
}

function isMet({ test, text, in: where }: Condition, messages: readonly ChatMessage[]): boolean {
  const searched = where === 'last' ? messages.filter(({ role }) => role === 'tool').slice(-1) : messages;
  return anyHolds(searched, text) === (test === 'sees');
}
