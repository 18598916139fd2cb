import { createHash } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { anchorTracker } from '../analysis/anchors.ts';
import type { TurnEvent } from '../core/events.ts';
import { narrationFlaws } from '../language/narrator/testing/flaws.ts';
import { LANGUAGES } from '../language/registry.ts';
import { fetchWords } from '../language/words.ts';
import { runPlan } from '../runs/run.ts';
import { findScenarios, loadScenarioPath } from './scenario-files.ts';

const digestOf = (value: unknown) =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);

const runs = new Map<string, readonly TurnEvent[]>();

beforeAll(async () => {
  for (const path of findScenarios('scenarios')) {
    const { id, plans } = loadScenarioPath(path).scenario!;
    for (const plan of plans)
      runs.set(plan.variant ? `${id}/${plan.variant}` : id, (await runPlan(plan)).events);
  }
}, 600_000);

// After a change that is meant to alter a run, `npx vitest run -u src/cli/recorded-runs` records them again.
// Users' links name events by their anchors, so a change in that column needs a second thought.
test('every bundled run has the events and the anchors that were recorded', async () => {
  const rows = ['run\tlength\tevents\tanchors'];
  for (const [name, events] of runs)
    rows.push([name, events.length, digestOf(events), digestOf(events.map(anchorTracker()))].join('\t'));
  await expect(`${rows.join('\n')}\n`).toMatchFileSnapshot('../../fixtures/bundled-runs.tsv');
});

test.each(LANGUAGES)('every event of every bundled run is narrated in %s', async (language) => {
  const w = await fetchWords(language);
  const flaws = [...runs.values()].flatMap((events) => narrationFlaws(events, w));
  expect([...new Set(flaws)]).toEqual([]);
});
