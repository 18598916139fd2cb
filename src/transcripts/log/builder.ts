/** Importers say what a file holds, in order. This turns that into our events, and infers the states between. */
import { claimsSuccess } from '../../analysis/warnings/claims.ts';
import type { TokenCount } from '../../core/config/budgets.ts';
import type { Call } from '../../core/tools/calls.ts';
import type { EventOf, TurnEvent } from '../../core/events.ts';
import type { Outcome } from '../results.ts';
import { callOf } from '../tools.ts';
import { ResultLogger } from './result-logger.ts';
import type { Update } from './background.ts';
import { Pairing } from './pairing.ts';
import { Subagents, type Subagent, type SubagentClues } from './subagents.ts';
import { Timeline } from './timeline.ts';

export type StopReason = EventOf<'turn_stopped'>['how'];

/** One answer of the model, until something shows that it is whole. */
interface Reply {
  id: string;
  texts: string[];
  reasoning: string[];
  calls: Call[];
  /** The file says that this is not the final message. */
  interim: boolean;
}

export const NO_TOKENS: TokenCount = { input: 0, cached: 0, output: 0 };
/** Words that announce more work, where a file stops without saying that the turn did. */
const ANNOUNCES_MORE_WORK = /(?:[:：]|\b(?:let me|I['’]ll|I will) (?!know)[^.!?\n]*\.?)$/i;

export class LogBuilder {
  /** `null` for as long as the file has recorded none. */
  tokens: TokenCount | null = null;
  cost: number | null = null;
  /** The line of the record at hand. */
  line = 0;
  inTurn = false;
  calls = 0;
  readonly pairing = new Pairing();

  private readonly timeline = new Timeline();
  private readonly answers = new ResultLogger(this.timeline);
  readonly background = this.answers.background;
  private reply: Reply | null = null;
  private readonly subagents = new Subagents();
  /** Each agent's latest reply with calls. */
  private readonly lastAsked = new Map<Subagent | null, { id: string; calls: Call[] }>();

  /** The time of the record at hand. */
  get now(): number | null {
    return this.timeline.now;
  }

  set now(time: number | null) {
    this.timeline.now = time;
  }

  /** The number of the turn that the conversation has reached, or 0. */
  get turn(): number {
    return this.timeline.head;
  }

  /** Whether the model is in the middle of its work, so that a message joins this turn. */
  get busy(): boolean {
    return (
      this.inTurn && (this.reply ? this.reply.calls.length > 0 : this.timeline.state === 'checking_progress')
    );
  }

  /** `text` is `null` where the file leaves the prompt out. */
  startTurn(text: string | null): void {
    const { timeline } = this;
    this.endTurn(this.reply?.texts.length && !this.busy && text !== null ? 'finished' : 'unknown');
    timeline.beginTurn();
    this.inTurn = true;
    this.lastAsked.clear();
    if (text === null) timeline.infer('queued');
    else
      timeline.emit('queued', 'user', {
        type: 'input_submitted',
        text,
        thread: '',
        from: null,
        forkedFrom: null,
      });
    timeline.infer('starting');
    this.answers.deliver();
  }

  /** A person's message, in a format that does not say where turns begin. */
  prompt(text: string): void {
    if (this.busy || (this.inTurn && !this.reply && this.timeline.request === 0 && !this.timeline.subagent))
      this.steer(text);
    else this.startTurn(text);
  }

  steer(text: string): void {
    if (!this.inTurn) return this.startTurn(text);
    this.flush();
    this.timeline.emit(this.timeline.state, 'user', { type: 'input_queued', text });
  }

  /** One file may hold several tasks, each with files of its own. */
  startTask(): void {
    const { timeline } = this;
    this.endTurn('unknown');
    if (timeline.turn === 0) return;
    const notice = { type: 'notice_logged', kind: 'next_task', text: '' } as const;
    timeline.emit(timeline.state, 'harness', notice, { kind: 'replaced' });
  }

  /** The user has taken back their last prompts. */
  rollBack(prompts: number): void {
    this.rewindTo(this.timeline.turnBefore(prompts));
  }

  /**
   * The conversation goes on from an earlier turn, and those after it are withdrawn.
   * No log says whether their edits were undone too. We assume so, since that raises no false warning.
   */
  rewindTo(turn: number): void {
    const { timeline } = this;
    if (turn === timeline.head) return;
    this.endTurn('unknown');
    const notice = { type: 'notice_logged', kind: 'rewound', text: '' } as const;
    timeline.emit(timeline.state, 'user', notice, { kind: 'restored', turn });
    timeline.head = turn;
  }

  /** Says who wrote the lines that follow: a subagent, or with `null` the main agent. */
  delegate(clues: SubagentClues | null): void {
    const { timeline } = this;
    const delegated = clues !== null;
    const subagent = clues && this.subagents.find(clues);
    if (delegated === timeline.delegated && subagent === timeline.subagent) return;
    this.flush();
    Object.assign(timeline, { delegated, subagent });
  }

  /** Names the subagent whose own file this is, or with `null` says that it is none's. */
  belongTo(name: string | null): void {
    this.timeline.owner = name;
  }

  say(text: string, { id = '', interim = false } = {}): void {
    if (text.trim() === '') return;
    const reply = this.replying(id);
    reply.texts.push(text);
    reply.interim = interim;
  }

  think(text: string, id = ''): void {
    if (text.trim() !== '') this.replying(id).reasoning.push(text);
  }

  /** `id` is the file's own, which may repeat. */
  call(id: string, tool: string, input: unknown, replyId = ''): Call {
    const { timeline } = this;
    const call = callOf(`call_${++this.calls}`, tool || 'tool', input);
    // A reply's later calls may be logged after the results of its first.
    const asked = this.lastAsked.get(timeline.subagent);
    if (!this.reply && this.inTurn && replyId !== '' && asked?.id === replyId) asked.calls.push(call);
    else {
      // Text with no message id belongs to the same reply as the call that follows it.
      if (this.reply?.id === '' && this.reply.calls.length === 0) this.reply.id = replyId;
      this.replying(replyId).calls.push(call);
    }
    timeline.spend('toolCalls', 1);
    this.subagents.noteCall(id, call, timeline.subagent);
    this.pairing.add(id, call);
    const early = this.pairing.takeEarly(id);
    if (early) this.result(id, early);
    return call;
  }

  /** False if it belongs to no call, past or to come. */
  result(id: string, outcome: Outcome): boolean {
    const call = this.pairing.take(id);
    if (!call) return this.pairing.keepEarly(id, outcome, this.line);
    this.flush();
    this.subagents.noteResult(call);
    this.answers.record(id, call, outcome);
    return true;
  }

  /** The call never ran, whatever its result says. The file may tell so before that result or after it. */
  refuse(id: string, output = ''): void {
    if (!this.result(id, { output, status: 'denied' })) this.answers.deny(id);
  }

  /** More is known of a background command. Between turns, its outcome waits for the next one. */
  update(handle: string, update: Update): void {
    if (!this.answers.update(handle, update) || !this.inTurn) return;
    this.flush();
    this.answers.deliver();
  }

  notice(kind: EventOf<'notice_logged'>['kind'], text = ''): void {
    // Between turns it belongs to the one that has ended.
    if (this.timeline.turn === 0) this.startTurn(null);
    if (kind === 'compacted' && this.reply && !this.busy && !this.reply.interim) this.endTurn('finished');
    if (kind !== 'error') this.flush();
    const { timeline } = this;
    const state = timeline.subagent && timeline.request === 0 ? 'queued' : timeline.state;
    timeline.emit(state, 'harness', { type: 'notice_logged', kind, text });
  }

  spend({ input, cached, output }: TokenCount): void {
    if (input + output === 0) return;
    const sum = this.tokens ?? NO_TOKENS;
    this.tokens = { input: sum.input + input, cached: sum.cached + cached, output: sum.output + output };
    this.timeline.spend('tokens', input + output);
  }

  endTurn(how: StopReason, detail = ''): void {
    if (!this.inTurn) return;
    const { timeline } = this;
    const text = this.reply?.texts.at(-1)?.trim() ?? '';
    const unfinished =
      this.reply?.interim || (how === 'unknown' && ANNOUNCES_MORE_WORK.test(text.slice(-300)));
    this.flush((how === 'finished' || how === 'unknown') && !unfinished && !timeline.delegated);
    this.delegate(null);
    const state = how === 'interrupted' ? 'cancelled' : how === 'failed' ? 'failed' : 'finalizing';
    if (timeline.last?.type === 'final_proposed') timeline.infer('verifying');
    if (state !== 'finalizing') timeline.infer('finalizing');
    timeline.emit(state, how === 'interrupted' ? 'user' : 'harness', { type: 'turn_stopped', how, detail });
    this.inTurn = false;
  }

  finish(): TurnEvent[] {
    this.endTurn('unknown');
    this.answers.finish();
    return this.timeline.finish();
  }

  private replying(id: string): Reply {
    if (!this.inTurn) this.startTurn(null);
    if (this.reply && this.reply.id !== id) this.flush();
    return (this.reply ??= { id, texts: [], reasoning: [], calls: [], interim: false });
  }

  private flush(isFinal = false): void {
    if (!this.reply) return;
    const { id, texts, reasoning, calls } = this.reply;
    this.reply = null;
    this.timeline.request += 1;
    this.timeline.infer('building_context');
    const speak = (kind: 'reasoning' | 'commentary', parts: readonly string[]): void => {
      if (parts.length > 0)
        this.timeline.emit('sampling', 'model', { type: 'model_spoke', kind, text: parts.join('\n\n') });
    };
    speak('reasoning', reasoning);
    const common = { step: null, tokens: NO_TOKENS };
    if (calls.length > 0) {
      this.lastAsked.set(this.timeline.subagent, { id, calls });
      return void this.timeline.emit('sampling', 'model', {
        type: 'calls_requested',
        ...common,
        say: texts.join('\n\n') || null,
        calls,
      });
    }
    // Without an id, several texts in a row are separate messages, and only the last is the report.
    const report = !isFinal ? [] : texts.splice(id === '' ? -1 : 0);
    speak('commentary', texts);
    if (report.length === 0) return;
    const text = report.join('\n\n');
    const claim = claimsSuccess(text) ? 'success' : 'unstated';
    this.timeline.emit('sampling', 'model', {
      type: 'final_proposed',
      ...common,
      say: null,
      message: { text, fields: {} },
      claim,
    });
  }
}
