// Plays every bundled run and `fixtures/python-everywhere.yaml` in Firefox,
// and holds its events against Node's. It needs `npm run build` first.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { launch } from 'puppeteer-core';
import { COMPARED } from './compared-scenarios.mjs';
import { driveWorker } from './drive-worker.mjs';
import { startServer } from './start-server.mjs';

const onPath = ['firefox', 'firefox-esr'].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = process.env.TURNLAB_FIREFOX ?? onPath.find(existsSync);
if (!executablePath) {
  console.error('Firefox was not found. Install it, or name its program in TURNLAB_FIREFOX.');
  process.exit(2);
}

const { server, site } = await startServer();
const browser = await launch({
  browser: 'firefox',
  executablePath,
  env: { ...process.env, TZ: 'Pacific/Chatham' },
});
try {
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(driveWorker);
  await page.goto(`${site}#/play/login-timeout?at=1.9.completed`);
  await page.waitForSelector('.ending[data-ending="completed"]');
  const inNode = JSON.parse(
    execFileSync(process.execPath, ['scripts/node-events.mjs'], { maxBuffer: Infinity }),
  );
  let runs = 0;
  for (const { id, plans } of COMPARED) {
    for (const [at, plan] of plans.entries()) {
      const events = await page.evaluate(
        (json) => globalThis.runInWorker(JSON.parse(json)),
        JSON.stringify(plan),
      );
      assert.deepEqual(events, inNode[id][at], `${id} ${plan.variant ?? ''} differs in Firefox.`);
      runs++;
    }
  }
  console.log(`${runs} runs give the same events in ${await browser.version()} as in Node.`);
} finally {
  await browser.close();
  server.kill();
}
