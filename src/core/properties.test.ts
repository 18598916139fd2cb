import fc from 'fast-check';
import { expect, it } from 'vitest';
import { anchorTracker } from '../analysis/anchors.ts';
import { callStories } from '../analysis/calls.ts';
import { filesOf } from '../analysis/files.ts';
import { handoffOf } from '../analysis/handoff.ts';
import { ledgerOf } from '../analysis/ledger.ts';
import { modelViewOf } from '../analysis/model-view.ts';
import { runPlan } from '../runs/run.ts';
import { readThread, writeThread } from '../runs/saved-thread.ts';
import type { Plan } from '../scenario/scenario.ts';
import { scriptedModel } from '../runs/scripted-model.ts';
import type { Intervention } from '../runs/interventions.ts';
import { scriptedPerson } from '../runs/scripted-person.ts';
import { addFile, call, fix, planOf, sh, TWO_FAULTS } from '../runs/testing/play.ts';
import { createWorkspace } from '../workspace/workspace.ts';
import { tokensOf } from './context/items.ts';
import { drive, type PersonPort } from './driver.ts';
import type { TurnEvent } from './events.ts';
import { newSession } from './lifetimes.ts';
import { submit } from './steps/start.ts';
import { found } from './repair-loop/testing/loops.ts';
import { APPROVAL_POLICIES, SANDBOX_MODES } from './config/settings.ts';
import { ACTIVE_STATES, ANSWERS, isEnding, STATUSES, TRANSITIONS } from './states.ts';
import { runs } from './testing/fuzz.ts';

const RUNS = runs();
const TIMEOUT = 600_000;
const { constantFrom: oneOf, integer } = fc;
const some = (fields: Record<string, fc.Arbitrary<unknown>>) => fc.record(fields, { requiredKeys: [] });

const aCall = oneOf<object>(
  ...['cat a', 'false', 'echo bad > a', 'echo x >> b', 'rm -f b', 'sleep 500', 'echo $RANDOM', 'seq 300'].map(
    (line) => sh(line),
  ),
  ...['echo x >> a; echo x > /srv/f', 'curl example.com', 'touch c', 'mkdir -p /tmp/d && ls /tmp'].map(
    (line) => sh(line),
  ),
  sh('echo y > /srv/f', { escalate: true }),
  fix('a'),
  fix('b'),
  addFile('n'),
  addFile('/srv/n'),
  call('nothing'),
  call('Shell', '{"cmd": "ls",}'),
  call('shell', '{"cmd": "rm a'),
  call('look'),
  call('publish'),
);
const target = oneOf('s0', 's1', 's2');
const aCallStep = fc
  .tuple(
    fc.oneof(aCall, fc.record({ calls: fc.array(aCall, { minLength: 1, maxLength: 3 }) })),
    some({
      branch: some(Object.fromEntries([...STATUSES, 'input'].map((key) => [key, target]))),
      stream: fc.record({ chunks: oneOf(1, 3), breaks: oneOf(0, 0, 0, 0, 1, 6) }),
    }),
  )
  .map(([reply, more]) => ({ ...reply, ...more }));
const aFinal = fc.record({
  final: oneOf<unknown>('Done.', { text: 'Half.', limits: 'b' }, { text: 'Help.', handoff: 'Which?' }),
  branch: some({ feedback: target, input: target }),
});
const aTurn = fc.record({
  task: fc.constant('Fix it.'),
  model: fc
    .tuple(fc.array(aCallStep, { minLength: 2, maxLength: 5 }), aFinal)
    .map(([steps, final]) => [...steps, final].map((step, at) => ({ id: `s${at}`, ...step }))),
  settings: some({
    sandbox: oneOf(...SANDBOX_MODES),
    approval: oneOf(...APPROVAL_POLICIES),
    reviewer: oneOf('user', 'guardian'),
    rules: oneOf('allow', 'prompt', 'forbidden').map(
      (is) => `prefix_rule(pattern=["touch"], decision="${is}")`,
    ),
    gate: fc.boolean(),
    network: fc.boolean(),
    interactive: oneOf(true, true, false),
    contextWindow: oneOf(150, 400, 9000),
    cleanup: oneOf(['false'], ['rm a'], ['touch /tmp/z']),
  }),
  budgets: fc.record(
    {
      toolCalls: integer({ min: 1, max: 10 }),
      time: oneOf('10s', '3m', '1h'),
      tokens: oneOf(600, 90_000),
      cost: oneOf(0.001, 1),
      risk: integer({ min: 0, max: 12 }),
      repeats: integer({ min: 1, max: 3 }),
    },
    { requiredKeys: ['toolCalls'] },
  ),
});

const aFinding = (file: string) =>
  fc
    .oneof(
      { weight: 3, arbitrary: some({ cause: oneOf('x', 'y'), files: fc.constant(['a', 'b']) }) },
      oneOf(
        { priority: 'low' },
        { check: 'true' },
        { check: undefined },
        { question: 'Which?' },
        { style: true },
      ),
    )
    .map((more) => found(file, more));
const aRepairCall = fc.oneof(oneOf(fix('a'), fix('b'), sh('echo good > b; echo bad > a')), aCall);
const aRound = fc
  .tuple(fc.tuple(aFinding('a'), aFinding('b')), fc.array(aRepairCall, { minLength: 1, maxLength: 2 }))
  .map(([findings, calls]) => [{ final: 'Reviewed.', findings }, ...calls, { final: 'Repaired.' }]);
