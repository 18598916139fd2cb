import fc from 'fast-check';
import { expect, it } from 'vitest';
import { callStories } from '../analysis/calls.ts';
import { eventsOf, childrenOf, endsTask, isMain } from '../analysis/children.ts';
import { filesOf } from '../analysis/files.ts';
import { handoffOf } from '../analysis/handoff.ts';
import { ledgerOf } from '../analysis/ledger.ts';
import { modelViewOf } from '../analysis/model-view.ts';
import {
  eventsWithStacks,
  expectLitLines,
  ONLY_IN_RANDOM_RUNS,
  traceEachFrameOnce,
} from '../app/player/code/testing/real-stacks.ts';
import { openingOf } from '../runs/opening.ts';
import { runPlan } from '../runs/run.ts';
import { readThread, writeThread } from '../runs/saved-thread.ts';
import { castOf } from '../runs/cast.ts';
import { scriptedPerson } from '../runs/scripted-person.ts';
import { rememberingWorkspaces } from '../workspace/remembering.ts';
import { createWorkspace } from '../workspace/workspace.ts';
import { METERS } from './config/budgets.ts';
import { BUDGETS } from './config/table.ts';
import { tokensOf } from './context/items.ts';
import { drive, type PersonPort } from './driver.ts';
import type { TurnEvent } from './events.ts';
import { newSession } from './lifetimes.ts';
import { sandboxOf } from './policy/access.ts';
import { DEEPEST_CHILD } from './policy/permissions.ts';
import { submit } from './submit.ts';
import { ACTIVE_STATES, isEnding, TRANSITIONS } from './states.ts';
import { runs } from './testing/fuzz.ts';
import { aCase, setUp } from './testing/random-runs.ts';

const RUNS = runs();
const TIMEOUT = 600_000;

/** The main agent's events, and then those of each subagent. */
const byAgent = (events: TurnEvent[]) => [
  events.filter(isMain),
  ...[...childrenOf(events).values()].map((child) => child.events),
];

function assertTransitions(events: TurnEvent[]) {
  for (const own of byAgent(events)) {
    const moves = own.slice(1).map(({ state }, at) => [own[at]!.state, state] as const);
    expect(moves.filter(([from, to]) => from !== to && !TRANSITIONS[from].includes(to))).toEqual([]);
    const ended = own.filter(({ state }) => isEnding(state)).map(({ turn }) => turn);
    expect(ended).toEqual(isMain(own[0]!) ? [1, 2] : [own[0]!.turn]);
  }
  for (const end of events.filter(endsTask)) {
    expect(events.findLast(({ turn }) => turn === end.turn)).toBe(end);
    expect(handoffOf(events, end) === null).toBe(end.ending === 'completed');
    const needs = handoffOf(events, end)?.needs;
    expect(Boolean(needs?.next ?? needs?.asked)).toBe(end.ending !== 'completed');
  }
}

function assertResults(events: TurnEvent[]) {
  const stories = [...callStories(events).values()];
  for (const own of byAgent(events)) {
    const recorded = own.flatMap((event) => (event.type === 'result_recorded' ? [event.callId] : []));
    const asked = stories.filter(({ dropped, requested }) => !dropped && own.includes(requested));
    expect(recorded).toEqual(asked.map(({ call }) => call.id));
  }
  for (const { result, changes, attempts } of stories) {
    if (/invalid|forbidden|denied/.test(result?.status ?? '')) expect(attempts).toEqual([]);
    if (/timeout|aborted/.test(result?.status ?? '')) expect(changes).toEqual([]);
  }
}

/** Whether a hook kept a turn's task from the model. */
const isRefused = ({ turn }: TurnEvent, events: TurnEvent[]) =>
  events.some(
    (event) =>
      endsTask(event) && event.turn === turn && event.request === 0 && event.closure.stop?.reason === 'hook',
  );

