/** Lists of messages with roles: plain chat completions, OpenHands, SWE-agent and mini-swe-agent. */
import { isJsonObject } from '../../../core/tools/json-object.ts';
import { editsInDiff } from '../../edits/in-tools.ts';
import { idOf, listOf, objectOf, stringOf, textOf, type Json } from '../../json.ts';
import type { LogBuilder } from '../../log/builder.ts';
import type { Outcome } from '../../results.ts';
import { blockOutcome, blocksOf, readReply } from '../claude/blocks.ts';
import { ORPHAN, timeOf, NO_UNKNOWN_PARTS, unknown, type Importer } from '../importer.ts';
import { observedOutcome } from '../observations.ts';
import { reportIn } from '../submissions.ts';
import { tokensOf, totalsFromNow } from '../token-counts.ts';
import { asMessage } from './responses.ts';
import { fencedCommand, taggedCall } from './written-calls.ts';

const ROLES = /^(?:system|developer|user|assistant|tool|function)$/;
const ANSWERS_A_FENCE =
  /^(?:<returncode>|<exception>|\s*\{\s*"returncode"|Please always provide EXACTLY ONE action|The last command <command>)/;
const ANSWERS_A_TAG = /^EXECUTION RESULT of \[\w+\]:\n/;

const isMini = ({ trajectory_format }: Json): boolean =>
  stringOf(trajectory_format).startsWith('mini-swe-agent');

export const chat: Importer = {
  /** OpenHands keeps the newest reply outside the list. */
  unwrap(document) {
    const list = [document.messages, document.history].find((each) =>
      listOf(each).some((item) => isJsonObject(item) && 'role' in item),
    );
    if (!list) return null;
    const { choices, usage } = objectOf(document.response);
    const { message } = objectOf(listOf(choices)[0]);
    const { model_stats, exit_status } = objectOf(document.info);
    return [
      {
        role: 'about',
        trajectory_format: document.trajectory_format,
        cost: objectOf(model_stats).instance_cost,
      },
      ...listOf(list),
      ...(isJsonObject(message) ? [{ ...message, usage }] : []),
      ...(exit_status ? [{ role: 'exit', content: exit_status }] : []),
    ];
  },
  recognises: (record) =>
    isMini(record) || (ROLES.test(stringOf(record.role)) && ('content' in record || 'tool_calls' in record)),
  start(log) {
    const reader = new Chat(log);
    return { read: (record) => reader.read(asMessage(record)), end: () => reader.end() };
  },
};

interface WrittenCall {
  tool: string;
  input: Json;
  words: string;
}

class Chat {
  private replies = 0;
  /** Whether commands come as fenced text, and their output as the user's messages. */
  private fenced = false;
  /** A reply that may be a command. The next message shows whether it was. */
  private held: Json | null = null;
  /** The call through which the model finished, and what it said. */
  private submission: { id: string; report: string } | null = null;
  /** The ids of the last reply's calls. Results that name none answer them in order. */
  private asked: string[] = [];
  private answered = 0;

  constructor(private readonly log: LogBuilder) {}

  read(message: Json): string[] {
    const extra = objectOf(message.extra);
    this.fenced ||=
      isMini(message) ||
      (message.role === 'user' && this.held !== null && ANSWERS_A_FENCE.test(textOf(message.content)));
    const { unread, written } = this.release();
    this.log.now = timeOf(extra, this.log.now);
    const answersWritten = written && message.role === 'user' && !extra.interrupt_type;
    return [...unread, ...(answersWritten ? this.answer('', message) : this.readMessage(message, extra))];
  }

  end(): void {
    this.release();
    if (this.submission) this.finish('submitted');
  }

  private readMessage(message: Json, extra: Json): string[] {
    switch (message.role) {
      case 'about':
        if (this.submission) this.finish('submitted');
        this.log.startTask();
        totalsFromNow(this.log)(null, message.cost);
        return NO_UNKNOWN_PARTS;
      case 'system':
      case 'developer':
        return NO_UNKNOWN_PARTS;
      case 'assistant':
        this.submission = null;
        this.held = message;
        return NO_UNKNOWN_PARTS;
      case 'tool':
      case 'function':
        return this.answer(idOf(message.tool_call_id ?? listOf(message.tool_call_ids)[0]), message);
      case 'user':
        return this.readUserMessage(message, extra);
      case 'exit':
        // The diff that was submitted is the output of the last call.
        if (
          this.submission &&
          typeof extra.submission === 'string' &&
          this.log.pairing.awaiting(this.submission.id)
        )
          this.answer(this.submission.id, { content: extra.submission });
        this.finish(stringOf(extra.exit_status) || textOf(message.content));
        return NO_UNKNOWN_PARTS;
      default:
        return unknown(message.role ?? message.type);
    }
  }

  /** Logs the reply that was held. `written` says that its call was in its text, so that a user message answers it. */
  private release(): { unread: string[]; written: boolean } {
    const { log, held: message } = this;
    if (!message) return { unread: NO_UNKNOWN_PARTS, written: false };
    this.held = null;
    const reply = `reply ${++this.replies}`;
    const calls = [
      ...listOf(message.tool_calls),
      ...(isJsonObject(message.function_call) ? [message.function_call] : []),
    ]
      .map(objectOf)
      .map((call) => {
        const { name, arguments: input, args } = objectOf(call.function ?? call);
        return { id: idOf(call.id), tool: stringOf(name), input: input ?? args ?? {} };
      });
    const written = calls.length === 0 ? this.writtenCall(message) : null;
    if (written) calls.push({ id: '', ...written });

    log.think(textOf(message.reasoning_content ?? message.reasoning), reply);
    const unread = readReply(log, written?.words ?? message.content, reply);
    for (const { id, tool, input } of calls) {
      const report = reportIn(log.call(id, tool, input, reply), written?.words ?? textOf(message.content));
      if (report !== null) this.submission = { id, report };
    }
    this.asked = calls.map(({ id }) => id);
    this.answered = 0;
    log.spend(tokensOf(message.usage ?? objectOf(objectOf(message.extra).response).usage));
    return { unread, written: written !== null };
  }

  /** Where the harness has recorded which command it found in the text, that outranks our reading. */
  private writtenCall(message: Json): WrittenCall | null {
    const text = textOf(message.content);
    const recorded = stringOf(
      message.action ?? objectOf(listOf(objectOf(message.extra).actions)[0]).command,
    ).trim();
    const fence = this.fenced || recorded !== '' ? fencedCommand(text) : null;
    const command = recorded || fence?.command;
    if (command === undefined) return taggedCall(text);
    return { tool: 'bash', input: { command }, words: stringOf(message.thought) || (fence?.words ?? text) };
  }

  private answer(given: string, { content, extra, is_error, status }: Json): string[] {
    const { log, submission } = this;
    const id = given || (this.asked[this.answered] ?? '');
    this.answered += 1;
    const outcome: Outcome = observedOutcome(textOf(content).replace(ANSWERS_A_TAG, ''), objectOf(extra));
    // mini-swe-agent calls a submission "not executed", since it stops there. Its `exit` message is the answer.
    if (submission?.id === id && outcome.status === 'aborted') return NO_UNKNOWN_PARTS;
    if (is_error === true || status === 'error') outcome.status = 'error';
    if (submission) outcome.revealed = editsInDiff(outcome.output.replace(/\n\(Open file: [^]*$/, '\n'));
    return log.result(id, outcome) ? NO_UNKNOWN_PARTS : [ORPHAN];
  }

  private readUserMessage(message: Json, { interrupt_type: interrupt, actions }: Json): string[] {
    const { log } = this;
    const results = blocksOf(message.content).filter(({ type }) => type === 'tool_result');
    const orphans = results.filter((block) => !log.result(idOf(block.tool_use_id), blockOutcome(block)));
    const text = textOf(message.content).trim();
    if (results.length > 0 || text === '') return orphans.map(() => ORPHAN);
    if (interrupt === 'UserRejection') {
      for (const id of this.asked) log.refuse(id);
      this.submission = null;
    }
    if (this.submission) this.finish('submitted');
    const typed = stringOf(interrupt).startsWith('User') || Array.isArray(actions);
    if (log.inTurn && !typed && (this.fenced || interrupt)) log.notice('feedback', text);
    else log.prompt(text);
    // A person may run a command in the model's place.
    if (Array.isArray(actions)) this.held = { extra: { actions } };
    return NO_UNKNOWN_PARTS;
  }

  /** "Submitted" says that the loop stopped by itself, and nothing of whether the work is right. */
  private finish(status: string): void {
    const submitted = /^submitted$/i.test(status.trim());
    if (this.submission && this.log.inTurn) this.log.say(this.submission.report, { id: 'report' });
    this.submission = null;
    if (submitted) this.log.endTurn('finished');
    else if (status === 'KeyboardInterrupt') this.log.endTurn('interrupted');
    else
      this.log.endTurn(/^(?:submitted|diff )|^$/i.test(status) ? 'unknown' : 'failed', status.slice(0, 200));
  }
}