const aLoop = fc.record({
  task: fc.constant('Review it.'),
  model: fc
    .array(aRound, { minLength: 2, maxLength: 4 })
    .map((rounds) => [...rounds.flat(), { final: 'Done.' }].map((step, at) => ({ id: `s${at}`, ...step }))),
  repair: some({
    confirm: fc.boolean(),
    rollback: fc.boolean(),
    neighbours: oneOf(['test -f b'], ['false']),
  }),
  settings: some({
    sandbox: oneOf(...SANDBOX_MODES),
    approval: oneOf(...APPROVAL_POLICIES),
    gate: fc.boolean(),
  }),
  budgets: some({ toolCalls: oneOf(2, 20), rounds: integer({ min: 1, max: 4 }), repeats: oneOf(1, 2, 3) }),
});
const aDecision = fc
  .tuple(aLoop, fc.subarray(['A', 'B']))
  .map(([turn, closes]) => ({ ...turn, decision: { closes } }));

const anAct = oneOf<object>(
  { kind: 'interrupt' },
  { kind: 'say', text: 'And this.' },
  { kind: 'answer', answer: 'allow' },
  { kind: 'edit', path: 'a', from: 0, remove: 9, insert: 'good\n' },
  { kind: 'edit', path: 'notes', from: 0, remove: 0, insert: 'Mine.\n' },
);
const aMove = oneOf<object>(
  { kind: 'shell', command: 'echo good > b', escalate: false },
  { kind: 'shell', command: 'touch /srv/g', escalate: true },
  { kind: 'patch', ...addFile('m') },
  { kind: 'final', text: 'Done.', fields: {} },
  { kind: 'final', text: 'Help.', fields: { handoff: 'Which?' } },
);
const anAction = fc
  .tuple(
    target,
    oneOf<object>(
      { say: 'Wait.' },
      { interrupt: true },
      { disconnect: 'look' },
      { account: 'b' },
      { settings: { gate: false } },
    ),
  )
  .map(([during, action]) => ({ during, ...action }));

/** A two-turn plan, and what a learner does to it, each at an event of the run so far. */
const aCase = fc.record({
  turns: fc.oneof(fc.tuple(aTurn, aTurn), fc.tuple(aLoop, fc.oneof(aDecision, aTurn))),
  user: fc.record({
    approvals: fc.array(oneOf(...ANSWERS), { minLength: 1, maxLength: 3 }),
    actions: fc.array(anAction, { maxLength: 2 }),
  }),
  meddling: fc.array(
    fc.record({
      state: oneOf(...ACTIVE_STATES),
      nth: fc.nat(30),
      act: anAct,
    }),
    { maxLength: 3 },
  ),
  seat: fc.option(fc.record({ nth: fc.nat(9), moves: fc.array(aMove, { maxLength: 3 }) }), { freq: 2 }),
});
type Case = typeof aCase extends fc.Arbitrary<infer Value> ? Value : never;

async function setUp({ turns: [first, second], user, meddling, seat }: Case) {
  const plan = planOf({
    ...first,
    user,
    turns: [second],
    files: { ...TWO_FAULTS.files, '/srv/f': '' },
    done: { checks: ['grep -q good a', { run: 'grep -q good b', hidden: true }] },
    hosts: { 'example.com': 'Hello' },
    tools: {
      look: { run: 'cat a', faults: ['timeout', 'error'] },
      publish: { run: 'cp a /srv/f', effect: 'external' },
    },
  });
  const interventions: Intervention[] = [];
  for (const { state, nth, act } of meddling) {
    const { events } = await runPlan(plan, { interventions });
    const anchors = events.map(anchorTracker()).filter((_, at) => events[at]!.state === state);
    if (anchors.length > 0) interventions.push({ at: anchors[nth % anchors.length]!, ...act });
  }
  if (seat) await playTheModel(plan, interventions, seat);
  return { plan, interventions };
}

/** Takes the seat at a request, answers each request that then waits, and hands back. */
async function playTheModel(plan: Plan, interventions: Intervention[], { nth, moves }: Case['seat']) {
  const { events } = await runPlan(plan, { interventions });
  const requests = events.map(anchorTracker()).filter((_, at) => events[at]!.type === 'context_built');
  if (requests.length === 0) return;
  interventions.push({ at: requests[nth % requests.length]!, kind: 'take_seat' });
  for (const act of [...moves, { kind: 'hand_back' }]) {
    const run = await runPlan(plan, { interventions });
    const anchors = run.events.map(anchorTracker());
    const taken = run.events.find(({ type }) => type === 'seat_changed');
    const closed = run.events.find(({ type, turn }) => type === 'turn_closed' && turn === taken?.turn);
    // The seat is the learner's, and no part of a saved thread, so they leave it as the turn closes.
    if (closed) return void interventions.push({ at: anchors[closed.seq]!, kind: 'hand_back' });
    interventions.push({ at: anchors.at(-1)!, ...act });
  }
}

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
  const heard = modelViewOf(earlier).items.filter(({ kind }) => kind === 'user');
  expect(heard.map(({ text }) => text)).toEqual(said);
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
  'never alters the state that the reducer is given',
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