function assertRequests(events: TurnEvent[]) {
  for (const request of events.filter((event) => event.type === 'context_built')) {
    const { items } = modelViewOf(events.slice(0, request.seq + 1));
    const ids = (kind: string) => items.filter((item) => item.kind === kind).map(({ callId }) => callId);
    expect(tokensOf(items)).toBe(request.tokens);
    expect(ids('result')).toEqual(expect.arrayContaining(ids('call')));
  }
  const last = events.findLast((event) => event.type === 'context_built' && isMain(event));
  const earlier = eventsOf(events.slice(0, (last?.seq ?? -1) + 1), undefined);
  const said = earlier.flatMap((event) =>
    (event.type === 'input_submitted' && !isRefused(event, events)) || event.type === 'input_queued'
      ? [event.text]
      : [],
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

function assertChildren(events: TurnEvent[]) {
  const children = [...childrenOf(events).values()];
  const startOf = (like: TurnEvent) =>
    events.find(
      ({ type, turn, parentCall }) =>
        type === 'turn_started' && turn === like.turn && parentCall === like.parentCall,
    );
  for (const { call, asked, depth, events: own } of children) {
    const [started, finished] = ['tool_started', 'tool_finished'].map((type) =>
      events.find((event) => event.type === type && event.callId === call),
    );
    const [parent, child, end] = [startOf(asked), startOf(own[0]), own.at(-1)];
    expect([started.seq < own[0].seq, finished.seq - end.seq, depth <= DEEPEST_CHILD]).toEqual([
      true,
      1,
      true,
    ]);
    // Its time may overlap an earlier call's. Everything else is added up.
    const overlap = started.at - started.startedAt;
    for (const meter of METERS.filter((each) => each !== 'time'))
      expect(finished.usage[meter]).toBeCloseTo(started.usage[meter] + end.usage[meter]);
    expect(finished.usage.time).toBe(started.usage.time + Math.max(0, end.usage.time - overlap));
    if (!child) continue;

    for (const meter of METERS)
      expect(child.budgets[meter]).toBeLessThanOrEqual(
        Math.max(0, parent.budgets[meter] - (started.usage[meter] - (meter === 'time' ? overlap : 0))),
      );
    const [mine, theirs] = [child, parent].map(({ settings }) => sandboxOf(settings));
    if (theirs.writable !== 'anywhere')
      expect(theirs.writable).toEqual(expect.arrayContaining(mine.writable));
    if (!theirs.network) expect(mine.network).toBe(false);
    const rules = (of, allows) =>
      of.settings.rules.filter(({ decision }) => (decision === 'allow') === allows);
    expect(rules(child, false)).toEqual(expect.arrayContaining(rules(parent, false)));
    if (parent.settings.approval !== 'on-request')
      expect(child.settings.approval).toBe(parent.settings.approval);
  }
  for (const { turn, budgets } of events.filter((event) => event.type === 'turn_started' && isMain(event)))
    expect(children.filter(({ asked }) => asked.turn === turn).length).toBeLessThanOrEqual(
      budgets.children ?? BUDGETS.children.default,
    );
}

function assertHooksAndLeaks(events: TurnEvent[]) {
  for (const { events: ofCall, attempts } of callStories(events).values()) {
    const isBlocked = ofCall.some(
      ({ point, effect }) => point === 'PreToolUse' && effect.decision === 'block',
    );
    if (isBlocked) expect(attempts).toEqual([]);
    if (ofCall.some(({ point }) => point?.startsWith('PostToolUse'))) expect(attempts).not.toEqual([]);
  }
  for (const end of events.filter(endsTask)) {
    const own = events.filter(({ turn }) => turn === end.turn);
    const sentKey = own.some(({ sent }) => JSON.stringify(sent ?? '').includes('hunter2'));
    expect(end.reason === 'leak').toBe(sentKey);
    const judgements = own.flatMap(({ type, outcome }) => (type === 'claim_judged' ? [outcome] : []));
    expect(judgements.join()).not.toMatch(/(?:blocked,?){9}/);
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
    expect(windows.length).toBeLessThanOrEqual(
      events.slice(0, seq).findLast(({ budgets }) => budgets).budgets.rounds,
    );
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
      byAgent(events).forEach(assertBudgets);
      assertChildren(events);
      assertHooksAndLeaks(events);
      assertLoop(events);
      for (const { type, agent, outcome } of events)
        seen
          .add(type)
          .add(agent && `child ${type}`)
          .add(outcome);
      // No file changes but by a change that an event reports.
      const logged = filesOf(events, plan.files).filter(({ after }) => after !== null);
      expect(Object.fromEntries(logged.map(({ path, after }) => [path, after]))).toEqual(run.files());
      for (const { type, state } of events) if (type === 'interrupt_requested') interruptedIn.add(state);
    });
    await fc.assert(property, runs(5));
    expect([...seen]).toEqual(
      expect.arrayContaining(['rolled_back', 'confirmation_answered', 'file_edited', 'seat_changed']),
    );
    const ofChildren = [
      'hook_finished',
      'approval_answered',
      'interrupt_requested',
      'seat_changed',
      'call_stopped',
    ];
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'blocked',
        'secret_leaked',
        'request_skipped',
        ...ofChildren.map((type) => `child ${type}`),
      ]),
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

it(
  'begins with its opening, and is the same in a workspace that remembers an earlier run',
  async () => {
    const workspaceFor = rememberingWorkspaces();
    const property = fc.asyncProperty(aCase, async (given) => {
      const { plan, interventions } = await setUp(given);
      const untouched = (await runPlan(plan, { workspace: workspaceFor(plan) })).events;
      const opening = openingOf(plan);
      expect(opening).toEqual(untouched.slice(0, Math.max(2, opening.length)));
      const again = await runPlan(plan, { interventions, workspace: workspaceFor(plan) });
      expect(again.events).toEqual((await runPlan(plan, { interventions })).events);
    });
    await fc.assert(property, runs(0.5));
  },
  TIMEOUT,
);

it(
  'has the Code tab light, for every event, the line that really emitted it',
  async () => {
    traceEachFrameOnce();
    const types = new Set<string>();
    const property = fc.asyncProperty(aCase, async (given) => {
      const { plan, interventions } = await setUp(given);
      const events = await eventsWithStacks(plan, { interventions });
      expectLitLines(plan, events);
      for (const { type } of events) types.add(type);
    });
    await fc.assert(property, runs(2));
    expect(ONLY_IN_RANDOM_RUNS.filter((type) => !types.has(type))).toEqual([]);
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
      const [events, seat] = [[], { taken: false, move: null }];
      const scripted = scriptedPerson(plan, {
        seat,
        memory,
        interventions,
        attended: false,
        workspace: () => workspace,
        onEvent: (event) => void (freeze(event), events.push(event)),
      });
      // The driver shows the person every state before it reduces it, and writing to a frozen one throws.
      const person: PersonPort = {
        ...scripted,
        interject: (harness) => (freeze(harness), scripted.interject(harness)),
      };
      const start = submit(newSession({ ...plan, snapshot: workspace.initial }), {
        ...turn,
        agents: plan.agents,
      });
      const end = await drive(start, {
        ...castOf(plan, turn, { events, seat: { ...seat } }),
        person,
        workspace,
      });
      expect(isEnding(end.state)).toBe(true);
    });
    await fc.assert(property, RUNS);
  },
  TIMEOUT,
);
