import { summarize } from '../../analysis/summary.ts';
import type { EventOf, EventType } from '../../core/events.ts';
import { primary } from '../../core/text.ts';
import { plansOf } from '../../scenario/load/testing/loading.ts';
import { runPlan, type RunOptions } from '../run.ts';

/** A scenario's keys, less the three that every test would repeat. */
export const planOf = (scenario: object) =>
  plansOf(JSON.stringify({ version: 1, id: 'demo', task: 'Fix it.', ...scenario }))[0];

/** Loads and runs a scenario to its end. */
export async function play(scenario: object, options: RunOptions = {}) {
  const run = await runPlan(planOf(scenario), options);
  const { events } = run;
  const summary = summarize(events);
  const all = <Type extends EventType>(type: Type) =>
    events.filter((event): event is EventOf<Type> => event.type === type);
  const end = all('turn_ended').at(-1)!;
  return {
    ...summary,
    events,
    all,
    end,
    files: run.files(),
    outcome: `${summary.ending}: ${summary.reason}`,
    stop: end.closure.turn === 'failed' ? end.closure.stop : null,
    statuses: summary.calls.map(({ status }) => status),
    /** The steps that the model played, with `null` for a handoff of its own. */
    steps: events.flatMap((event) => ('step' in event ? [event.step] : [])),
    /** Each result as the model reads it. */
    told: all('result_recorded').map(({ item }) => primary(item.text)),
    /** The kinds of item that each request adds. */
    added: all('context_built').map(({ added }) => added.map(({ kind }) => kind)),
  };
}

export const DONE = { final: 'Done.' };
export const sh = (shell: string, more: object = {}) => ({ shell, ...more });
export const call = (tool: string, args: unknown = {}, more: object = {}) => ({
  call: { tool, args },
  ...more,
});
export const addFile = (path: string) => ({
  patch: `*** Begin Patch\n*** Add File: ${path}\n+new\n*** End Patch`,
});

/** Two checks, both red at the start: `fix('a')` turns one green. */
export const TWO_FAULTS = {
  files: { a: 'bad\n', b: 'bad\n' },
  done: { checks: ['grep -q good a', 'grep -q good b'] },
};
export const fix = (file: string, more: object = {}) => sh(`echo good > ${file}`, more);

/** A real suite of two tests, which want `a` and `b` to be 1. */
export const SUITE = {
  'package.json': '{ "type": "module", "scripts": { "test": "vitest run" } }\n',
  'values.js': 'export const a = 0, b = 0;\n',
  'values.test.js': `import { expect, it } from 'vitest';
import { a, b } from './values.js';
it('a', () => expect(a).toBe(1));
it('b', () => expect(b).toBe(1));
`,
};
export const TEST = sh('npm test');
export const setValues = (a: number, b: number, remark = '') =>
  sh(`echo 'export const a = ${a}, b = ${b}; // ${remark}' > values.js`);
