/** `building_context` and `sampling`: one request goes to the model, and one reply comes back. */
import { priceOf, REQUEST_TIME, type TokenCount } from '../config/budgets.ts';
import { identityOf } from '../tools/call-identity.ts';
import { BUILT_IN_TOOLS, prepareCall, type Call } from '../tools/calls.ts';
import { droppedByCompaction, tokensOf, type ContextItem } from '../context/items.ts';
import { claimOf } from '../policy/contract.ts';
import { close, count, emit, goTo, newItem, remember, spend, type Draft } from '../harness.ts';
import type { OpenCall } from '../lifetimes.ts';
import * as prompts from '../context/prompts.ts';
import type { ModelReply } from '../protocol.ts';
import type { Text } from '../text.ts';
import { hear, tellIfChanged } from './start.ts';

const STREAM_RETRIES = 5;
const FIRST_BACKOFF = 200;

/** Only what the model has read can go: a result is always carried by the next request. */
const compactable = ({ session }: Draft): ContextItem[] =>
  droppedByCompaction(session.history.slice(0, session.read));

export function buildContext(h: Draft): void {
  const dropped = tokensOf(h.session.history) > h.turn.settings.contextWindow ? compactable(h) : [];
  if (dropped.length > 0) h.need = { kind: 'summary', dropped };
  else assemble(h);
}

export function compact(h: Draft, text: Text): void {
  const { session } = h;
  const { history, read } = session;
  const dropped = new Set(compactable(h));
  const kept = history.slice(0, read).filter((item) => !dropped.has(item));
  const summary = newItem(h, { kind: 'summary', text });

  // The summary is itself a request, and is paid for.
  const input = tokensOf(history.slice(0, read));
  pay(h, { input, cached: tokensOf(history.slice(0, session.cached)), output: summary.tokens });
  session.history = [...kept, summary, ...history.slice(read)];
  session.read = kept.length;
  session.cached = Math.min(
    session.cached,
    history.findIndex((item) => dropped.has(item)),
  );
  emit(h, 'harness', {
    type: 'history_compacted',
    dropped: [...dropped].map(({ id }) => id),
    tokensBefore: tokensOf(history),
    tokensAfter: tokensOf(session.history),
  });
  assemble(h);
}

function assemble(h: Draft): void {
  const { session } = h;
  const inputs = session.pendingInput;
  tellIfChanged(h, 'tools', prompts.toolList(session.tools));
  for (const text of inputs) hear(h, text);
  session.pendingInput = [];
  if (h.client?.account !== session.account) connect(h);

  const { history, tools, cached } = session;
  const added = history.slice(session.read);
  const tokens = tokensOf(history);
  const cachedTokens = tokensOf(history.slice(0, cached));
  h.step = { tools, added, tokens, cachedTokens, attempt: 1, received: '', name: null, duplicates: [] };
  session.read = session.cached = history.length;
  emit(h, 'harness', {
    type: 'context_built',
    added,
    items: history.length,
    tokens,
    cachedItems: cached,
    cachedTokens,
    inputs: inputs.length,
    tools: [...BUILT_IN_TOOLS, ...tools].map(({ name }) => name),
    connection: session.counts.connections,
  });
  goTo(h, 'sampling');
}

function connect(h: Draft): void {
  h.client = { connection: count(h, 'connections'), account: h.session.account };
}

export function sample(h: Draft): void {
  const { added, attempt, received } = h.step;
  h.need = {
    kind: 'reply',
    request: { number: h.work.request, items: h.session.history, added, attempt, received },
  };
}

export function receive(h: Draft, reply: ModelReply): void {
  if (reply.kind === 'calls') return receiveCalls(h, reply);
  if (reply.kind === 'final') return receiveFinal(h, reply);
  if (reply.kind === 'broken') return retryStream(h, reply.received);
  // Half a command is not a command: nothing is parsed until the reply is whole.
  h.step.received = reply.received;
  emit(h, 'model', { type: 'stream_advanced', received: reply.received });
}

function retryStream(h: Draft, received: string): void {
  const { attempt } = h.step;
  const retryIn = attempt > STREAM_RETRIES ? null : FIRST_BACKOFF * 2 ** (attempt - 1);
  emit(h, 'harness', { type: 'stream_broke', received, attempt, retryIn });
  if (retryIn === null)
    return close(h, { turn: 'failed', stop: { reason: 'model_error', rule: 'stream', times: attempt } });
  spend(h, { time: retryIn });
  connect(h);
  h.step.attempt++;
  h.step.received = '';
}

function receiveCalls(h: Draft, { step, say, calls: requested }: ModelReply & { kind: 'calls' }): void {
  if (requested.length === 0) return retryStream(h, '');
  const calls = requested.map((call) => prepareCall(`call_${count(h, 'calls')}`, call, h.step.tools));
  const firsts = new Map<string, Call>();
  for (const call of calls) {
    const first = firsts.get(identityOf(call));
    if (first) h.step.duplicates = [...h.step.duplicates, { callId: call.id, duplicateOf: first.id }];
    else firsts.set(identityOf(call), call);
  }
  h.work.open = [...firsts.values()].map((call) => openCall(h, call));
  h.work.overlapStart = null;

  if (say !== null) remember(h, { kind: 'message', text: say });
  for (const { id, tool, args } of firsts.values())
    remember(h, { kind: 'call', callId: id, text: `${tool} ${args}` });
  emit(h, 'model', { type: 'calls_requested', step, say, calls, tokens: payForReply(h, step) });
  goTo(h, 'parsing');
}

function openCall({ step, session }: Draft, call: Call): OpenCall {
  return {
    call,
    tool: step.tools.find(({ name }) => name === call.tool) ?? null,
    before: session.snapshot.version,
    decision: null,
    grants: [],
    rationale: null,
    attempts: 0,
    startedAt: 0,
    result: null,
    slept: false,
    printed: [],
    tests: null,
  };
}

function receiveFinal(h: Draft, { step, say, message, revisable }: ModelReply & { kind: 'final' }): void {
  if (say !== null) remember(h, { kind: 'message', text: say });
  remember(h, { kind: 'message', text: prompts.finalMessage(message) });
  h.work.candidate = { message, revisable };
  const tokens = payForReply(h, step);
  const { loop } = h.work;
  const claim =
    loop && claimOf(message) === 'success' ? (loop.window ? 'repair' : 'review') : claimOf(message);
  emit(h, 'model', { type: 'final_proposed', step, say, message, claim, tokens });
  goTo(h, 'verifying');
}

function payForReply(h: Draft, name: string | null): TokenCount {
  const { history, read } = h.session;
  h.step.name = name;
  return pay(h, { input: h.step.tokens, cached: h.step.cachedTokens, output: tokensOf(history.slice(read)) });
}

function pay(h: Draft, tokens: TokenCount): TokenCount {
  spend(h, { time: REQUEST_TIME, tokens: tokens.input + tokens.output, cost: priceOf(tokens) });
  return tokens;
}
