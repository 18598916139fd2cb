/** Lists of messages with roles: plain chat completions, OpenHands, SWE-agent and mini-swe-agent. */
import { editsInDiff } from '../edits/in-tools.ts';
import { codeOf, idOf, isObject, listOf, objectOf, stringOf, textOf, type Json } from '../json.ts';
import type { LogBuilder } from '../log-builder.ts';
import type { Outcome } from '../results.ts';
import { argumentsOf } from '../tools.ts';
import { blockOutcome, blocksOf, readReply } from './blocks.ts';
import { tokensOf, UNDERSTOOD, unknown, type Importer } from './importer.ts';

const ROLES = /^(?:system|developer|user|assistant|tool|function)$/;
const FENCED = /```(?:bash|mswea_bash_command)[ \t]*\n([^]*?)\n```/g;
const SUBMITS = /^\s*echo "?(?:COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT|MINI_SWE_AGENT_FINAL_OUTPUT)|^submit$/;
const ANSWERS_A_COMMAND =
  /^(?:<returncode>|Please always provide EXACTLY ONE action|The last command <command>)/;

/** The messages of a whole log, and the newest reply, which OpenHands keeps outside the list. */
export function messagesIn(log: Json): unknown[] | null {
  const list = [log.messages, log.history].find((each) =>
    listOf(each).some((item) => isObject(item) && 'role' in item),
  );
  if (!list) return null;
  const { message } = objectOf(listOf(objectOf(log.response).choices)[0]);
  const newest = isObject(message) ? [{ ...message, usage: objectOf(log.response).usage }] : [];
  const info = objectOf(log.info);
  const about = {
    role: 'system',
    trajectory_format: log.trajectory_format,
    cost: objectOf(info.model_stats).instance_cost,
  };
  return [
    about,
    ...listOf(list),
    ...newest,
    ...(info.exit_status ? [{ role: 'exit', content: info.exit_status }] : []),
  ];
}

export const chat: Importer = {
  recognises: (record) =>
    ROLES.test(stringOf(record.role)) && ('content' in record || 'tool_calls' in record),
  start(log) {
    const reader = new Chat(log);
    return { read: (record) => reader.read(record), end: () => reader.end() };
  },
};

class Chat {
  private replies = 0;
  /** Whether commands come as fenced text, and their output as the user's messages. */
  private fenced = false;
  /** A reply that may be a command. What answers it tells. */
  private held: Json | null = null;
  /** What the model said as it finished through a tool. */
  private report: string | null = null;
  private lastId = '';
  /** Parts of a held reply that were not understood. */
  private readonly unread: string[] = [];

  constructor(private readonly log: LogBuilder) {}

  read(message: Json): string[] {
    const { role, cost } = message;
    const text = textOf(message.content);
    this.fenced ||=
      stringOf(message.trajectory_format).startsWith('mini-swe-agent') ||
      (role === 'user' && this.held !== null && ANSWERS_A_COMMAND.test(text));
    if (typeof cost === 'number' && cost > 0) this.log.cost = cost;
    const wasCommand = this.release();
    switch (role) {
      case 'system':
      case 'developer':
        return UNDERSTOOD;
      case 'assistant':
        this.report = null;
        this.held = message;
        return UNDERSTOOD;
      case 'tool':
      case 'function':
        return [
          ...this.unread.splice(0),
          ...this.answer(idOf(message.tool_call_id ?? listOf(message.tool_call_ids)[0]), message),
        ];
      case 'user':
        return [...this.unread.splice(0), ...(wasCommand ? this.answer('', message) : this.hear(message))];
      case 'exit':
        this.finish(stringOf(objectOf(message.extra).exit_status) || text);
        return UNDERSTOOD;
      default:
        return unknown(role ?? message.type);
    }
  }

  end(): void {
    this.release();
    if (this.report !== null) this.finish('submitted');
  }

