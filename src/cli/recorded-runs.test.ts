import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { anchorTracker } from '../analysis/anchors.ts';
import { runPlan } from '../runs/run.ts';
import { findScenarios, loadScenarioPath } from './scenario-files.ts';

const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

// After a change that is meant to alter a run, `npx vitest run -u src/cli/recorded-runs` records them again.
// Users' links name events by their anchors, so a change in that column needs a second thought.
test('every bundled run has the events and the anchors that were recorded', async () => {
  const rows = ['run\tlength\tevents\tanchors'];
  for (const path of findScenarios('scenarios')) {
    const { id, plans } = loadScenarioPath(path).scenario!;
    for (const plan of plans) {
      const { events } = await runPlan(plan);
      const name = plan.variant ? `${id}/${plan.variant}` : id;
      rows.push([name, events.length, digestOf(events), digestOf(events.map(anchorTracker()))].join('\t'));
    }
  }
  await expect(`${rows.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/bundled-runs.tsv');
}, 600_000);
