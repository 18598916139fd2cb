import { describe, expect, test } from 'vitest';
import { runPlan } from '../scenario/run.ts';
import { compareWithRealVitest } from '../workspace/javascript/testing/real-vitest.ts';
import { findScenarios, loadScenarioPath } from './scenario-files.ts';

const hasTests = (files) => Object.keys(files).some((path) => /\.(?:test|spec)\.[jt]s$/.test(path));
const scenarios = findScenarios('scenarios').map((path) => loadScenarioPath(path).scenario);

describe.each(scenarios)('$id', (scenario) => {
  test('has every text in English and in Chinese', () => {
    const lopsided = [];
    JSON.stringify(scenario, (key, value) => {
      const mustBeTranslated = ['title', 'summary', 'task', 'note', 'say'].includes(key) && value !== null;
      if ((mustBeTranslated || value?.en || value?.zh) && !(value.en && value.zh)) lopsided.push(value);
      return key === 'outputSchema' ? null : value;
    });
    expect(lopsided).toEqual([]);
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
