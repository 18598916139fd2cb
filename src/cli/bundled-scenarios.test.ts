import { Validator } from '@cfworker/json-schema';
import { parse } from 'yaml';
import { scenarioJsonSchema } from '../scenario/schema/json-schema.ts';
import { describe, expect, test } from 'vitest';
import { ENDINGS } from '../core/states.ts';
import { missingTranslations } from '../learning/checking/translations.ts';
import { runPlan } from '../runs/run.ts';
import { compareWithRealVitest } from '../workspace/runtimes/javascript/testing/real-vitest.ts';
import { findScenarios } from './find-scenarios.ts';
import { loadScenarioPath, readScenarioSource } from './scenario-files.ts';

const hasTests = (files) => Object.keys(files).some((path) => /\.(?:test|spec)\.[jt]s$/.test(path));
const scenarios = findScenarios('scenarios').map((path) => loadScenarioPath(path).scenario);

describe.each(scenarios)('$id', (scenario) => {
  const bilingual = { en: expect.any(String), zh: expect.any(String) };

  test.runIf(scenario.lab)('is a whole lab, in English and in Chinese, and comes after every lesson', () => {
    expect(scenario).toMatchObject({ title: bilingual, unit: bilingual, summary: bilingual });
    expect(scenario.lab).toMatchObject({ brief: bilingual, showSolution: true });
    expect(scenario.lab.hints).not.toEqual([]);
    expect(Object.keys(scenario.lab.solution)).toEqual(['js', 'ts', 'py']);
    expect(missingTranslations(scenario)).toEqual([]);
    expect(scenarios.filter(({ lab, order }) => !lab && order >= scenario.order)).toEqual([]);
  });

  test.skipIf(scenario.lab)('is a whole lesson, in English and in Chinese', () => {
    expect(scenario).toMatchObject({ title: bilingual, unit: bilingual, misconception: bilingual });
    expect(scenario.objectives).not.toEqual([]);
    expect(scenario.lesson).toMatchObject({ opening: bilingual, recap: bilingual });
    expect(missingTranslations(scenario)).toEqual([]);
  });

  test('asks only about the diagram that it shows', () => {
    const aboutStates = scenario.quiz.filter(
      ({ kind, what, diagram }) => what === 'state' || (kind === 'edges' && !diagram),
    );
    expect(aboutStates.map(({ id }) => id)).toEqual([]);
  });

  const [plan] = scenario.plans;
  test.runIf(hasTests(plan.files))('gets the verdicts of real Vitest, before and after its run', async () => {
    const { settings } = plan.turns[0];
    for (const files of [plan.files, (await runPlan(plan)).files()]) {
      const { real, simulated } = await compareWithRealVitest(files, { env: settings.env });
      expect(Object.keys(real.files)).not.toEqual([]);
      expect(simulated).toEqual(real);
    }
  });
});

test.each(ENDINGS)('the course reaches %s at least five times', (ending) => {
  const runs = scenarios.flatMap(({ plans }) => plans).filter((plan) => plan.expect.ending === ending);
  expect(runs.length).toBeGreaterThanOrEqual(5);
});

test.each(['en', 'zh'])('in %s, being the longest or the shortest says nothing of a choice', (language) => {
  const choices = scenarios.flatMap(({ quiz }) => quiz).filter(({ kind }) => kind === 'choice');
  for (const sign of [1, -1]) {
    const guessed = choices.filter(({ options }) => {
      const [first, second] = options.toSorted(
        (a, b) => sign * (a.text[language].length - b.text[language].length),
      );
      return first.correct && first.text[language].length !== second.text[language].length;
    });
    // Chance is a quarter. An option that is almost never right is a tell too.
    expect(guessed.length / choices.length).toBeGreaterThan(0.15);
    expect(guessed.length / choices.length).toBeLessThan(0.35);
  }
});

test('the published JSON Schema takes every bundled scenario, and refuses an unknown key', () => {
  const validator = new Validator(JSON.parse(JSON.stringify(scenarioJsonSchema())), '7');
  for (const path of findScenarios('scenarios')) {
    const written = parse(String(readScenarioSource(path).bytes), { merge: true });
    expect(validator.validate(written).errors.slice(-2), path).toEqual([]);
    expect(validator.validate({ ...written, budgts: {} }).valid).toBe(false);
  }
});
