import fc from 'fast-check';
import { expect, it } from 'vitest';
import { callStories } from '../analysis/calls.ts';
import { filesOf } from '../analysis/files.ts';
import { handoffOf } from '../analysis/handoff.ts';
import { ledgerOf } from '../analysis/ledger.ts';
import { modelViewOf } from '../analysis/model-view.ts';
import { runPlan } from '../runs/run.ts';
import { readThread, writeThread } from '../runs/saved-thread.ts';
import { scriptedModel } from '../runs/scripted-model.ts';
import { scriptedPerson } from '../runs/scripted-person.ts';
import { createWorkspace } from '../workspace/workspace.ts';
import { tokensOf } from './context/items.ts';
import { drive, type PersonPort } from './driver.ts';
import type { TurnEvent } from './events.ts';
import { newSession } from './lifetimes.ts';
import { submit } from './submit.ts';
import { ACTIVE_STATES, isEnding, TRANSITIONS } from './states.ts';
import { runs } from './testing/fuzz.ts';
import { aCase, setUp } from './testing/random-runs.ts';

const RUNS = runs();
const TIMEOUT = 600_000;

function assertTransitions(events: TurnEvent[]) {
  const moves = events.slice(1).map(({ state }, at) => [events[at]!.state, state] as const);
  expect(moves.filter(([from, to]) => from !== to && !TRANSITIONS[from].includes(to))).toEqual([]);
  expect(events.filter(({ state }) => isEnding(state)).map(({ turn }) => turn)).toEqual([1, 2]);
  for (const end of events.filter((event) => event.type === 'turn_ended')) {
    expect(events.findLast(({ turn }) => turn === end.turn)).toBe(end);
    expect(handoffOf(events, end) === null).toBe(end.ending === 'completed');
    const needs = handoffOf(events, end)?.needs;
    expect(Boolean(needs?.next ?? needs?.asked)).toBe(end.ending !== 'completed');
  }
}

function assertResults(events: TurnEvent[]) {
  const stories = [...callStories(events).values()];
  const recorded = events.flatMap((event) => (event.type === 'result_recorded' ? [event.callId] : []));
  expect(recorded).toEqual(stories.filter(({ dropped }) => !dropped).map(({ call }) => call.id));
  for (const { result, changes, attempts } of stories) {
    if (/invalid|forbidden|denied/.test(result?.status ?? '')) expect(attempts).toEqual([]);
    if (/timeout|aborted/.test(result?.status ?? '')) expect(changes).toEqual([]);
  }
}

function assertRequests(events: TurnEvent[]) {
  for (const request of events.filter((event) => event.type === 'context_built')) {
    const { items } = modelViewOf(events.slice(0, request.seq + 1));
    const ids = (kind: string) => items.filter((item) => item.kind === kind).map(({ callId }) => callId);
    expect(tokensOf(items)).toBe(request.tokens);
    expect(ids('result')).toEqual(expect.arrayContaining(ids('call')));
  }
  const last = events.findLast((event) => event.type === 'context_built');
  const earlier = events.slice(0, (last?.seq ?? -1) + 1);
  const said = earlier.flatMap((event) =>
    event.type === 'input_submitted' || event.type === 'input_queued' ? [event.text] : [],
  );
  const inHistory = modelViewOf(earlier).items.filter(({ kind }) => kind === 'user');
  expect(inHistory.map(({ text }) => text)).toEqual(said);
}

function assertBudgets(events: TurnEvent[]) {
  for (const { budgets, turn } of events.filter((event) => event.type === 'turn_started')) {
    for (const event of events.filter((other) => other.turn === turn)) {
      expect(event.usage.toolCalls).toBeLessThanOrEqual(budgets.toolCalls);
      expect(event.usage.risk).toBeLessThanOrEqual(budgets.risk);
      if (event.type !== 'tool_started') continue;
      expect(
        (['time', 'tokens', 'cost'] as const).filter((meter) => event.usage[meter] >= budgets[meter]),
      ).toEqual([]);
    }
  }
}

