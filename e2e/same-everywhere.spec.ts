import { expect } from '@playwright/test';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { COMPARED, PYTHON_EVERYWHERE } from '../scripts/compared-scenarios.mjs';
import { lessonOf } from '../src/runs/lesson.ts';
import { button, playThrough, prefer, test } from './helpers.ts';
import { digestOf, FAR_AWAY, isWalked, recordedDigest, takeDigests, tapWorker } from './recorded-runs.ts';

test.use(FAR_AWAY);

/** Runs make many short-lived objects. With room for them, less time goes to collecting garbage. */
const ROOMY_HEAP = '--min-semi-space-size=64';

test('the built library gives every bundled run as recorded, in another zone and locale, and each keeps to its path', async () => {
  test.setTimeout(600_000);
  const env = { ...process.env, TZ: 'America/St_Johns', LC_ALL: 'de_DE.UTF-8' };
  const args = [ROOMY_HEAP, 'scripts/node-events.mjs'];
  const inNode = JSON.parse(
    (await promisify(execFile)(process.execPath, args, { env, maxBuffer: 1 << 28 })).stdout,
  );
  for (const { id, plans } of COMPARED) {
    for (const [at, plan] of plans.entries()) {
      const [lines, name] = [inNode[id][at], `${id} ${plan.variant}`];
      expect(digestOf(lines), name).toBe(recordedDigest(id, plan.variant));
      const events = lines.map((line) => JSON.parse(line));
      expect(lessonOf(plan, events).leftAt, `where ${name} leaves its own path`).toBeNull();
    }
  }
});

// One test, since starting the engine costs more than most lessons' runs. `lessons.spec.ts` holds the other runs.
test('every run off the course’s path ends on the page in both languages, with the recorded events', async ({
  page,
}) => {
  test.setTimeout(600_000);
  await page.route(`**/${PYTHON_EVERYWHERE.id}.json`, (route) => route.fulfill({ json: PYTHON_EVERYWHERE }));
  await prefer(page, { detail: 'full', questions: false });
  await page.addInitScript(tapWorker);
  for (const scenario of COMPARED) {
    const { id, plans } = scenario;
    const others = plans.filter(({ variant }) => !isWalked(scenario, variant));
    // Each scenario has its ending read in both languages.
    for (const { variant, expect: expected } of others.length > 0 ? others : plans.slice(0, 1)) {
      await page.goto(`./#/play/${id}?${variant ? `variant=${variant}&` : ''}at=1.0.queued`);
      await expect(page.locator('.log-rows > li')).toHaveCount(1);
      await playThrough(page);
      await expect(page.locator('.ending')).toHaveAttribute('data-ending', expected.ending);
      expect((await takeDigests(page)).at(-1), `${id} ${variant}`).toBe(recordedDigest(id, variant));
    }
    for (const [language, words] of [
      ['中文', /^(?:已完成|部分完成|失败|已取消)：/],
      ['English', /^(?:Completed|Failed|Cancelled).*: /],
    ]) {
      await button(page, language).click();
      await expect(page.locator('.ending h2')).toHaveText(words);
    }
  }
});
