import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { viewAt } from '../../../analysis/view.ts';
import { findScenarios, loadScenarioPath } from '../../../cli/scenario-files.ts';
import { EVENT_TYPES } from '../../../core/events.ts';
import { runs } from '../../../core/testing/fuzz.ts';
import { aCase, setUp } from '../../../core/testing/random-runs.ts';
import { runPlan } from '../../../runs/run.ts';
import { lineOf, SOURCE } from './source.ts';
import { stackAt } from './stack.ts';
import { fileOf, LOOP_FILES, stepsIn } from './steps.ts';

/** The real call stack of every event. It runs through `yield*`, so it names the loop's lines. */
const realStacks = vi.hoisted(() => new WeakMap());
vi.mock('../../../core/steps/turn-state.ts', async (original) => {
  const { emit, ...others } = await original();
  return {
    ...others,
    emit(turn, actor, data) {
      emit(turn, actor, data);
      realStacks.set(turn.events.at(-1), new Error());
    },
  };
});

const LOOP_FRAME = new RegExp(`src/core/((?:${LOOP_FILES.join('|')}):\\d+)`, 'g');
const placeOf = (step) => `${fileOf(step)}:${lineOf(step).number}`;

describe.each(LOOP_FILES)('%s', (file) => {
  it('has exactly one line for each of its steps', () => {
    const texts = SOURCE[file].map(({ tokens }) => tokens.map(({ value }) => value).join(''));
    for (const [step, piece] of stepsIn(file)) {
      expect(
        texts.filter((text) => text.includes(piece)),
        step,
      ).toHaveLength(1);
      expect(
        SOURCE[file].filter((line) => line.step === step),
        step,
      ).toHaveLength(1);
    }
  });

  it('is shown as it is written, less its imports', async () => {
    const { default: text } = await import(/* @vite-ignore */ `../../../core/${file}?raw`);
    const written = text.trimEnd().split(/\r?\n/);
    for (const { number, indent, tokens } of SOURCE[file]) {
      expect(' '.repeat(indent) + tokens.map(({ value }) => value).join('')).toBe(written[number - 1]);
      written[number - 1] = '';
    }
    expect(
      written
        .join('\n')
        .replace(/^import [^;]+;$/gm, '')
        .trim(),
    ).toBe('');
  });
});

it.each(['turn.ts', 'call.ts'])('%s can be read in 120 lines', (file) => {
  expect(SOURCE[file].at(-1).number).toBeLessThanOrEqual(120);
});

/** Tracing a frame back to its line of source is slow, and the same few frames come up in every event. */
function traceEachFrameOnce() {
  const trace = Error.prepareStackTrace;
  const traced = new Map();
  Error.prepareStackTrace = (error, frames) => {
    const lines = frames.map((frame) => {
      const place = `${frame.getFileName()}:${frame.getPosition()}`;
      if (!traced.has(place)) traced.set(place, trace(error, [frame]).split('\n').at(-1));
      return traced.get(place);
    });
    return [String(error), ...lines].join('\n');
  };
  onTestFinished(() => void (Error.prepareStackTrace = trace));
}

it('lights, for every event, the line that really emitted it', { timeout: 600_000 }, async () => {
  Error.stackTraceLimit = 50;
  traceEachFrameOnce();
  const types = new Set();
  async function check(plan, interventions = []) {
    const { events } = await runPlan(plan, { interventions });
    for (const event of events) {
      const frames = realStacks.get(event).stack.replaceAll('\\', '/').matchAll(LOOP_FRAME);
      const real = [...frames].map(([, place]) => place).toReversed();
      const isRepairLoop = plan.turns[event.turn - 1].repair !== null;
      const shown = stackAt(viewAt(events, event.seq).turn, isRepairLoop).map(placeOf);
      expect(
        real.filter((place) => shown.includes(place)),
        event.type,
      ).toEqual(shown);
      // A person breaks in from outside, so the line that lets them is lit, and not the step that was waiting.
      const brokeIn = event.actor === 'user' && !('answer' in event) && event.type !== 'input_submitted';
      expect(shown.at(-1), event.type).toBe(brokeIn ? real[0] : real.at(-1));
      types.add(event.type);
    }
  }

  for (const path of findScenarios('scenarios'))
    for (const plan of loadScenarioPath(path).scenario.plans) await check(plan);
  const property = fc.asyncProperty(aCase, async (given) => {
    const { plan, interventions } = await setUp(given);
    await check(plan, interventions);
  });
  await fc.assert(property, runs(2));
  expect(EVENT_TYPES.filter((type) => !types.has(type))).toEqual([]);
});
