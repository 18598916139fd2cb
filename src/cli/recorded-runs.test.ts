import { createHash } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { anchorTracker } from '../analysis/anchors.ts';
import { validationRoleOf } from '../analysis/check-roles.ts';
import { lockedBy } from '../analysis/locked.ts';
import { boxesAfter, diagramOfTurn, repairBoxesLit } from '../analysis/diagrams.ts';
import { spansOf } from '../analysis/spans.ts';
import { viewAt } from '../analysis/view.ts';
import { windowFillOf } from '../analysis/window-fill.ts';
import {
  eventsWithStacks,
  expectLitLines,
  ONLY_IN_RANDOM_RUNS,
  traceEachFrameOnce,
} from '../app/player/code/testing/real-stacks.ts';
import { frozenAt } from '../app/player/state/frozen.ts';
import { EVENT_TYPES, type TurnEvent } from '../core/events.ts';
import { translateItem } from '../language/model-text.ts';
import { narrationFlaws } from '../language/narrator/testing/flaws.ts';
import { LANGUAGES } from '../language/registry.ts';
import { fetchWords } from '../language/words.ts';
import { openingOf } from '../runs/opening.ts';
import type { Plan } from '../scenario/scenario.ts';
import { brokenRules, exchangesOf } from '../wire/testing/api-rules.ts';
import { findScenarios } from './find-scenarios.ts';
import { loadScenarioPath } from './scenario-files.ts';

const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

const runs = new Map<string, readonly TurnEvent[]>();
const played: { id: string; plan: Plan; events: readonly TurnEvent[] }[] = [];

beforeAll(async () => {
  for (const path of [...findScenarios('scenarios'), 'fixtures/python-everywhere.yaml']) {
    const { id, plans } = loadScenarioPath(path).scenario!;
    for (const plan of plans) {
      const events = await eventsWithStacks(plan);
      runs.set(plan.variant ? `${id}/${plan.variant}` : id, events);
      played.push({ id, plan, events });
    }
  }
}, 600_000);

