import { expect } from '@playwright/test';
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { COMPARED, PYTHON_EVERYWHERE } from '../scripts/compared-scenarios.mjs';
import { lessonOf } from '../src/runs/lesson.ts';
import { button, playThrough, prefer, test } from './helpers.ts';

test.use({ timezoneId: 'Asia/Kathmandu', locale: 'tr-TR' });

const PLACE_OF_NODE = { TZ: 'America/St_Johns', LC_ALL: 'de_DE.UTF-8' };

/** A unit test holds these digests against Node in a third zone and locale. */
const RECORDED = new Map(
  readFileSync('fixtures/bundled-runs.tsv', 'utf8')
    .split('\n')
    .map((row) => row.split('\t'))
    .map(([name, , digest]) => [name, digest]),
);
const digestOf = (lines) => createHash('sha256').update(`[${lines.join()}]`).digest('hex').slice(0, 16);

/** Runs make many short-lived objects. With room for them, less time goes to collecting garbage. */
const ROOMY_HEAP = '--min-semi-space-size=64';

async function nodeEvents(place: object) {
  const options = { env: { ...process.env, ...place }, maxBuffer: 1 << 28 };
  return JSON.parse(
    (await promisify(execFile)(process.execPath, [ROOMY_HEAP, 'scripts/node-events.mjs'], options)).stdout,
  );
}

/** Keeps the events of the latest run as they cross from the worker to the page. */
function tapWorker() {
  const Original = Worker;
  let latest;
  globalThis.Worker = class extends Original {
    constructor(url, options) {
      super(url, options);
      this.addEventListener('message', ({ data }) => {
        if (data?.kind !== 'event') return;
        if (data.id !== latest) globalThis.tapped = [];
        latest = data.id;
        globalThis.tapped.push(JSON.stringify(data.event));
      });
    }
  };
}

/** Plays each run of a scenario to its end, and gives their events. */
async function playRuns(page, { id, plans }) {
  const runs = [];
  for (const plan of plans) {
    const { variant, expect: expected } = plan;
    await page.goto(`./#/play/${id}?${variant ? `variant=${variant}&` : ''}at=1.0.queued`);
    await expect(page.locator('.log-rows > li')).toHaveCount(1);
    await playThrough(page);
    await expect(page.locator('.ending')).toHaveAttribute('data-ending', expected.ending);
    const lines = await page.evaluate(() => globalThis.tapped);
    const events = lines.map((line) => JSON.parse(line));
    expect(lessonOf(plan, events).leftAt, `where ${variant ?? id} leaves its own path`).toBeNull();
    runs.push(lines);
  }
  for (const [language, words] of [
    ['中文', /^(?:已完成|部分完成|失败|已取消)：/],
    ['English', /^(?:Completed|Failed|Cancelled).*: /],
  ]) {
    await button(page, language).click();
    await expect(page.locator('.ending h2')).toHaveText(words);
  }
  return runs;
}

// One test, since starting the engine in a page and in a process costs more than most lessons' runs.
test('every bundled run keeps to its path and ends on the page in both languages, with the same events as in Node and as were recorded', async ({
  page,
}) => {
  test.setTimeout(900_000);
  await page.route(`**/${PYTHON_EVERYWHERE.id}.json`, (route) => route.fulfill({ json: PYTHON_EVERYWHERE }));
  await prefer(page, { detail: 'full', questions: false });
  await page.addInitScript(tapWorker);
  const inNode = await nodeEvents(PLACE_OF_NODE);
  for (const scenario of COMPARED) {
    await test.step(scenario.id, async () => {
      const inPage = await playRuns(page, scenario);
      expect(inPage).toEqual(inNode[scenario.id]);
      const names = scenario.plans.map(({ variant }) =>
        variant ? `${scenario.id}/${variant}` : scenario.id,
      );
      expect(inPage.map(digestOf)).toEqual(names.map((name) => RECORDED.get(name)));
    });
  }
});
