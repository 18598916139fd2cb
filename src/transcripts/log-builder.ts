/** Importers say what a file holds, in order. This turns that into our events, and infers the states between. */
import { claimsSuccess } from '../analysis/warnings/claims.ts';
import { NOTHING_SPENT, type TokenCount, type Usage } from '../core/budgets.ts';
import type { Call } from '../core/calls.ts';
import type { Actor, EventOf, Happening, TurnEvent } from '../core/events.ts';
import type { State } from '../core/states.ts';
import type { Edit } from './edits/edit.ts';
import { FileTracker } from './edits/file-tracker.ts';
import { editsIn } from './edits/in-tools.ts';
import { resultOf, type Outcome } from './results.ts';
import { callOf } from './tools.ts';

export type How = EventOf<'turn_stopped'>['how'];

/** One answer of the model, until something shows that it is whole. */
interface Reply {
  id: string;
  texts: string[];
  reasoning: string[];
  calls: Call[];
  /** The file says that it is not the last word. */
  interim: boolean;
}

const NO_TOKENS: TokenCount = { input: 0, cached: 0, output: 0 };
const UNSEEN_ITEM = { id: 0, kind: 'result', text: '', tokens: 0 } as const;
const NOTHING: never[] = [];
/** Words that announce more work, where a file stops without saying that the turn did. */
const GOES_ON = /(?:[:：]|\b(?:let me|I['’]ll|I will) (?!know)[^.!?\n]*\.?)$/i;

export class LogBuilder {
  readonly events: TurnEvent[] = [];
  /** `null` for as long as the file has recorded none. */
  tokens: TokenCount | null = null;
  cost: number | null = null;
  /** Set by the importer for the record at hand. */
  now: number | null = null;

  private readonly files = new FileTracker();
  private readonly unanswered = new Map<string, Call[]>();
  private reply: Reply | null = null;
  private lastAsked: { id: string; calls: Call[] } | null = null;
  private place = { turn: 0, request: 0, open: false, delegated: false };
  private usage: Usage = NOTHING_SPENT;
  private began: { thread: number | null; turn: number | null } = { thread: null, turn: null };
  private calls = 0;

  get inTurn(): boolean {
    return this.place.open;
  }

  /** Whether the model is in the middle of its work, so that a message joins this turn. */
  get busy(): boolean {
    const last = this.reply ? this.reply.calls.length > 0 : this.events.at(-1)?.state === 'checking_progress';
    return this.place.open && last;
  }

  /** `text` is `null` where the file leaves the prompt out. */
  startTurn(text: string | null): void {
    this.endTurn(this.reply?.texts.length && !this.busy && text !== null ? 'finished' : 'unknown');
    this.place = { turn: this.place.turn + 1, request: 0, open: true, delegated: false };
    this.usage = NOTHING_SPENT;
    this.began = { thread: this.began.thread ?? this.now, turn: this.now };
    if (text === null) this.infer('queued');
    else
      this.emit('queued', 'user', {
        type: 'input_submitted',
        text,
        thread: '',
        from: null,
        forkedFrom: null,
      });
    this.infer('starting');
  }

  steer(text: string): void {
    if (!this.place.open) return this.startTurn(text);
    this.flush();
    this.emit(this.state, 'user', { type: 'input_queued', text });
  }

  delegate(delegated: boolean): void {
    if (delegated === this.place.delegated) return;
    this.flush();
    this.place.delegated = delegated;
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
    const call = callOf(`call_${++this.calls}`, tool || 'tool', input);
    // A reply's later calls may be logged after the results of its first.
    if (!this.reply && this.place.open && replyId !== '' && this.lastAsked?.id === replyId)
      this.lastAsked.calls.push(call);
    else this.replying(replyId).calls.push(call);
    this.usage = { ...this.usage, toolCalls: this.usage.toolCalls + 1 };
    const waiting = this.unanswered.get(id);
    if (waiting) waiting.push(call);
    else this.unanswered.set(id, [call]);
    return call;
  }

  /** The nearest call of that id that has no result yet. */
  awaiting(id: string): Call | undefined {
    return this.unanswered.get(id)?.at(-1);
  }

  /** False if no call waits for it. `edits` are for a record that knows better than the call's arguments. */
  result(id: string, outcome: Outcome, known: { edits?: Edit[]; revealed?: Edit[] } = {}): boolean {
    const call = this.unanswered.get(id)?.pop();
    if (!call) return false;
    if (!this.awaiting(id)) this.unanswered.delete(id);
    this.flush();
    const result = resultOf(outcome);
    const { status } = result;
    // A command that fails may well have made its edit first. An editor that fails has not.
    const took =
      status === 'ok' || status === 'unknown' || (status === 'error' && call.action.kind === 'shell');
    const changes = took
      ? [...this.files.apply(known.edits ?? editsIn(call)), ...this.files.reveal(known.revealed ?? [])]
      : NOTHING;
    this.infer('parsing');
    if (status !== 'invalid') this.infer('checking_permission');
    if (status !== 'invalid' && status !== 'denied' && status !== 'forbidden') {
      const untold = { duration: 0, timedOut: null, risk: 0, testRuns: NOTHING, willRetry: false };
      this.emit('executing', 'tool', { type: 'tool_finished', callId: call.id, result, changes, ...untold });
    }
    this.emit('recording', 'harness', {
      type: 'result_recorded',
      callId: call.id,
      result,
      item: UNSEEN_ITEM,
    });
    this.infer('checking_progress');
    return true;
  }

  notice(kind: EventOf<'notice_logged'>['kind'], text = ''): void {
    // Between turns it belongs to the one that has ended.
    if (this.place.turn === 0) this.startTurn(null);
    if (kind === 'compacted' && this.reply && !this.busy && !this.reply.interim) this.endTurn('finished');
    if (kind !== 'error') this.flush();
    this.emit(this.state, 'harness', { type: 'notice_logged', kind, text });
  }

  spend({ input, cached, output }: TokenCount): void {
    if (input + output === 0) return;
    const sum = this.tokens ?? NO_TOKENS;
    this.tokens = { input: sum.input + input, cached: sum.cached + cached, output: sum.output + output };
    this.usage = { ...this.usage, tokens: Math.max(0, this.usage.tokens + input + output) };
  }

  endTurn(how: How, detail = ''): void {
    if (!this.place.open) return;
    const text = this.reply?.texts.at(-1)?.trim() ?? '';
    const unfinished = this.reply?.interim || (how === 'unknown' && GOES_ON.test(text.slice(-300)));
    this.flush((how === 'finished' || how === 'unknown') && !unfinished && !this.place.delegated);
    this.place.delegated = false;
    const state = how === 'interrupted' ? 'cancelled' : how === 'failed' ? 'failed' : 'finalizing';
    if (this.events.at(-1)?.type === 'final_proposed') this.infer('verifying');
    if (state !== 'finalizing') this.infer('finalizing');
    this.emit(state, how === 'interrupted' ? 'user' : 'harness', { type: 'turn_stopped', how, detail });
    this.place.open = false;
  }

  private get state(): State {
    return this.events.at(-1)?.state ?? 'queued';
  }

  private replying(id: string): Reply {
    if (!this.place.open) this.startTurn(null);
    if (this.reply && this.reply.id !== id) this.flush();
    return (this.reply ??= { id, texts: [], reasoning: [], calls: [], interim: false });
  }

  private flush(isFinal = false): void {
    if (!this.reply) return;
    const { id, texts, reasoning, calls } = this.reply;
    this.reply = null;
    this.place.request += 1;
    this.infer('building_context');
    const speak = (kind: 'reasoning' | 'commentary', parts: readonly string[]): void => {
      if (parts.length > 0)
        this.emit('sampling', 'model', { type: 'model_spoke', kind, text: parts.join('\n\n') });
    };
    speak('reasoning', reasoning);
    const common = { step: null, tokens: NO_TOKENS };
    if (calls.length > 0) {
      this.lastAsked = { id, calls };
      return this.emit('sampling', 'model', {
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
    this.emit('sampling', 'model', {
      type: 'final_proposed',
      ...common,
      say: null,
      message: { text, fields: {} },
      claim,
    });
  }

  private infer(state: State): void {
    this.emit(state, 'harness', { type: 'state_inferred' });
  }

  private emit(state: State, actor: Actor, happening: Happening): void {
    const { turn, request, delegated } = this.place;
    const since = (start: number | null): number => Math.max(0, (this.now ?? 0) - (start ?? this.now ?? 0));
    const time = since(this.began.turn);
    if (time !== this.usage.time) this.usage = { ...this.usage, time };
    const stamp = { seq: this.events.length, at: since(this.began.thread), turn, request, state, actor };
    const event: TurnEvent = { ...stamp, version: this.files.version, usage: this.usage, ...happening };
    if (delegated) event.delegated = true;
    this.events.push(event);
  }
}