// After a change that is meant to alter a run, `npx vitest run src/cli/recorded-runs -u` records them again.
// Users' links name events by their anchors, so a change in that column needs a second thought.
test('every bundled run has the events and the anchors that were recorded', async () => {
  // The browser tests hold the same digests against two other places.
  expect(Intl.DateTimeFormat().resolvedOptions()).toMatchObject({
    timeZone: 'Asia/Shanghai',
    locale: 'zh-CN',
  });
  const rows = ['run\tlength\tevents\tanchors'];
  for (const [name, events] of runs)
    rows.push([name, events.length, digestOf(events), digestOf(events.map(anchorTracker()))].join('\t'));
  await expect(`${rows.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/bundled-runs.tsv');
});

test('the opening that the page shows first is how every bundled run begins', () => {
  for (const { plan, events } of played) {
    const opening = openingOf(plan);
    expect(opening).toEqual(events.slice(0, Math.max(2, opening.length)));
  }
});

// `core/properties.test.ts` does the same for random runs.
test('the Code tab lights, for every event, the line that really emitted it', () => {
  traceEachFrameOnce();
  for (const { plan, events } of played) expectLitLines(plan, events);
  const types = new Set(played.flatMap(({ events }) => events.map(({ type }) => type)));
  expect(EVENT_TYPES.filter((type) => !types.has(type) && !ONLY_IN_RANDOM_RUNS.includes(type))).toEqual([]);
});

test('the repair lessons move only along the repair diagram’s edges, and between them use its every exit', () => {
  const moves = new Set<string>();
  for (const lesson of ['three-rounds', 'oscillation', 'seventh-round']) {
    expect(runs.has(lesson), lesson).toBe(true);
    for (const { plan, events } of played.filter(({ id }) => id === lesson)) {
      expect(diagramOfTurn(events, 1)).toBe(plan.turns[0].repair ? 'repair' : 'simple');
      const lit = plan.turns[0].repair ? repairBoxesLit(events) : [];
      for (const [at, to] of lit.slice(1).entries()) {
        if (to === lit[at]) continue;
        expect(boxesAfter('repair', lit[at])).toContain(to);
        moves.add(`${lit[at]} ${to}`);
      }
    }
  }
  const wanted = [
    'validate review',
    'validate rollback',
    'triage gate',
    'triage handoff',
    'triage ending',
    'decision review',
  ];
  expect([...moves]).toEqual(expect.arrayContaining(wanted));
});

test.each(LANGUAGES)('every event of every bundled run is narrated in %s', async (language) => {
  const w = await fetchWords(language);
  const flaws = [...runs.values()].flatMap((events) => narrationFlaws(events, w));
  expect([...new Set(flaws)]).toEqual([]);
});

test('every request of every bundled run keeps the rules of the Chat Completions API, and loses no result', () => {
  for (const { plan, events } of played) {
    const requests = exchangesOf(events, plan.tools, plan.agents).map(({ request }) => request);
    expect(requests.flatMap(brokenRules)).toEqual([]);
    for (const [at, sent] of events.filter((event) => event.type === 'context_built').entries()) {
      const answered = requests[at]!.messages.flatMap((each) =>
        each.role === 'tool' ? [each.tool_call_id] : [],
      );
      const added = sent.added.filter(({ kind }) => kind === 'result').map(({ callId }) => callId);
      expect(answered).toEqual(expect.arrayContaining(added));
      expect(requests[at]!.tools).toHaveLength(sent.tools.length);
    }
  }
});

test('the meter of the window agrees with every request and every compaction', () => {
  for (const { events } of played) {
    for (const [at, event] of events.entries()) {
      if (event.type !== 'context_built' && event.type !== 'history_compacted') continue;
      const fill = windowFillOf(events.slice(0, at + 1));
      if (event.type === 'context_built') expect(fill).toMatchObject({ tokens: event.tokens, unsent: 0 });
      else expect(fill).toMatchObject({ tokens: event.tokensAfter, compactedFrom: event.tokensBefore });
    }
  }
});

test('the Session tab has one bar for a call that is under way, after its request has ended', () => {
  for (const { events } of played) {
    for (const event of events.filter(({ type }) => type === 'tool_started')) {
      const turn = spansOf(viewAt(events, event.seq)).at(-1)!;
      const request = turn.requests.at(-1)!;
      const bars = request.calls.filter(({ story }) => story.call.id === event.callId);
      expect([turn.over, request.over, ...bars.map(({ over }) => over)]).toEqual([false, true, false]);
      expect(bars[0]!.from).toBeGreaterThanOrEqual(request.to);
    }
  }
});

test('every check of a validation is labelled with the layers that its round reports', () => {
  for (const { events } of played) {
    for (const { layers, seq, outside } of events.filter(({ type }) => type === 'round_validated')) {
      if (outside.length > 0) continue;
      for (const { command } of events[seq - 1].results ?? []) {
        const wanted = Object.keys(layers).filter((layer) =>
          layers[layer].some((check) => check.command === command),
        );
        expect(validationRoleOf(command, events.slice(0, seq - 1)).layers ?? []).toEqual(wanted);
      }
    }
  }
});

test('before a turn has started, the page shows the settings that it will lock', () => {
  for (const { plan, events } of played) {
    for (const started of events.filter(({ type }) => type === 'turn_started')) {
      expect(lockedBy(started)).toEqual(frozenAt(plan, events.slice(0, events.indexOf(started)), events));
    }
  }
});

test('every line that the harness writes to the model has a Chinese translation', async () => {
  const w = await fetchWords('zh');
  const kinds = /^(?:instructions|permissions|environment|contract|notice|feedback|phase)$/;
  const items = played.flatMap(({ events }) =>
    events.flatMap((event) => ('added' in event ? event.added : [])),
  );
  const lines = items.flatMap(({ kind, text, status }) => {
    if (typeof text !== 'string') return [];
    if (kind === 'result') return status === 'ok' || status === 'error' ? [] : text.split('\n', 1);
    // Below its first line, a hook's feedback is the hook's own words.
    if (text.startsWith('Stop hook:')) return text.split('\n', 1);
    // Feedback also quotes what failed: under `Output`, or indented by four.
    const own = text.replace(/(?<=\n {2}Output: )[^]*?(?=\n- |\nAdvice|$)/g, '');
    return kinds.test(kind) ? own.split('\n').filter((line) => !line.startsWith('    ')) : [];
  });
  const untranslated = (text: string) => translateItem({ kind: 'notice', text }, w).length === 0;
  expect([...new Set(lines)].filter(untranslated)).toEqual([]);
});