function assertLoop(events: TurnEvent[]) {
  for (const { turn, seq, policy } of events.filter((event) => event.type === 'loop_started')) {
    const own = events.slice(seq).filter((event) => event.turn === turn);
    let opened: TurnEvent | null = null;
    for (const event of own) {
      if (event.type === 'window_opened') opened = event;
      if (event.type === 'tool_finished' && !opened) expect(event.changes).toEqual([]);
      if (event.type !== 'round_validated') continue;
      const edited = events.slice(opened.seq, event.seq).some(({ type }) => type === 'file_edited');
      if (event.rolledBack && !edited) expect(events[event.seq + 1]!.version).toBe(opened.version);
      if (!event.rolledBack) expect(event.outside).toEqual([]);
      opened = null;
    }
    const windows = own.filter(({ type }) => type === 'window_opened');
    expect(windows.length).toBeLessThanOrEqual(events[seq - 1].budgets.rounds);
    const end = own.at(-1)!;
    const { findings } = ledgerOf(events.slice(0, end.seq + 1))!;
    const blocking = findings.filter(
      ({ status, priority }) => /open|merged|unproven/.test(status) && policy.mustClear.includes(priority),
    );
    if (end.state === 'completed') expect(blocking).toEqual([]);
  }
}

it(
  'keeps the rules of a run, whatever the model and the people do',
  async () => {
    const interruptedIn = new Set<string>();
    const seen = new Set<string>();
    const property = fc.asyncProperty(aCase, async (given) => {
      const { plan, interventions } = await setUp(given);
      const run = await runPlan(plan, { interventions });
      const { events } = run;
      assertTransitions(events);
      assertResults(events);
      assertRequests(events);
      assertBudgets(events);
      assertLoop(events);
      for (const { type } of events) seen.add(type);
      // No file changes but by a change that an event reports.
      const logged = filesOf(events, plan.files).filter(({ after }) => after !== null);
      expect(Object.fromEntries(logged.map(({ path, after }) => [path, after]))).toEqual(run.files());
      for (const { type, state } of events) if (type === 'interrupt_requested') interruptedIn.add(state);
    });
    await fc.assert(property, runs(5));
    expect([...seen]).toEqual(
      expect.arrayContaining(['rolled_back', 'confirmation_answered', 'file_edited', 'seat_changed']),
    );
    // A turn has left `queued` by the time that its first event can be answered.
    expect(ACTIVE_STATES.filter((state) => !interruptedIn.has(state))).toEqual(['queued']);
  },
  TIMEOUT,
);

it(
  'gives the same events on a replay, and when the thread is saved and resumed',
  async () => {
    const property = fc.asyncProperty(aCase, async (given) => {
      const { plan, interventions } = await setUp(given);
      const whole = JSON.stringify((await runPlan(plan, { interventions })).events);
      expect(JSON.stringify((await runPlan(plan, { interventions })).events)).toBe(whole);
      const first = await runPlan(plan, { interventions, turns: 1 });
      const thread = readThread(writeThread(first.save('demo')));
      const second = await runPlan(plan, { interventions, from: { thread, fork: false } });
      expect([...first.events, ...second.events]).toEqual(JSON.parse(whole));
    });
    await fc.assert(property, RUNS);
  },
  TIMEOUT,
);

function freeze(value: unknown) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
}

it(
  'never alters a harness that it has handed out',
  async () => {
    const property = fc.asyncProperty(aCase, async (given) => {
      const { plan, interventions } = await setUp(given);
      const [turn] = plan.turns;
      const workspace = createWorkspace(plan);
      const memory = { approvals: 0, reviews: 0, done: [] };
      const scripted = scriptedPerson(plan, {
        seat: { taken: false, move: null },
        memory,
        interventions,
        attended: false,
        workspace: () => workspace,
        onEvent: freeze,
      });
      // The driver shows the person every state before it reduces it, and writing to a frozen one throws.
      const person: PersonPort = {
        ...scripted,
        interject: (harness) => (freeze(harness), scripted.interject(harness)),
      };
      const start = submit(newSession({ ...plan, snapshot: workspace.initial }), turn);
      const end = await drive(start, { model: scriptedModel(turn.model, null), person, workspace });
      expect(isEnding(end.state)).toBe(true);
    });
    await fc.assert(property, RUNS);
  },
  TIMEOUT,
);
