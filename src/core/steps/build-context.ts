/** `building_context`: the history becomes the next request. */
import { droppedByCompaction, tokensOf } from '../context/items.ts';
import { toolList } from '../context/prompts.ts';
import { blankStep, type Turn } from '../lifetimes.ts';
import type { RequestContext } from '../protocol.ts';
import { harnessToolsOf } from '../tools/calls.ts';
import { connect, payForRequest } from './ask-model.ts';
import { addIfChanged, addUserMessage } from './history.ts';
import { emit, newItem } from './turn-state.ts';
import { ask, enter, type Steps } from './waiting.ts';

export function* buildContext(turn: Turn): Steps<RequestContext> {
  const { session, work } = turn;
  work.request++;
  yield* enter(turn, 'building_context');
  if (tokensOf(session.history) > turn.settings.contextWindow) yield* compact(turn);

  const inputs = session.pendingInput;
  addIfChanged(turn, 'tools', toolList(session.tools, harnessToolsOf(turn)));
  for (const text of inputs) addUserMessage(turn, text);
  session.pendingInput = [];
  if (turn.client?.account !== session.account) connect(turn);

  const { history, tools, cached } = session;
  const added = history.slice(session.read);
  const tokens = tokensOf(history);
  const cachedTokens = tokens - tokensOf(history.slice(cached));
  turn.step = { ...blankStep(), tools, added, tokens, cachedTokens };
  session.read = session.cached = history.length;
  emit(turn, 'harness', {
    type: 'context_built',
    added,
    items: history.length,
    tokens,
    cachedItems: cached,
    cachedTokens,
    inputs: inputs.length,
    tools: [...harnessToolsOf(turn), ...tools].map(({ name }) => name),
    connection: session.counts.connections,
  });
  return { number: work.request, items: history, added };
}

/** Replaces earlier work with a summary. Only what the model has read can go, so no result is lost unread. */
function* compact(turn: Turn): Steps {
  const { session } = turn;
  const { history, cached } = session;
  const [read, unread] = [history.slice(0, session.read), history.slice(session.read)];
  const dropped = droppedByCompaction(read);
  if (dropped.length === 0) return;

  // The summary is itself a request, and is paid for.
  const { text } = yield* ask(turn, { kind: 'summary', dropped });
  const summary = newItem(turn, { kind: 'summary', text });
  const cachedTokens = tokensOf(history.slice(0, cached));
  payForRequest(turn, { input: tokensOf(read), cached: cachedTokens, output: summary.tokens });

  const gone = new Set(dropped);
  const kept = read.filter((item) => !gone.has(item));
  const firstGap = history.findIndex((item) => gone.has(item));
  session.history = [...kept, summary, ...unread];
  session.read = kept.length;
  session.cached = Math.min(cached, firstGap);
  emit(turn, 'harness', {
    type: 'history_compacted',
    dropped: dropped.map(({ id }) => id),
    tokensBefore: tokensOf(history),
    tokensAfter: tokensOf(session.history),
  });
}
