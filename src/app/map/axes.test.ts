import { describe, expect, it } from 'vitest';
import { METERS } from '../../core/config/budgets.ts';
import { runPlan } from '../../runs/run.ts';
import { DONE, planOf, sh } from '../../runs/testing/play.ts';
import { valuesOf, withChangesMade, withWhatIfs } from '../../runs/what-if-plans.ts';
import { axisValues, readAxes, whatIfsFor } from './axes.ts';

const model = [...Array.from({ length: 8 }, (_, at) => sh(`touch file${at}`)), DONE];

describe('the values of a budget', () => {
  it('lie around what the run spent, and include its own', async () => {
    const plan = planOf({ model, budgets: { toolCalls: 12 } });
    expect(axisValues('toolCalls', plan, (await runPlan(plan)).events)).toEqual([
      '2',
      '4',
      '6',
      '7',
      '8',
      '12',
    ]);
  });

  it('go beyond a budget that cut the run short', async () => {
    const plan = planOf({ model, budgets: { toolCalls: 4 } });
    expect(Number(axisValues('toolCalls', plan, (await runPlan(plan)).events).at(-1))).toBeGreaterThan(7);
  });

  it('run from too few subagents to just enough, counting those that a subagent starts', async () => {
    const delegating = (agent) => ({ model: [{ delegate: { agent, task: 'Look.' } }, DONE] });
    const plan = planOf({
      ...delegating('lead'),
      agents: { lead: delegating('reader'), reader: { model: [DONE] } },
    });
    expect(axisValues('children', plan, (await runPlan(plan)).events)).toEqual(['1', '2', '10']);
  });

  it.each(METERS)('run from too little to enough for %s', async (meter) => {
    const plan = planOf({ model });
    const values = axisValues(meter, plan, (await runPlan(plan)).events);
    const endWith = async (value) =>
      (await runPlan(withWhatIfs(plan, whatIfsFor(plan, meter, value)))).events.at(-1);
    expect(await endWith(values[0])).toMatchObject({ reason: 'budget' });
    expect(await endWith(values.at(-2))).toMatchObject({ reason: 'unverified' });
  });
});

it('changes a setting in every turn that would otherwise have its own', () => {
  const turn = { task: 'More.', model: [DONE] };
  const plan = planOf({ model, turns: [turn, { ...turn, settings: { sandbox: 'read-only' } }] });
  const turnsFor = (value) => whatIfsFor(plan, 'sandbox', value).map((whatIf) => whatIf.turn);
  expect(turnsFor('danger-full-access')).toEqual([1, 3]);
  expect(turnsFor('read-only')).toEqual([1]);
});

describe('a setting that the person changes during a turn', () => {
  const plan = planOf({
    model: [sh('ls', { id: 'look' }), DONE],
    user: { actions: [{ during: 'look', settings: { sandbox: 'read-only' } }] },
    turns: [{ task: 'More.', model: [DONE] }],
  });
  const sandboxes = (events) =>
    events.flatMap((event) => (event.type === 'turn_started' ? [event.settings.sandbox] : []));

  it('gives way to the cell’s value', async () => {
    const { events } = await runPlan(withWhatIfs(plan, whatIfsFor(plan, 'sandbox', 'workspace-write')));
    expect(sandboxes(events)).toEqual(['workspace-write', 'workspace-write']);
  });

  it.each([
    ['read-only', []],
    ['workspace-write', [{ at: '1.1.building_context', kind: 'interrupt' }]],
  ])('holds in the next turn only if the run came to it: %s', async (sandbox, interventions) => {
    const { events } = await runPlan(plan, { interventions });
    expect(sandboxes(events)[1]).toBe(sandbox);
    expect(valuesOf(withChangesMade(plan, events), 2).sandbox).toBe(sandbox);
  });
});

it.each([
  ['', { rows: 'toolCalls', columns: 'sandbox' }],
  ['rows=sandbox', { rows: 'sandbox', columns: 'toolCalls' }],
  ['rows=gate&columns=gate', { damaged: 'columns=gate' }],
  ['columns=colour', { damaged: 'columns=colour' }],
])('reads the axes of “%s”', (query, axes) => {
  expect(readAxes(new URLSearchParams(query))).toEqual(axes);
});