  /** Logs the reply that was held. True if it was a command that the next message answers. */
  private release(): boolean {
    const { log, held: message } = this;
    if (!message) return false;
    this.held = null;
    const id = `reply ${++this.replies}`;
    const text = textOf(message.content);
    const calls = [
      ...listOf(message.tool_calls).map(objectOf),
      ...(isObject(message.function_call) ? [{ function: message.function_call }] : []),
    ];
    // A reply with several commands is refused, and none of them runs.
    const blocks =
      this.fenced && calls.length === 0
        ? Array.from(text.matchAll(FENCED), ([, command = '']) => command)
        : [];
    const command =
      (calls.length === 0 && stringOf(message.action).trim()) ||
      (blocks.length === 1 ? blocks[0] : undefined);

    log.think(textOf(message.reasoning_content ?? message.reasoning), id);
    const words =
      command === undefined
        ? text
        : stringOf(message.thought) ||
          text
            .replace(FENCED, '')
            .replace(/^THOUGHT: */, '')
            .trim();
    this.unread.push(...readReply(log, command === undefined ? message.content : words, id));
    if (command !== undefined) log.call('', 'bash', { command }, id);
    if (SUBMITS.test(command ?? '')) this.report = words;
    for (const call of calls) {
      const { name, arguments: input } = objectOf(call.function ?? call);
      const { action } = log.call((this.lastId = idOf(call.id)), stringOf(name), input ?? {}, id);
      if (name === 'finish' || name === 'submit' || (action.kind === 'shell' && SUBMITS.test(action.command)))
        this.report = textOf(argumentsOf(input).message) || words;
    }
    log.spend(tokensOf(message.usage ?? objectOf(objectOf(message.extra).response).usage));
    return command !== undefined;
  }

  private answer(id: string, message: Json): string[] {
    const outcome = outcomeOf(message);
    const revealed =
      this.report === null ? [] : editsInDiff(outcome.output.replace(/\n\(Open file: [^]*$/, '\n'));
    const answered = this.log.result(id === '' && !this.log.awaiting(id) ? this.lastId : id, outcome, {
      revealed,
    });
    return answered ? UNDERSTOOD : unknown('a result without its call');
  }

  private hear(message: Json): string[] {
    const { log } = this;
    const results = blocksOf(message.content).filter(({ type }) => type === 'tool_result');
    const orphans = results.filter((block) => !log.result(idOf(block.tool_use_id), blockOutcome(block, {})));
    const text = textOf(message.content).trim();
    if (results.length > 0 || text === '') return orphans.flatMap(() => unknown('a result without its call'));
    if (this.report !== null) this.finish('submitted');
    if (this.fenced && log.inTurn) log.notice('feedback', text);
    else if (log.busy || (log.inTurn && this.replies === 0)) log.steer(text);
    else log.startTurn(text);
    return UNDERSTOOD;
  }

  /** "Submitted" says that the loop stopped by itself, and nothing of whether the work is right. */
  private finish(status: string): void {
    const submitted = /^submitted$/i.test(status.trim());
    if (this.report && this.log.inTurn) this.log.say(this.report, { id: 'report' });
    this.report = null;
    this.log.endTurn(
      submitted ? 'finished' : /^(?:submitted|diff )|^$/i.test(status) ? 'unknown' : 'failed',
      submitted ? '' : status.slice(0, 200),
    );
  }
}

const EXIT_CODES = [
  /^<returncode>(-?\d{1,10})<\/returncode>/,
  /^\[(?:The c|C)ommand (?:finished|completed) with exit code (-?\d{1,10})\.?\]\s*(?![^])/m,
  /^(?:return ?_?code|exit[ _]code): (-?\d{1,10})\s*(?![^])/im,
];

/** Each dialect writes the exit code at the start or the end. In between, a command may print anything. */
function outcomeOf({ content, extra, is_error }: Json): Outcome {
  const text = textOf(content);
  const [start, end] = [text.slice(0, 60), text.slice(-200)];
  const code = EXIT_CODES.map((pattern, at) => pattern.exec(at === 0 ? start : end)?.[1]).find(
    (found) => found !== undefined,
  );
  const exitCode = codeOf(objectOf(extra).returncode) ?? (code === undefined ? null : Number(code));
  const output = text.startsWith('<returncode>')
    ? text.replace(/^<returncode>.*\n(?:<output>\n?)?/, '').replace(/<\/output>\s*$/, '')
    : text;
  if (text.startsWith('The last command <command>')) return { output, status: 'timeout' };
  if (is_error === true || text.startsWith('<tool_error>')) return { output, status: 'error' };
  // OpenHands gives −1 for a command that is still running.
  return { output, exitCode: exitCode === -1 ? null : exitCode };
}
