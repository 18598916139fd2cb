import assert from 'node:assert/strict';
import { loadScenarioPath, runPlan } from '../../dist/cli/index.js';
import { COMPARED } from '../compared-scenarios.mjs';
import { driveWorker } from '../drive-worker.mjs';

export const SCENARIOS = [...COMPARED, loadScenarioPath('fixtures/javascript-everywhere.yaml').scenario];

/** Plays every run of these scenarios in the page's worker, and holds its events against Node's. */
export async function sameRuns(page, { site }, scenarios) {
  // This screen starts no worker, so the player's own can be watched for its address.
  await page.open(`${site}#/glossary`);
  await page.evaluate(driveWorker);
  await page.evaluate(() => void (location.hash = '#/play/login-timeout?at=1.9.completed'));
  await page.see('.ending[data-ending="completed"]');
  const plans = scenarios.flatMap(({ id, plans: own }) => own.map((plan) => ({ id, plan })));
  const differences = [];
  for (const { id, plan } of plans) {
    const [inBrowser, { events }] = await Promise.all([
      page.evaluate((json) => window.runInWorker(JSON.parse(json)), JSON.stringify(plan)),
      runPlan(plan),
    ]);
    const inNode = events.map((event) => JSON.stringify(event));
    const at = [...inNode, undefined].findIndex((line, index) => line !== inBrowser[index]);
    if (at >= 0)
      differences.push(`${id} ${plan.variant ?? ''}\n  Node:    ${inNode[at]}\n  Browser: ${inBrowser[at]}`);
  }
  assert.ok(differences.length === 0, `These runs differ, first at these events:\n${differences.join('\n')}`);
  return `${plans.length} runs give the same events as in Node`;
}
