import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findScenarios } from '../src/cli/find-scenarios.ts';
import { loadScenarioPath } from '../src/cli/scenario-files.ts';
import { runPlan } from '../src/runs/run.ts';
import { plansOf } from '../src/scenario/load/testing/loading.ts';
import { comparable, verdicts } from '../src/workspace/runtimes/python/testing/pytest-output.ts';
import { Bench } from '../src/workspace/testing/bench.ts';
import { installPythonTools } from './python-tools.mjs';
import { runWithRealPytest } from './real-pytest.mjs';

const LINE = 'pytest -rA';
const tools = installPythonTools();

const templates = readdirSync('src/language', { recursive: true, encoding: 'utf8' })
  .filter((path) => /template.*\.yaml$/.test(path))
  .map((path) => ({ name: path, plans: plansOf(readFileSync(`src/language/${path}`, 'utf8')) }));
const scenarios = findScenarios('scenarios').map((path) => ({
  name: path,
  plans: loadScenarioPath(path).scenario.plans,
}));
const inPython = [...scenarios, ...templates].filter(({ plans }) =>
  plans.some(({ files }) => Object.keys(files).some((path) => /(^|\/)test_.*\.py$|_test\.py$/.test(path))),
);

/** The workspace as each run finds it and as it leaves it, once for each state of what pytest reads. */
async function workspacesOf(plans) {
  const distinct = new Map();
  for (const plan of plans) {
    for (const files of [plan.files, (await runPlan(plan)).files()]) {
      const read = Object.entries(files).filter(([path]) => /\.(py|toml|ini|cfg)$/.test(path));
      distinct.set(JSON.stringify(read.sort(([a], [b]) => a.localeCompare(b))), files);
    }
  }
  return [...distinct.values()];
}

describe.skipIf(tools === null)('the bundled Python workspaces agree with a real pytest', () => {
  test('some are found', () => {
    expect(inPython).not.toEqual([]);
  });

  test.each(inPython)('$name', async ({ plans }) => {
    const exitCodes = new Set();
    for (const files of await workspacesOf(plans)) {
      const [real] = runWithRealPytest(tools, files, [LINE]);
      const ours = await Bench.with(files).shell(LINE);
      // Another version of Python words some errors differently.
      const form = real.stdout.includes('Python 3.13') ? comparable : verdicts;
      expect(form(ours.stdout)).toEqual(form(real.stdout));
      expect(ours.exitCode).toBe(real.exitCode);
      exitCodes.add(real.exitCode);
    }
    expect([...exitCodes]).toEqual(expect.arrayContaining([0, 1]));
  });
});
