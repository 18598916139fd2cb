/** `sampling`: one request goes to the model, and one reply comes back. */
import { priceOf, REQUEST_TIME, type TokenCount } from '../config/budgets.ts';
import { tokensOf, type NewItem } from '../context/items.ts';
import { finalMessage } from '../context/prompts.ts';
import type { Actor } from '../events.ts';
import type { Turn } from '../lifetimes.ts';
import type { Stop } from '../policy/stop-rules.ts';
import type { CallsReply, FinalReply, ReplyForm, RequestContext } from '../protocol.ts';
import { identityOf } from '../tools/call-identity.ts';
import { harnessToolsOf, type Call } from '../tools/calls.ts';
import { prepareCall } from '../tools/prepare-call.ts';
import { stopAt } from './stopping.ts';
import { addToHistory, count, emit, spend } from './turn-state.ts';
import { ask, enter, pause, type Steps } from './waiting.ts';

const FIRST_BACKOFF = 200;

export type Reply = { kind: 'calls'; calls: Call[] } | FinalReply | { kind: 'lost'; stop: Stop };

export function* askModel(turn: Turn, request: RequestContext): Steps<Reply> {
  const { step } = turn;
  yield* enter(turn, 'sampling');
  while (true) {
    const { attempt, received } = step;
    const { reply } = yield* ask(turn, {
      kind: 'reply',
      request: { ...request, form: replyFormOf(turn), attempt, received, ...turn.origin },
    });
    if (reply.kind === 'final' || (reply.kind === 'calls' && reply.calls.length > 0))
      return receive(turn, reply);

    if (reply.kind === 'partial') {
      // Half a command is not a command: nothing is parsed until the reply is whole.
      step.received = reply.received;
      emit(turn, 'model', { type: 'stream_advanced', received: reply.received });
    } else {
      // A reply with nothing in it is treated as a broken one.
      const stop = retryOrStop(turn, reply.kind === 'calls' ? '' : reply.received);
      if (stop) return { kind: 'lost', stop };
    }
    yield* pause(turn);
  }
}

function replyFormOf(turn: Turn): ReplyForm {
  const { step, contract, repair } = turn;
  return {
    harnessTools: harnessToolsOf(turn),
    tools: step.tools,
    report: contract.report,
    protectsTests: contract.protect === null,
    findings: repair !== null,
  };
}

function retryOrStop(turn: Turn, received: string): Stop | null {
  const { step } = turn;
  const { attempt } = step;
  const stop = stopAt(turn, 'stream_broke', { attempt });
  const backoff = FIRST_BACKOFF * 2 ** (attempt - 1);
  emit(turn, 'harness', { type: 'stream_broke', received, attempt, retryIn: stop ? null : backoff });
  if (stop) return stop;

  spend(turn, { time: backoff });
  connect(turn);
  step.attempt++;
  step.received = '';
  return null;
}

export function connect(turn: Turn): void {
  turn.client = { connection: count(turn, 'connections'), account: turn.session.account };
}

/** Puts a whole reply into the history and the log. */
export function receive(turn: Turn, reply: CallsReply | FinalReply): Reply {
  return reply.kind === 'final' ? receiveFinal(turn, reply) : receiveCalls(turn, reply);
}

const authorOf = ({ step }: Turn): Actor => (step.byCode ? 'workflow' : 'model');

function addReplyItem(turn: Turn, item: NewItem): void {
  addToHistory(turn, turn.step.byCode ? { ...item, byCode: true } : item);
}

function receiveCalls(turn: Turn, { step: name, say, calls: requested }: CallsReply): Reply {
  const { step, work } = turn;
  const calls = requested.map((call) =>
    prepareCall(`call_${count(turn, 'calls')}`, call, step.tools, harnessToolsOf(turn)),
  );
  const firsts = new Map<string, Call>();
  for (const call of calls) {
    const first = firsts.get(identityOf(call));
    if (first) step.duplicates = [...step.duplicates, { callId: call.id, duplicateOf: first.id }];
    else firsts.set(identityOf(call), call);
  }
  const distinct = [...firsts.values()];
  work.open = distinct.map((call) => ({ call, outcome: null }));
  work.overlapStart = null;
  step.name = name;

  if (say !== null) addReplyItem(turn, { kind: 'message', text: say });
  for (const { id, tool, args } of distinct)
    addReplyItem(turn, { kind: 'call', callId: id, text: `${tool} ${args}` });
  emit(turn, authorOf(turn), { type: 'calls_requested', step: name, say, calls, tokens: payForReply(turn) });
  return { kind: 'calls', calls: distinct };
}

function receiveFinal(turn: Turn, reply: FinalReply): Reply {
  const { step: name, say, message } = reply;
  turn.step.name = name;
  if (say !== null) addReplyItem(turn, { kind: 'message', text: say });
  addReplyItem(turn, { kind: 'message', text: finalMessage(message) });
  const claim = turn.phase.claimOf(message);
  emit(turn, authorOf(turn), {
    type: 'final_proposed',
    step: name,
    say,
    message,
    claim,
    tokens: payForReply(turn),
  });
  return reply;
}

function payForReply(turn: Turn): TokenCount {
  const { step, session } = turn;
  if (step.byCode) return { input: 0, cached: 0, output: 0 };
  const output = tokensOf(session.history.slice(session.read));
  return payForRequest(turn, { input: step.tokens, cached: step.cachedTokens, output });
}

export function payForRequest(turn: Turn, tokens: TokenCount): TokenCount {
  spend(turn, { time: REQUEST_TIME, tokens: tokens.input + tokens.output, cost: priceOf(tokens) });
  return tokens;
}
